import type { Forecast, View } from "../../../engine/types";
import { capital, percent } from "../../../ui/format";
import { Icon } from "../../../ui/Icon";
import { Refused } from "../../../ui/Rule";
import { strikes } from "../map/aiming";

const mostListed = 3;
const breaks = "Break through";

/** The exact chances of an order. */
export function Odds({ forecast, attack, view }: { forecast: Forecast; attack: boolean; view: View }) {
  const { rolls, hit, breach, risks, secrets, omits, batters, waits, unforeseen, holds, balks = [] } = forecast;
  const [friends, foes] = [risks.filter((risk) => risk.friend), risks.filter((risk) => !risk.friend)];
  const fell = (id: number) => (view.pieces.find((piece) => piece.id === id)?.role === "figure" ? "Kill" : "Destroy");
  const futile = batters && !unforeseen && !breach && !foes.length;
  const rows: [string, number][] = [
    [strikes(forecast) ? "Hit" : "Succeed", hit],
    [breaks, breach],
    ...foes
      .slice(0, mostListed)
      .map(({ piece, name, harm, kill }): [string, number] =>
        kill ? [`${fell(piece)} ${name}`, kill] : [`Harm ${name}`, harm],
      ),
  ];
  return (
    <div class="odds stack">
      {waits && (
        <p class="small muted">{unforeseen ? `It will wait: ${waits}.` : "Once it is ready, if nobody moves:"}</p>
      )}
      {!rolls && !batters && !unforeseen && <p class="small muted">No dice are rolled.</p>}
      <dl>
        {rows
          .filter(([what, p]) => p > 0 || (futile && what === breaks))
          .map(([what, p]) => (
            <div key={what} style={{ "--share": `${p * 100}%` }} title={`${Number((p * 100).toPrecision(8))}%`}>
              <dt>{what}</dt>
              <dd>{percent(p)}</dd>
            </div>
          ))}
      </dl>
      {attack && rolls && !futile && !hit && !breach && !foes.length && (
        <p class="small muted">This cannot harm the enemy.</p>
      )}
      {foes.length > mostListed && <p class="small muted">and {foes.length - mostListed} more at less risk</p>}
      {friends.length > 0 && (
        <p class="notice warn small">
          <Icon name="warning" /> <b>Friends at risk{forecast.drowning && " of drowning"}:</b>{" "}
          {friends
            .slice(0, mostListed)
            .map(({ name, harm }) => `${name} ${percent(harm)}`)
            .join(", ")}
          {friends.length > mostListed && ` and ${friends.length - mostListed} more`}
          {holds && ". It will hold its fire while they are."}
        </p>
      )}
      {balks.length > 0 && (
        <ul class="notice warn small plain balks" aria-label="Will not obey">
          {balks.map(({ piece, words, rule }) => (
            <li key={piece}>
              <Refused message={capital(words)} rule={rule} />
            </li>
          ))}
        </ul>
      )}
      {omits && <p class="small muted">These odds leave out what special rules may add: {omits.join(", ")}.</p>}
      {secrets && <p class="small muted">An enemy secret could change these odds.</p>}
    </div>
  );
}
