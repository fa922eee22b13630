import { batch, computed, type Signal, signal } from "@preact/signals";
import { call, EngineError, type Input, lastSeen, type Output, pictureOf, watch } from "../../engine/engine";
import { token } from "../../engine/seat";
import { type Sight, Unreachable } from "../../engine/transport";
import type { Command, Entry, Line, Note, Offer, Screen, View } from "../../engine/types";
import { spendGesture } from "../../ui/gesture";
import { stillness } from "../../ui/motion";
import { patched } from "./changes";
import { burstTime, type Cue, choreograph } from "./cues";

/** The operations that change a battle. */
type Move =
  "order" | "answer" | "takeBack" | "abandon" | "auto" | "goOn" | "undo" | "restore" | "consent" | "redo" | "setPlayer";

const logPage = 60;
const longestLog = 1000;

const spectator = -1;

/** The sides that people command at this device: those whose own links are not in use. */
export const people = ({ players, seated = [] }: Screen) =>
  players.flatMap(({ computer }, i) => (computer || seated.includes(i + 1) ? [] : [i + 1]));

/** Whose eyes a shared device should show the battle through: those of the person who must act next. */
function dueSeat(screen: Screen): number {
  if (screen.view.taped) return 0;
  const wanted = [screen.waiting?.side, screen.view.turn, screen.seat].find(
    (side) => side && people(screen).includes(side),
  );
  // With every player at a device of their own, the host's only watches until it is told otherwise.
  const watching = !token.peek() && screen.players.some(({ computer }) => !computer);
  return wanted ?? people(screen)[0] ?? (watching ? spectator : 0);
}

/** One open battle, kept up to date. Everything here comes from the engine, so a reload loses nothing. */
export class Session {
  readonly screen: Signal<Screen>;
  readonly log = signal<Entry[]>([]);
  readonly notes = signal<Note[]>([]);
  /** What mattered in the last change, and the line of it that the player has asked to be shown. */
  readonly story = signal<Line[]>([]);
  readonly spotlight = signal<Line | undefined>(undefined);
  readonly error = signal<unknown>(undefined);
  readonly busy = signal(false);
  readonly connected = signal(true);
  /** Why the battle may no longer be shown: it has been deleted, or this seat's link revoked. */
  readonly lost = signal<EngineError | undefined>(undefined);
  /** Set while the device should change hands before any more is shown. */
  readonly covered = signal(false);
  /** While replaying: after how many events the battle is to be shown, and then how it stood. */
  readonly replay = signal<number | undefined>(undefined);
  readonly replaying = computed(() => this.replay.value !== undefined);
  readonly past = signal<{ at: number; view: View; log: Entry[]; story: Line[] } | undefined>(undefined);
  readonly cues = signal<Cue[]>([]);
  /** The field as it was, kept on the board until the shots in the air come down. */
  private readonly before = signal<View | undefined>(undefined);

  readonly view = computed(() => this.past.value?.view ?? this.screen.value.view);
  readonly shown = computed(() => this.before.value ?? this.view.value);
  readonly offers = computed(() => (this.replaying.value ? [] : this.screen.value.offers));
  readonly viewer = computed(() => this.screen.value.seat);

  /** By which the engine knows the screen that is shown, and sends only what has changed. */
  private stamp?: number;
  private logLength = logPage;
  private queue: Promise<unknown> = Promise.resolve();
  private timers: ReturnType<typeof setTimeout>[] = [];
  private rulesInForce?: Promise<Output<"inForce">>;

  /** `seat` pins the referee's device to one side, or with 0 to the referee. Without it, it follows the turn. */
  static async open(name: string | undefined, seat?: number): Promise<Session> {
    const seen = await lastSeen?.recall(name ?? "");
    if (seen && seen.screen.name === name && seen.pinned === seat) return Session.resume(seen);
    if (token.peek()) await call("whoAmI", {}); // which takes the seat, so that the host's screen keeps out of it
    // Everyone is told of a look through the referee's eyes, so the host's first look is a spectator's.
    const screen = await call("screen", { name, as: seat ?? (token.peek() ? undefined : spectator), bare: true });
    const pictureUrl = screen.ground.pictured ? await pictureOf(name) : undefined;
    const session = new Session(screen, seat, pictureUrl);
    await session.load(session.seatFor(screen));
    return session;
  }

  /** Shows a battle as it was last seen. Whatever is asked of it waits for the engine. */
  private static resume({ screen, pinned, log, notes }: Sight): Session {
    const session = new Session(screen, pinned, undefined);
    session.covered.value = session.needsCover(screen);
    session.log.value = log.slice(-logPage);
    session.notes.value = notes;
    session.queue = session.load().catch((error) => (session.lost.value = error));
    return session;
  }

  /** The field and its terrain, which never change. */
  readonly ground;

  private constructor(
    screen: Screen,
    readonly pinned: number | undefined,
    pictureUrl: string | undefined,
  ) {
    this.screen = signal(screen);
    this.error.subscribe(async (error) => {
      if (!(error instanceof Unreachable)) return;
      await error.over;
      if (this.error.peek() === error) this.error.value = undefined;
      this.refresh();
    });
    this.ground = { ...screen.ground, field: { width: 0, depth: 0, ...screen.ground.field, pictureUrl } };
  }

  /** Names the battle and the seat, for any operation on it. */
  get at() {
    const { name, seat } = this.screen.peek();
    return { name, as: seat };
  }

  /** Follows changes made elsewhere, and returns how to stop. */
  watch(): () => void {
    const stop = watch(
      this.at.name,
      (revision) => this.refresh(revision),
      (connected) => (this.connected.value = connected),
    );
    return () => {
      stop();
      URL.revokeObjectURL(this.ground.field.pictureUrl ?? "");
    };
  }

  /** Catches up, unless already at `revision`. Loads take turns, so that an old one cannot overwrite a newer. */
  refresh(revision?: number): Promise<unknown> {
    this.queue = this.queue
      .then(() => (revision === this.screen.peek().revision ? undefined : this.load()))
      .catch((error) => {
        if (error instanceof EngineError && ["no-link", "not-found"].includes(error.fault.kind))
          this.lost.value = error;
        else this.error.value = error;
      });
    return this.queue;
  }

  private seatFor(screen: Screen): number {
    return screen.referee && this.pinned === undefined ? dueSeat(screen) : screen.seat;
  }

  /** Whether a shared device must change hands before it shows a seat. */
  private needsCover(screen: Screen, last = screen): boolean {
    // A side that has just been handed to the computer may still be holding the screen.
    const shared = !screen.view.taped && [last, screen].some((each) => people(each).length > 1);
    return this.pinned === undefined && shared && screen.seat !== spectator && screen.secrets && !screen.view.over;
  }

  private async load(as = this.at.as): Promise<void> {
    const { name } = this.at;
    const last = this.screen.peek();
    const changes = await call("changes", { name, as, since: this.stamp });
    const screen = patched(last, changes);
    if (this.seatFor(screen) !== screen.seat) return this.load(this.seatFor(screen));
    // Another seat may act at any moment. Read second and cut short, the log is neither behind the screen nor ahead.
    const [{ events, notes = [] }, story] = await Promise.all([
      call("log", { name, as, limit: this.logLength }),
      screen.events > last.events && !screen.view.taped
        ? call("story", { name, as, after: last.events, upTo: screen.events })
        : [],
    ]);
    const log = events.filter(({ number }) => number <= screen.events);

    const news = log.filter(({ number }) => number > last.events);
    batch(() => {
      if (screen.seat !== last.seat && this.needsCover(screen, last)) this.covered.value = true;
      if (screen.moved !== last.moved) {
        this.story.value = story;
        this.spotlight.value = undefined;
        this.animate(news, last.view);
      }
      this.stamp = changes.stamp;
      this.screen.value = screen;
      this.log.value = log;
      this.notes.value = notes;
    });
    if (!screen.ground.pictured) lastSeen?.keep({ pinned: this.pinned, screen, log, notes });
  }

  private animate(entries: Entry[], before: View): void {
    this.skip();
    const { cues, landed } = choreograph(entries.flatMap(({ effects = [] }) => effects));
    if (stillness() || !cues.length) return;
    this.cues.value = cues;
    if (landed) this.before.value = before;
    this.timers = [
      setTimeout(() => (this.before.value = undefined), landed),
      setTimeout(() => this.skip(), landed + burstTime),
    ];
  }

  /** Ends any animation. */
  skip(): void {
    for (const timer of this.timers) clearTimeout(timer);
    this.before.value = undefined;
    if (this.cues.peek().length) this.cues.value = [];
  }

  /** Changes the battle as it is now shown, and says whether that was accepted. If not, `error` says why. */
  async move<M extends Move>(operation: M, input: Omit<Input<M>, "name" | "as" | "revision" | "id">): Promise<boolean> {
    spendGesture();
    if (this.busy.peek() || this.replaying.peek()) return false;
    this.busy.value = true;
    this.error.value = undefined;
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const { revision } = this.screen.peek();
    const request = { ...this.at, revision, id, ...input } as Input<Move>;
    // If only the reply was lost, the engine knows the request again by its id, and says that it was carried out.
    const sent = call<Move>(operation, request).catch((error) =>
      error instanceof Unreachable ? call<Move>(operation, request) : Promise.reject(error),
    );
    // News of the change may outrun the reply. It waits, or the next question would be shown while taps are ignored.
    this.queue = Promise.allSettled([this.queue, sent]);
    try {
      await this.refresh((await sent).revision);
      return true;
    } catch (error) {
      await this.refresh();
      this.error.value = error;
      return false;
    } finally {
      this.busy.value = false;
    }
  }

  order(command: Command): Promise<boolean> {
    return this.move("order", { command });
  }

  async offersTo(pieces: string[]): Promise<Offer[]> {
    return (await Promise.all(pieces.map((piece) => call("offers", { ...this.at, piece })))).flat();
  }

  /** The battle's own rules, with its house rules. */
  inForce(): Promise<Output<"inForce">> {
    this.rulesInForce ??= call("inForce", this.at).catch((error) => {
      this.rulesInForce = undefined;
      throw error;
    });
    return this.rulesInForce;
  }

  /** Whether there are events before those in `log` that can still be added to it. */
  get hasEarlier(): boolean {
    return this.logLength < Math.min(longestLog, this.screen.value.events);
  }

  readFurtherBack(): Promise<unknown> {
    this.logLength = Math.min(longestLog, this.logLength * 3);
    return this.refresh();
  }

  /** Points out where something happened, and makes sure that the log has its dice. */
  async showWhere(line: Line): Promise<void> {
    const missing = () => (this.log.peek()[0]?.number ?? 0) > line.event;
    while (!this.past.peek() && missing() && this.hasEarlier) await this.readFurtherBack();
    this.spotlight.value = line;
  }

  /** Shows the battle as it stood after so many events. */
  async rewind(at: number, signal?: AbortSignal): Promise<void> {
    const [{ view }, { events }, story] = await Promise.all([
      call("screen", { ...this.at, at }, { signal }),
      call("log", { ...this.at, from: Math.max(1, at - logPage + 1), limit: logPage }, { signal }),
      call("story", { ...this.at, after: Math.max(0, at - 1), upTo: at }, { signal }),
    ]);
    if (signal?.aborted) return;
    const last = this.past.peek();
    const log = events.filter(({ number }) => number <= at);
    batch(() => {
      if (last?.at === at - 1) this.animate(log.slice(-1), last.view);
      this.past.value = { at, view, log, story };
      this.spotlight.value = undefined;
    });
  }
}
