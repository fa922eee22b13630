import { useMemo, useRef, useState } from "preact/hooks";
import { call } from "../../engine/engine";
import { go, href, type PageProps } from "../../shell/router";
import { refreshClub } from "../../ui/club";
import { InForce } from "../../ui/InForce";
import { Loaded } from "../../ui/Notice";
import { Workbench } from "../../ui/Workbench";
import { useLoad } from "../../ui/work";
import { FieldPicture } from "../scenarios/FieldPicture";
import { Account } from "./Account";
import { type Listing, PlanForm } from "./PlanForm";
import { type Plan, planOf, settingsOf, studyOf, variantOf } from "./plan";
import { type Findings, type Study, useRun } from "./study";
import { Variants } from "./Variants";
import { Progress } from "./Verdict";
import "../scenarios/scenarios.css";

/** The address holds the study that was last run. Seeds make it repeat, so a reload or a link gives the same findings. */
export default function Simulator({ path, query }: PageProps) {
  const listings = useLoad(() => refreshClub().then(() => call("scenarios", {})), []);
  // A plan in the address would be run at once, so one that has yet to be is handed over here.
  const unsent = useRef<{ scenario: string; plan: Plan }>(undefined);
  function choose(scenario: string, plan: Plan) {
    unsent.current = { scenario, plan };
    go(href(["simulator", scenario]));
  }
  return (
    <Loaded from={listings}>
      {(listings) => {
        const scenario = path[0] ?? listings[0]?.name ?? "";
        const asked = !String(query) && unsent.current?.scenario === scenario ? unsent.current.plan : planOf(query);
        return (
          <Bench key={scenario} listings={listings} scenario={scenario} query={query} asked={asked} onChoose={choose} />
        );
      }}
    </Loaded>
  );
}

interface BenchProps {
  listings: Listing[];
  scenario: string;
  query: URLSearchParams;
  asked: Plan;
  onChoose: (scenario: string, plan: Plan) => void;
}

function Bench({ listings, scenario, query, asked, onChoose }: BenchProps) {
  const study = useMemo(() => (query.has("battles") ? studyOf(scenario, asked) : undefined), [query]);
  const run = useRun(study);
  const opening = useLoad(() => call("opening", { scenario, houseRules: asked.house }), [query]);

  function start(plan: Plan) {
    go(href(["simulator", scenario], Object.fromEntries(Object.entries(plan).filter(([, value]) => value))));
  }

  return (
    <Workbench
      title="Simulator"
      asked={study}
      lead="The computer fights a scenario many times over, by the full rules, to show who wins and why."
      form={
        <PlanForm
          key={String(query)}
          listings={listings}
          scenario={scenario}
          opening={opening.value}
          asked={asked}
          onRun={start}
          onChoose={onChoose}
        />
      }
    >
      {study ? (
        <>
          {opening.value && <InForce opening={opening.value} />}
          <Progress run={run} of={study.battles} />
          {run.findings && <Found key={String(query)} study={study} findings={run.findings} setting={asked.setting} />}
        </>
      ) : (
        <Loaded from={opening}>
          {(opening) => (
            <section class="card stack">
              <h2>{opening.title}</h2>
              <p class="muted">{opening.about}</p>
              <InForce opening={opening} />
              <FieldPicture opening={opening} pixels={860} />
            </section>
          )}
        </Loaded>
      )}
    </Workbench>
  );
}

function Found({ study, findings, setting }: { study: Study; findings: Findings; setting: string }) {
  const [chosen, setChosen] = useState<number>();
  const settings = useLoad(async () => (setting ? settingsOf(study) : []), []);
  const label = settings.value?.find(({ path }) => path === setting)?.label ?? setting;
  const nth = chosen ?? findings.best ?? (study.versus ? 1 : 0);
  const report = findings.reports[nth];
  if (!report?.battles) return null;
  const several = Boolean(study.sweep || study.balance || study.versus);
  return (
    <>
      {several && <Variants study={study} findings={findings} setting={label} chosen={nth} onChoose={setChosen} />}
      <Account
        report={report}
        variant={study.versus ? (nth ? "with the change" : "as it is") : several ? `at ${report.name}` : ""}
        study={variantOf(study, nth, report.name)}
      />
    </>
  );
}
