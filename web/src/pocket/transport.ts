// The engine on this device. Go cannot be interrupted in a worker, so long work gets a worker of its own, which
// is ended to cancel it. All of them share the saved battles, as processes do on a desktop.
import type { Input, Output } from "../engine/engine";
import type { Transport } from "../engine/transport";
import { forget, recall, remember } from "./lastSeen";
import { changes } from "./messages";
import { Runner } from "./runner";

/** How long to wait for a busy worker, in milliseconds, before paying to start another. */
const patience = 300;

let quick = new Runner();
let spare: Runner | undefined;
let latestLongJob: Promise<unknown> = Promise.resolve();

/** The worker for everything but long work, replaced if it has stopped. */
function quickRunner(): Runner {
  if (quick.stopped) quick = new Runner();
  return quick;
}

/** Settles once the engine has been fetched and started. */
export const started = () => quickRunner().ready;

const wait = (time: number) => new Promise((resume) => setTimeout(resume, time));

function hire(): Runner {
  const runner = spare && !spare.stopped ? spare : new Runner();
  spare = undefined;
  return runner;
}

function dismiss(runner: Runner): void {
  if (spare && !spare.stopped) runner.stop("it was not needed");
  else spare = runner;
}

const atLength: Transport["call"] = async (operation, input, { signal, onProgress }) => {
  await Promise.race([latestLongJob, wait(patience)]);
  signal?.throwIfAborted();
  const runner = hire();
  const job = runner.run(operation, input, onProgress);
  let running = true;
  const ended = () => {
    running = false;
    dismiss(runner);
  };
  latestLongJob = job.then(ended, ended);
  return new Promise((resolve, reject) => {
    job.then(resolve, reject);
    signal?.addEventListener("abort", async () => {
      reject(signal.reason);
      await wait(patience);
      if (running) runner.stop("it was cancelled");
    });
  });
};

const playsOut = (operation: string, input: unknown) =>
  operation === "auto" && (input as Input<"auto">).span === "battle";

const channel = new BroadcastChannel(changes);
/** The latest change in any tab, which may have come after a battle was read and before it was watched. */
let latest: MessageEvent<number | undefined> | undefined;
channel.onmessage = (change) => {
  latest = change;
  if (change.data === undefined) forget().catch(() => {}); // no copy outlasts a deleted battle
};

let keeping: ReturnType<typeof setTimeout> | undefined;

// A slow phone takes a while to open the databases. It can do so while the page's scripts are arriving.
recall("").catch(() => {});

export const transport: Transport = {
  served: false,

  async call(operation, input, options) {
    const long = (await started()).includes(operation) || playsOut(operation, input);
    options.signal?.throwIfAborted();
    return long ? atLength(operation, input, options) : quickRunner().run(operation, input, options.onProgress);
  },

  // It only saves time, so its failures are of no account.
  lastSeen: {
    keep(sight) {
      clearTimeout(keeping);
      keeping = setTimeout(() => remember(sight).catch(() => {}), patience);
    },
    recall: (name) => Promise.race([started().then(() => undefined), recall(name)]).catch(() => undefined),
  },

  async picture(name) {
    const { base64 } = await quickRunner().run<Output<"picture">>("picture", { name });
    return `data:image/png;base64,${base64}`;
  },

  watch(_name, onChange, onConnection) {
    const watching = new AbortController();
    // Only the engine knows which names are one battle's, and a change to another costs no more than a look.
    channel.addEventListener("message", ({ data }) => onChange(data), watching);
    if (latest) onChange(latest.data);
    // A phone freezes a hidden tab, which may miss its messages.
    document.addEventListener("visibilitychange", () => document.hidden || onChange(), watching);
    onConnection(true);
    return () => watching.abort();
  },
};
