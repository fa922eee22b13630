import { useMemo, useState } from "preact/hooks";
import { Segments } from "../../ui/Field";
import { capital, words } from "../../ui/format";
import { axisPercent, Meter, Plot } from "../../ui/Plot";
import { Figures } from "../../ui/Workbench";
import {
  chance,
  type Distribution,
  fieldsOf,
  isNumber,
  type Outcome,
  type Report,
  say,
  unitOf,
  type View,
  viewsOf,
  visible,
} from "./odds";

/** Every field of a report: a tile if a few words tell it, and otherwise a chart. */
export function Distributions({ report }: { report: Report }) {
  const fields = fieldsOf(report);
  const charted = fields.filter(([, field]) => isNumber(field) && field.outcomes.length > 1);
  const plain = fields.filter((field) => !charted.includes(field));
  return (
    <>
      <Notes notes={report.notes} />
      {report.approximate && (
        <p class="small muted">
          Fractions marked ~ are not exact: they leave out explosions too unlikely to follow, and are within about
          1e-18.
        </p>
      )}
      {plain.length > 0 && (
        <div class="tiles">
          {plain.map(([name, field]) => (
            <Tile key={name} name={name} field={field} unit={unitOf(field, report.unit)} />
          ))}
        </div>
      )}
      {charted.map(([name, field]) => (
        <Spread key={name} name={name} field={field} unit={unitOf(field, report.unit)} />
      ))}
      {report.tail > 0 && (
        <p class="small muted">
          There is no end to the outcomes. Those not listed have a chance of {report.tail.toPrecision(1)} in all.
        </p>
      )}
    </>
  );
}

export function Notes({ notes = [] }: { notes?: string[] }) {
  return (
    <>
      {notes.map((note) => (
        <p key={note} class="small muted">
          {note}
        </p>
      ))}
    </>
  );
}

interface FieldProps {
  name: string;
  field: Distribution;
  unit?: string;
}

function Tile({ name, field: { kind, outcomes, summary, help }, unit }: FieldProps) {
  const [first] = outcomes;
  const yes = outcomes.find(({ value }) => value === true);
  return (
    <section class="card stack" aria-label={words(name)}>
      <h3 class="eyebrow">{words(name)}</h3>
      {outcomes.length === 1 && first ? (
        <p class="headline">
          {capital(kind === "switch" || name === "tries" || name === "rounds" ? summary : say(first.value, unit))}
        </p>
      ) : yes ? (
        <>
          <p class="headline">{chance(yes.p)}</p>
          <Meter share={yes.p} />
          {yes.exact && <code class="fraction">{yes.exact}</code>}
        </>
      ) : (
        outcomes.map(({ value, p, exact }) => (
          <div key={value}>
            <p class="row spread">
              {words(String(value))} <b>{chance(p)}</b>
            </p>
            <Meter share={p} />
            {exact && <code class="fraction">{exact}</code>}
          </div>
        ))
      )}
      <p class="small muted">{help}</p>
    </section>
  );
}

function Spread({ name, field, unit }: FieldProps) {
  const views = viewsOf(name);
  const [view, setView] = useState<View | "table">(views[0].value);
  return (
    <section class="card stack" aria-label={words(name)}>
      <header class="row spread">
        <h3 class="eyebrow">{field.help ? `${words(name)} · ${field.help}` : words(name)}</h3>
        <Segments<View | "table">
          label={`How to show ${words(name)}`}
          options={[...views, { value: "table", label: "Table" }]}
          value={view}
          onChange={setView}
        />
      </header>
      <p class="summary">{capital(field.summary)}.</p>
      {view === "table" ? (
        <Table name={name} field={field} unit={unit} />
      ) : (
        <Histogram name={name} field={field} unit={unit} view={view} />
      )}
    </section>
  );
}

/** A run of outcomes that is drawn as one bar. */
interface Band {
  first: Outcome;
  last: Outcome;
  p: number;
}

const mostBars = 200;

/** Groups the outcomes that can be seen, if they are many. */
function bandsOf(outcomes: Outcome[]): Band[] {
  const seen = visible(outcomes);
  const size = Math.ceil(seen.length / mostBars);
  const bands: Band[] = [];
  seen.forEach((outcome, i) => {
    const band = i % size ? bands.at(-1) : undefined;
    if (band) Object.assign(band, { last: outcome, p: band.p + outcome.p });
    else bands.push({ first: outcome, last: outcome, p: outcome.p });
  });
  return bands;
}

function Histogram({ name, field, unit, view }: FieldProps & { view: View }) {
  const bands = useMemo(() => bandsOf(field.outcomes), [field]);
  const heights = bands.map(({ first, last, p }) => ({ p, at_least: first.at_least, at_most: last.at_most })[view]);
  const byRound = name === "rounds" && view === "at_most";
  const likeliest = Math.max(...bands.map(({ p }) => p));

  function describe(i: number): string {
    const band = bands[i];
    if (!band) return "";
    const { first, last, p } = band;
    const values = first === last ? say(first.value, unit) : `${first.value} to ${say(last.value, unit)}`;
    if (byRound) return `By round ${last.value}: ${chance(last.at_most ?? 0)}`;
    const rounds = last.rounds ? ` (${last.rounds} rounds)` : "";
    const fraction = first === last && first.exact && first.exact.length < 24 ? ` (${first.exact})` : "";
    return `${values}${rounds}: ${chance(p)}${fraction} · at least ${chance(first.at_least ?? 0)} · at most ${chance(last.at_most ?? 0)}`;
  }

  return (
    <Plot
      key={field.summary}
      label={`The chances of ${words(name)}`}
      kind={byRound ? "lines" : "bars"}
      xs={bands.map(({ first, last }) => Number((byRound ? last : first).value))}
      series={[{ name, values: heights }]}
      format={axisPercent}
      describe={describe}
      start={bands.findIndex(({ p, last }) => (byRound ? (last.at_most ?? 1) >= 0.5 : p === likeliest))}
    />
  );
}

const mostRows = 1000;

function Table({ name, field: { outcomes, mean_rounds }, unit }: FieldProps) {
  const exact = Boolean(outcomes[0]?.exact);
  return (
    <>
      <Figures label={`Table of ${words(name)}`}>
        <thead>
          <tr>
            <th>{words(name)}</th>
            {mean_rounds && <th>Rounds</th>}
            <th>Chance</th>
            <th>At least</th>
            <th>At most</th>
            {exact && <th class="words">Fraction</th>}
          </tr>
        </thead>
        <tbody>
          {outcomes.slice(0, mostRows).map((outcome) => (
            <tr key={outcome.value}>
              <th>{say(outcome.value, unit)}</th>
              {mean_rounds && <td>{outcome.rounds}</td>}
              <td>{chance(outcome.p)}</td>
              <td>{chance(outcome.at_least ?? 0)}</td>
              <td>{chance(outcome.at_most ?? 0)}</td>
              {exact && (
                <td class="words">
                  <code>{outcome.exact}</code>
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </Figures>
      {outcomes.length > mostRows && (
        <p class="small muted">
          These are the first {mostRows} of {outcomes.length} values. The CSV has them all.
        </p>
      )}
    </>
  );
}
