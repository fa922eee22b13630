import { useState } from "preact/hooks";
import type { Command, Side } from "../../../engine/types";
import { Check, NamedOptions } from "../../../ui/Field";
import { capital } from "../../../ui/format";
import { Stepper } from "../../../ui/Stepper";
import { useLoad } from "../../../ui/work";
import type { Session } from "../session";
import { BringOn } from "../Terms";
import { Footing } from "./Corrections";
import { Drawer } from "./Drawer";
import { Modifier, noEdge } from "./Modifier";

/** What belongs to a whole side: its dice, its handicap, its claim to have won, and reinforcements. */
export function SideDrawer({ session, side, onClose }: { session: Session; side: Side; onClose: () => void }) {
  const { players, offers, referee, seat } = session.screen.value;
  const [edge, setEdge] = useState({ ...noEdge, modifier: side.handicap ?? 0 });
  const claims = offers.find((offer) => offer.verb === "claim" && offer.side === side.side && !offer.refusal);

  async function give(command: Command) {
    if (await session.order({ ...command, side: side.name })) onClose();
  }

  return (
    <Drawer session={session} title={side.name} onClose={onClose}>
      <p class="small muted">To win: {side.objectives.join("; or ") || "outlast the enemy"}.</p>
      {side.claim && (referee || seat === side.side) && (
        <button type="button" onClick={() => give({ verb: "unclaim" })}>
          Withdraw the claim to {side.claim}
        </button>
      )}
      {claims?.options
        ?.filter((option) => option !== side.claim)
        .map((option) => (
          <button key={option} type="button" onClick={() => give({ verb: "claim", option })}>
            Claim: {option}
          </button>
        ))}
      {(referee || seat === side.side) && (
        <Check
          label="They roll real dice"
          checked={Boolean(players[side.side - 1]?.realDice)}
          onChange={(realDice) => session.move("setPlayer", { side: side.side, realDice })}
        />
      )}
      <p class="eyebrow">Handicap, on every test</p>
      <Modifier label="Handicap" edge={edge} onChange={setEdge} />
      <button
        type="button"
        class="primary"
        disabled={edge.modifier === (side.handicap ?? 0)}
        onClick={() => give({ verb: "handicap", amount: edge.modifier, reason: edge.reason })}
      >
        Set the handicap
      </button>
      <BringOn side={side} onOrder={give} />
      <Reinforce session={session} onAdd={(add) => give({ verb: "add", add })} />
    </Drawer>
  );
}

function Reinforce({ session, onAdd }: { session: Session; onAdd: (add: Command["add"]) => void }) {
  const all = useLoad(() => session.inForce(), [session]).value?.kinds ?? [];
  const kinds = all.filter(({ unlisted, role }) => !unlisted && role !== "section" && role !== "door");
  const [chosen, setChosen] = useState<string>();
  const [count, setCount] = useState(1);
  const [on, setOn] = useState<string>();
  const kind = chosen ?? kinds[0]?.name ?? "";
  return (
    <details>
      <summary>Bring on more</summary>
      <div class="override">
        <select aria-label="Kind" value={kind} onChange={(event) => setChosen(event.currentTarget.value)}>
          <NamedOptions among={kinds} />
        </select>
        <Stepper whole label="How many" value={count} min={1} onChange={setCount} />
        <Footing view={session.view.value} label="Standing" value={on} onPick={setOn} />
        <button type="button" class="across" onClick={() => onAdd({ kind, count, on })}>
          {capital(`add ${count} × ${kind}`)}
        </button>
      </div>
    </details>
  );
}
