import { percent, trimmed } from "../../ui/format";
import { axisPercent, Plot } from "../../ui/Plot";
import { Figures } from "../../ui/Workbench";
import { type Findings, type Report, type Study, shareIn } from "./study";

interface VariantsProps {
  study: Study;
  findings: Findings;
  setting: string;
  chosen: number;
  onChoose: (nth: number) => void;
}

const signed = (share: number) => `${share > 0 ? "+" : share < 0 ? "−" : ""}${trimmed(Math.abs(100 * share))}`;

/** The variants of a sweep, a comparison or a balance search, side by side. */
export function Variants({ study, findings: { reports, answer }, setting, chosen, onChoose }: VariantsProps) {
  const rows = reports
    .map((report, nth) => ({ report, nth, label: study.versus ? (nth ? "Changed" : "As it is") : report.name }))
    .sort((a, b) => Number(a.label) - Number(b.label) || a.nth - b.nth);
  const names = reports[0]?.sides.map(({ name }) => name) ?? [];
  const numbers = rows.map(({ label }) => Number(label));
  const rising = numbers.every((n, i) => n > (numbers[i - 1] ?? -Infinity));
  const shares = (side: number, end: "share" | "low" | "high") =>
    rows.map(({ report }) => report.sides[side]?.[end] ?? 0);
  const stalled = reports.find(({ verdict }) => verdict.stalled);
  const told = (report: Report) =>
    report.sides.map(({ name, share }) => `${name} ${shareIn(report)(share)}`).join(", ");
  return (
    <section class="card stack" aria-label="Variants">
      <h2 class="eyebrow">Wins, by {setting}</h2>
      {answer && (
        <>
          <p class="headline">{answer.headline}</p>
          <p>{answer.detail}</p>
        </>
      )}
      {stalled?.stall ? (
        !answer && (
          <p class="notice warn">
            Battles stalled, so these wins cannot be compared. At {stalled.name}, {stalled.stall.side} stuck:{" "}
            {stalled.stall.reason}.
          </p>
        )
      ) : study.versus ? (
        <Difference report={reports[1]} />
      ) : (
        <Plot
          label="Each side's share of the wins"
          kind="lines"
          xs={rising ? numbers : rows.map(({ label }) => label)}
          most={1}
          series={names.map((name, i) => ({
            name,
            tone: `side-${(reports[0]?.sides[i]?.side ?? 0) - 1}`,
            values: shares(i, "share"),
            band: { low: shares(i, "low"), high: shares(i, "high") },
          }))}
          format={axisPercent}
          describe={(i) => (rows[i] ? `At ${rows[i].label}: ${told(rows[i].report)}` : "")}
          start={rows.findIndex(({ nth }) => nth === chosen)}
        />
      )}
      <Figures label="Every variant">
        <thead>
          <tr>
            <th>Value</th>
            {names.map((name) => (
              <th key={name}>{name}</th>
            ))}
            <th>Draws</th>
            <th>Points</th>
            <th>Median rounds</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ report, nth, label }) => (
            <tr key={nth}>
              <th>
                <label class="row variant">
                  <input type="radio" name="variant" checked={nth === chosen} onChange={() => onChoose(nth)} />
                  {label}
                </label>
              </th>
              {report.verdict.stalled ? (
                <td colSpan={names.length + 1}>No verdict: {percent(report.stalled / report.battles)} stalled</td>
              ) : (
                <>
                  {report.sides.map(({ name, share }) => (
                    <td key={name}>{shareIn(report)(share)}</td>
                  ))}
                  <td>{shareIn(report)(report.draws / (report.battles || 1))}</td>
                </>
              )}
              <td>{report.sides.map(({ points }) => points).join(" v ")}</td>
              <td>{report.rounds.median}</td>
            </tr>
          ))}
        </tbody>
      </Figures>
      <p class="small muted">Choose one to see it in full below.</p>
    </section>
  );
}

function Difference({ report }: { report?: Report }) {
  if (!report?.change) return null;
  const { share, low, high } = report.change;
  const side = report.sides[0]?.name;
  return (
    <>
      <p class="headline">
        {low > 0 ? `The change helps ${side}` : high < 0 ? `The change hurts ${side}` : "No clear difference"}
      </p>
      <p>
        Its share of the wins moves by {signed(share)} points ({signed(low)} to {signed(high)}, at 95% confidence).
      </p>
    </>
  );
}
