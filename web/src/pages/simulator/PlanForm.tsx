import { useState } from "preact/hooks";
import { call, type Output } from "../../engine/engine";
import { ClubChoice } from "../../ui/ClubChoice";
import { keepFile, pathOf, shelf } from "../../ui/club";
import { Field, Segments } from "../../ui/Field";
import { OpenFile } from "../../ui/files";
import { words } from "../../ui/format";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Notice";
import { Typed } from "../../ui/Typed";
import { useAction, useLoad } from "../../ui/work";
import { carriedOver, isNumber, type Plan, settingsOf } from "./plan";

export type Listing = Output<"scenarios">[number];

const studies = [
  { value: "", label: "As it is", about: "" },
  { value: "sweep", label: "Sweep", about: "Play each of several values of one setting." },
  { value: "versus", label: "Compare", about: "Play it with and without one change, on the same dice." },
  { value: "balance", label: "Balance", about: "Search for the value that makes the fight even." },
];

interface PlanFormProps {
  listings: Listing[];
  scenario: string;
  opening?: Output<"opening">;
  asked: Plan;
  onRun: (plan: Plan) => void;
  onChoose: (scenario: string, plan: Plan) => void;
}

export function PlanForm({ listings, scenario, opening, asked, onRun, onChoose }: PlanFormProps) {
  const [plan, setPlan] = useState(asked);
  const change = (changes: Partial<Plan>) => setPlan((old) => ({ ...old, ...changes }));
  const own = useLoad(() => call("opening", { scenario }), [scenario]).value?.houseRules;
  const sides = opening?.view.sides ?? [];
  const levels = sides.map((_, i) => plan.levels.split(",")[i] || "normal");

  function submit(event: Event) {
    event.preventDefault();
    // The levels may have been chosen for a scenario with other sides.
    onRun({ ...plan, levels: plan.levels && sides.length ? levels.join(",") : plan.levels });
  }

  const choose = (name: string, ruleset?: string) =>
    onChoose(name, carriedOver(plan, ruleset === opening?.view.ruleset));

  return (
    <form class="stack" onSubmit={submit}>
      <ScenarioChoice listings={listings} scenario={scenario} onChoose={choose} />
      <div class="pairs">
        <Field label="Battles">
          <Typed type="number" required min={1} value={plan.battles} onCommit={(battles) => change({ battles })} />
        </Field>
        <Field label="Seed">
          <Typed
            type="number"
            required
            min={0}
            max={Number.MAX_SAFE_INTEGER}
            value={plan.seed}
            onCommit={(seed) => change({ seed })}
          />
        </Field>
        {sides.map(({ name }, i) => (
          <Field key={name} label={`Level for ${name}`}>
            <select
              value={levels[i]}
              onChange={(event) => change({ levels: levels.with(i, event.currentTarget.value).join(",") })}
            >
              <option value="easy">Easy</option>
              <option value="normal">Normal</option>
              <option value="hard">Hard (slow)</option>
            </select>
          </Field>
        ))}
      </div>
      <ClubChoice
        kind="house-rules"
        ruleset={opening?.view.ruleset}
        value={plan.house}
        under={own?.title}
        onChange={(house = "") => change({ house })}
      />
      <hr />
      <Segments label="What to find out" options={studies} value={plan.study} onChange={(study) => change({ study })} />
      {plan.study && <Vary scenario={scenario} plan={plan} change={change} />}
      <button type="submit" class="primary">
        <Icon name="play" />
        Simulate
      </button>
    </form>
  );
}

interface ScenarioChoiceProps extends Pick<PlanFormProps, "listings" | "scenario"> {
  onChoose: (name: string, ruleset?: string) => void;
}

function ScenarioChoice({ listings, scenario, onChoose }: ScenarioChoiceProps) {
  const opening = useAction();
  const all = [
    ...shelf("scenarios").map((kept) => ({ ...kept, group: "Your own", name: pathOf(kept) })),
    ...shelf("drafts").map((kept) => ({
      ...kept,
      group: "Drafts",
      name: pathOf(kept),
      title: `${kept.title} (draft)`,
    })),
    ...listings.map(({ ruleset, name, title }) => ({ group: words(ruleset), ruleset, name, title })),
  ];
  const choose = (chosen: string) => onChoose(chosen, all.find(({ name }) => name === chosen)?.ruleset);

  async function open(file: File) {
    const kept = await keepFile(file, "scenario");
    onChoose(pathOf(kept), kept.ruleset);
  }

  return (
    <div class="club-choice">
      <Field label="Scenario">
        <select value={scenario} onChange={(event) => choose(event.currentTarget.value)}>
          {!all.some(({ name }) => name === scenario) && <option>{scenario}</option>}
          <Groups options={all.map(({ group, name, title }) => ({ group, value: name, label: title }))} />
        </select>
      </Field>
      <OpenFile label="File" accept=".yaml,.yml" onOpen={(file) => opening.run(() => open(file))} />
      <Problem error={opening.error} />
    </div>
  );
}

function Groups({ options }: { options: { group: string; value: string; label: string }[] }) {
  return (
    <>
      {[...new Set(options.map(({ group }) => group))].map((name) => (
        <optgroup key={name} label={name}>
          {options
            .filter(({ group }) => group === name)
            .map(({ value, label }) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
        </optgroup>
      ))}
    </>
  );
}

function Vary({ scenario, plan, change }: { scenario: string; plan: Plan; change: (changes: Partial<Plan>) => void }) {
  const { value: settings = [], error } = useLoad(() => settingsOf({ scenario, houseRules: plan.house }), [plan.house]);
  const one = plan.study === "versus";
  const searches = plan.study === "balance";
  const offered = settings.filter(({ value }) => !searches || isNumber(value));
  const now = offered.find(({ path }) => path === plan.setting)?.value;
  const form = searches
    ? " Leave this empty to have a range found, or give one (5-20)."
    : one
      ? ""
      : " Give a list (6, 9, 12) or a range (6-9, or 6 to 18 by 2).";
  return (
    <>
      <Field label="Setting" hint={studies.find(({ value }) => value === plan.study)?.about}>
        <select required value={plan.setting} onChange={(event) => change({ setting: event.currentTarget.value })}>
          <option value="">Choose one…</option>
          {plan.setting && !now && <option>{plan.setting}</option>}
          <Groups
            options={offered.map(({ group, path, label, value }) => ({
              group,
              value: path,
              label: `${label} (${value})`,
            }))}
          />
        </select>
      </Field>
      <Problem error={error} />
      <Field label={one ? "New value" : "Values"} hint={(now ? `It is ${now} now.` : "") + form}>
        <input
          required={!searches}
          value={plan.values}
          onInput={(event) => change({ values: event.currentTarget.value })}
        />
      </Field>
    </>
  );
}
