import { useSignal } from "@preact/signals";
import { Arms } from "../../art/Portrait";
import { capital } from "../../ui/format";
import { IconButton } from "../../ui/Icon";
import { Refused } from "../../ui/Rule";
import { Alerts } from "./Alerts";
import { walks } from "./intent";
import { headline } from "./map/aiming";
import type { Orders } from "./orders";
import type { Session } from "./session";

/** What floats over the foot of the board: refusals, an order to confirm, and the verdict. */
export function Notices({ session, orders }: { session: Session; orders: Orders }) {
  const landed = session.shown.value === session.view.value;
  return (
    <div class="floating">
      <Alerts session={session} />
      <Confirm orders={orders} />
      {landed && !session.replaying.value && session.view.value.over && <Verdict session={session} />}
    </div>
  );
}

function Confirm({ orders }: { orders: Orders }) {
  const aim = orders.aim.value;
  const { forecast, refusal, warning } = orders.preview.value ?? {};
  if (!aim?.pinned) return null;
  const { option, amount, target, at, keep, pieces } = aim.command;
  const offer = orders.offer.value;
  const chance = forecast && headline(forecast, offer);
  const balks = forecast?.balks?.length;
  const where = target ? `${offer && walks(offer) ? "to" : "at"} ${target}` : at && "here";
  // A suggestion is news to the player, who chose none of its parts.
  const details = aim.advice && [amount, option].filter(Boolean).join(", ");
  return (
    <div class="card row confirm to-confirm">
      <span class="small">
        {aim.advice && pieces && `${capital(pieces.join(", "))}: `}
        <b>
          {offer?.label}
          {keep && (forecast?.waits || offer?.refusal ? " when ready" : " every turn")}
        </b>{" "}
        {where}
        {details && ` (${details})`}
        {chance && ` · ${chance}`}
        {warning && <b class="danger"> Friends at risk{forecast?.drowning && " of drowning"}!</b>}
        {balks && <b class="danger"> {balks} will not obey.</b>}
        {forecast?.unforeseen && <span class="why danger">It will wait: {forecast.waits}.</span>}
        <span class="why">
          {aim.advice
            ? `${capital(aim.advice)}.`
            : refusal && <Refused {...refusal} message={capital(refusal.message)} />}
        </span>
      </span>
      <button
        type="button"
        class="primary"
        disabled={Boolean(refusal) && !aim.advice}
        onClick={() => orders.give(aim.command)}
      >
        Confirm
      </button>
      <IconButton icon="close" label="Cancel the order" onClick={() => orders.cancel()} />
    </div>
  );
}

function Verdict({ session }: { session: Session }) {
  const { sides, winner, result, round } = session.view.value;
  const side = sides.findIndex(({ name, team = name }) => team === winner);
  const dismissed = useSignal(false);
  if (dismissed.value) return null;
  return (
    <section class={`card stack verdict side-${side < 0 ? "none" : side}`} aria-label="Result">
      <Arms side={side} />
      <h2>{winner ? `The day goes to ${winner}` : "Neither side has the day"}</h2>
      <p class="muted">{result ?? `The battle ended in round ${round}.`}</p>
      <div class="row">
        <button type="button" onClick={() => (dismissed.value = true)}>
          See the field
        </button>
        <button type="button" onClick={() => (session.replay.value = session.screen.value.events)}>
          Replay it
        </button>
      </div>
    </section>
  );
}
