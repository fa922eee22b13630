import { Arms } from "../../art/Portrait";
import { percent } from "../../ui/format";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Notice";
import { count, type Report, type Run, type Study, shareIn, useReplay } from "./study";
import "./simulator.css";

/** Who wins how often, and how sure that is. */
export function Verdict({ report, study }: { report: Report; study: Study }) {
  const { sides, battles, draws, unfinished, fault, stall, stalled } = report;
  if (report.verdict.stalled && stall) {
    return (
      <div class="stack who-wins">
        <p class="headline">{report.verdict.text}</p>
        <p>
          <b>{stall.side}</b> stuck near {stall.at.map(Math.round).join(", ")}: {stall.reason}.
        </p>
        <p class="small muted">Until that is mended, the winners say nothing of who is stronger.</p>
        <Replay study={study} number={stall.example} />
      </div>
    );
  }
  const shares = sides.map(({ share, side }) => ({ share, tone: `side-${side - 1}` }));
  shares.splice(1, 0, { share: (draws + unfinished) / battles, tone: "side-none" });
  return (
    <div class="stack who-wins">
      <p class="headline">{report.verdict.text}</p>
      {report.obstacles?.map((reason) => (
        <p key={reason} class="notice warn">
          {reason}.
        </p>
      ))}
      <div class="tug" aria-hidden="true">
        {shares.map(
          ({ share, tone }) => share > 0 && <span key={tone} class={tone} style={{ flexGrow: share * 100 }} />,
        )}
      </div>
      <ul class="plain row spread">
        {sides.map(({ name, side, share, low, high }) => (
          <li key={name} class={`side-${side - 1}`}>
            <Arms side={side - 1} />
            <div>
              <b>
                {name} {shareIn(report)(share)}
              </b>
              <p class="small muted">
                {percent(low)} to {percent(high)}
              </p>
            </div>
          </li>
        ))}
      </ul>
      <p class="small muted">
        {count(battles)} battles{draws > 0 && `, ${count(draws)} drawn`}
        {stalled > 0 && `, ${count(stalled)} stalled`}. The ranges are 95% confidence intervals.
      </p>
      <Problem error={fault && `${count(unfinished)} could not go on. Battle ${fault.battle}: ${fault.reason}`} />
    </div>
  );
}

function Replay({ study, number }: { study: Study; number: number }) {
  const { watch, busy, error } = useReplay(study);
  return (
    <div>
      <button type="button" disabled={busy} onClick={() => watch(number)}>
        <Icon name="play" />
        Watch one that stalled
      </button>
      <Problem error={error} />
    </div>
  );
}

/** How far a run has got, with a way to stop it. */
export function Progress({ run, of }: { run: Run; of: number }) {
  const done = run.findings?.done ?? 0;
  if (run.status === "stopped") return <p class="notice">Stopped after {count(done)} battles.</p>;
  if (run.status !== "running") return <Problem error={run.error} />;
  return (
    <div class="row sim-progress">
      <progress aria-label="Battles played" value={done} max={of} />
      <span class="small muted">
        {count(done)} of {count(of)}
      </span>
      <button type="button" onClick={run.stop}>
        Stop
      </button>
    </div>
  );
}
