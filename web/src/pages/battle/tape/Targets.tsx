import { Arms } from "../../../art/Portrait";
import type { Command, Part, View } from "../../../engine/types";
import { capital } from "../../../ui/format";
import type { Choice } from "../choices";
import { Defences } from "./Defences";
import { Parts } from "./Masonry";
import { type Unit, unitsOf } from "./units";

interface TargetsProps {
  view: View;
  choice: Choice;
  /** The offer's list of targets is not for this form of the order, so all of the right sort are shown. */
  unchecked: boolean;
  /** Those who take the order. */
  own: { name: string }[];
  onPick: (aim: Pick<Command, "target" | "at">) => void;
}

/** With no map, any point stands for a place that the players know. */
const somewhere = [0, 0];

const isItem = ({ head }: Unit) => head.role === "item";

/** What an order may be aimed at. */
export function Targets({ view, choice: { takes = [], targets, side, laid }, unchecked, own, onPick }: TargetsProps) {
  const listed = new Set(targets);
  const allows = ({ name, fallen }: { name: string; fallen?: boolean }, sort: string) =>
    unchecked ? takes.includes(sort) && !fallen && !own.some((piece) => piece.name === name) : listed.has(name);
  const sortOf = ({ head }: Unit) => (head.side && head.side !== side ? "foe" : "friend");
  const units = (sort: string) =>
    unitsOf(view)
      .toSorted((a, b) => Number(isItem(a)) - Number(isItem(b)))
      .flatMap((unit) => {
        const legal = unit.all.filter((piece) => sortOf(unit) === sort && allows(piece, sort));
        // Aimed at the squad, a repeated order finds the next figure when this one has fallen.
        const whole = unit.standing.length > 0 && unit.standing.every((piece) => legal.includes(piece));
        return legal.slice(0, 1).map(({ name }) => (
          <button key={unit.name} type="button" onClick={() => onPick({ target: whole ? unit.name : name })}>
            <Arms side={unit.head.side - 1} /> {capital(unit.name)}
          </button>
        ));
      });
  const [foes, friends] = [units("foe"), units("friend")];
  return (
    <>
      <Defences
        view={view}
        only={({ sections, doors = [] }) =>
          sections.some((part) => allows(part, "wall")) || doors.some((part) => allows(part, "door"))
        }
      >
        {(wall) => (
          <Parts
            key={wall.name}
            wall={wall}
            allows={(part: Part) => allows(part, wall.sections.includes(part) ? "wall" : "door")}
            onPick={({ name }) => onPick({ target: name })}
          />
        )}
      </Defences>
      <fieldset class="marks" aria-label="Targets">
        {foes}
        {!takes.includes("foe") && friends}
        {takes.includes("point") && (
          <button type="button" onClick={() => onPick({ at: somewhere })}>
            A place on the table
          </button>
        )}
        {takes.includes("nothing") && (laid || !takes.includes("point")) && (
          <button type="button" onClick={() => onPick({})}>
            {laid ? "Its last target" : "No target"}
          </button>
        )}
      </fieldset>
      {takes.includes("foe") && friends.length > 0 && (
        <details open={!foes.length}>
          <summary>One of your own</summary>
          <div class="marks">{friends}</div>
        </details>
      )}
    </>
  );
}
