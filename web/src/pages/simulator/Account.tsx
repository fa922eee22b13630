import { useState } from "preact/hooks";
import { Arms } from "../../art/Portrait";
import { Field, Segments } from "../../ui/Field";
import { download } from "../../ui/files";
import { percent, percentAmong, trimmed, words } from "../../ui/format";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Notice";
import { axisPercent, Meter, Plot } from "../../ui/Plot";
import { Typed } from "../../ui/Typed";
import { CopyLink, Figures } from "../../ui/Workbench";
import { FallMap } from "./FallMap";
import { count, type Report, type Study, useReplay } from "./study";
import { Verdict } from "./Verdict";

const onlyHere =
  "This scenario is in your club, so the link works only here. To share it, save it as a file from the Club page.";

/** All that is known of one variant: who wins, how, when, where and with what. */
export function Account({ report, study, variant }: { report: Report; study: Study; variant?: string }) {
  return (
    <>
      <section class="card stack" aria-label="Who wins">
        <header class="row spread">
          <h2 class="eyebrow">Who wins{variant && ` ${variant}`}</h2>
          <div class="row">
            <CopyLink caveat={study.scenario?.includes("/") ? onlyHere : undefined} />
            <button
              type="button"
              class="quiet"
              onClick={() => download("simulation.json", JSON.stringify(report, null, 2))}
            >
              <Icon name="download" />
              JSON
            </button>
          </div>
        </header>
        <Verdict report={report} study={study} />
      </section>
      <Endings report={report} study={study} />
      <Timings report={report} />
      <FallMap report={report} study={study} />
      <Kinds report={report} />
    </>
  );
}

const sideOf = ({ sides }: Report, name: string) => (sides.find((team) => team.name === name)?.side ?? 0) - 1;
const toneOf = (side: number) => (side < 0 ? "side-none" : `side-${side}`);
// In the past tense, which suits a side's name whether that is singular or plural.
const hows: Record<string, string> = {
  hold: "held the objective",
  "carry-off": "carried off the flag",
  destroy: "destroyed the objective",
  defeat: "left the enemy unable to fight",
  "last-until": "held out",
  limit: "at the round limit",
  all: "met every objective",
  points: "on points",
  surrender: "as the enemy gave up",
  tie: "with objectives met together",
};
const ways: Record<string, string> = {
  breach: "first in by a breach",
  gate: "first in by a gate",
  escalade: "first in over the wall",
};

function Endings({ report, study }: { report: Report; study: Study }) {
  const [nth, setNth] = useState("1");
  const { watch, ...replay } = useReplay(study);

  function submit(event: Event) {
    event.preventDefault();
    watch(Number(nth));
  }

  const petered = report.endings.reduce((left, { wipedOut, battles }) => left - (wipedOut ? battles : 0), report.quiet);
  const share = percentAmong(report.endings.map(({ battles }) => battles / report.battles));
  return (
    <section class="card stack" aria-label="How it ends">
      <h2>How it ends</h2>
      <ul class="plain endings">
        {report.endings.map(({ winner, how, way, wipedOut, nobodyLeft, battles, example }) => {
          const side = sideOf(report, winner);
          return (
            <li key={`${winner} ${how} ${way} ${wipedOut} ${nobodyLeft}`} class={toneOf(side)}>
              <span>
                <b>{winner || "A draw"}</b> {winner && ["limit", "points", "surrender"].includes(how) && "won "}
                {hows[how] ?? how}
                {wipedOut && ", with the enemy wiped out"}
                {nobodyLeft && ", with nobody left"}
                {way && `, ${ways[way] ?? way}`}
              </span>
              <Meter share={battles / report.battles} />
              <b>{share(battles / report.battles)}</b>
              <button type="button" class="quiet" disabled={replay.busy} onClick={() => watch(example)}>
                <Icon name="play" />
                Watch one
              </button>
            </li>
          );
        })}
      </ul>
      {petered > 0 && (
        <p class="notice warn">
          {percent(petered / report.battles)} of the battles petered out, with no harm done in their last quarter.
        </p>
      )}
      <form class="row any-battle" onSubmit={submit}>
        <Field label={`Or any battle, 1 to ${count(report.battles)}`}>
          <Typed type="number" required min={1} max={report.battles} value={nth} onCommit={setNth} />
        </Field>
        <button type="submit" disabled={replay.busy}>
          Save and watch
        </button>
      </form>
      <Problem error={replay.error} />
    </section>
  );
}

const events = [
  { value: "rounds", label: "The end", happens: "The battle ends" },
  { value: "breached", label: "First breach", happens: "A wall is breached" },
  { value: "gateFell", label: "Gate falls", happens: "A gate falls" },
] as const;

function Timings({ report }: { report: Report }) {
  const [chosen, setChosen] = useState<(typeof events)[number]["value"]>("rounds");
  const seen = events.filter(({ value }) => report[value].battles > 0);
  const event = seen.find(({ value }) => value === chosen) ?? events[0];
  const { battles, median, mean, byRound } = report[event.value];
  if (!battles) return null;
  const shares = report.rounds.byRound.map((_, i) => (byRound[i] ?? 0) / report.battles);
  return (
    <section class="card stack" aria-label="When">
      <header class="row spread">
        <h2>When</h2>
        {seen.length > 1 && <Segments label="What happens" options={seen} value={event.value} onChange={setChosen} />}
      </header>
      <p>
        {event.happens}
        {battles < report.battles && ` in ${percent(battles / report.battles)} of the battles,`} in round{" "}
        {trimmed(mean)} on average; the median is round {median}.
      </p>
      <Plot
        key={event.value}
        label={`${event.happens}, by round`}
        kind="bars"
        xs={shares.map((_, i) => i + 1)}
        series={[{ name: event.label, values: shares }]}
        format={axisPercent}
        describe={(i) => `Round ${i + 1}: ${percent(shares[i] ?? 0)} of the battles`}
        start={median - 1}
      />
    </section>
  );
}

function Kinds({ report }: { report: Report }) {
  return (
    <section class="card stack" aria-label="Worth their points">
      <h2>Worth their points?</h2>
      <Figures label="Each kind of piece">
        <thead>
          <tr>
            <th>Pieces</th>
            <th>Cost</th>
            <th>Destroyed</th>
            <th>Repaid its cost</th>
            <th>Survived</th>
          </tr>
        </thead>
        {report.sides.map(({ name, side, members, lost, figures }) => (
          <tbody key={name} class={`kinds side-${side - 1}`}>
            <tr>
              <th colSpan={5} scope="rowgroup">
                <Arms side={side - 1} /> {name}{" "}
                <span class="small muted">
                  lost {trimmed(lost)} of {figures} figures
                </span>
              </th>
            </tr>
            {report.kinds
              .filter(({ side }) => members.includes(side))
              .map(({ side, kind, pieces, points, dealt, repaid, survived }) => (
                <tr key={`${side} ${kind}`}>
                  <td>
                    {words(kind)} <span class="muted">× {pieces}</span>
                  </td>
                  <td>{points}</td>
                  <td>{trimmed(dealt, 0)}</td>
                  <td>
                    <span class="share">
                      <Meter share={repaid} />
                      {percent(repaid)}
                    </span>
                  </td>
                  <td>{percent(survived)}</td>
                </tr>
              ))}
          </tbody>
        ))}
      </Figures>
      <p class="small muted">
        Destroyed is the mean worth, in points, of what they destroyed, masonry included. They repay their cost in a
        battle where that is at least what they cost.
      </p>
    </section>
  );
}
