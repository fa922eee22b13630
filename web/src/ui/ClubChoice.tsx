import { call } from "../engine/engine";
import { type Kept, keepFile, shelf, useClub } from "./club";
import { Field, Segments } from "./Field";
import { OpenFile } from "./files";
import { Problem } from "./Notice";
import { useAction, useLoad } from "./work";
import "./club.css";

interface ClubChoiceProps {
  kind: "house-rules" | "party";
  /** Without one, files for any ruleset are offered. */
  ruleset?: string;
  /** The text of the chosen file. */
  value?: string;
  /** Whose that text is, if it is not the club's. */
  whose?: string;
  /** The title of a scenario's own house rules, on top of which the choice goes. */
  under?: string;
  onChange: (text: string | undefined, kept?: Kept) => void;
}

const kinds = {
  "house-rules": ["house-rules", "House rules", "The rules as published"],
  party: ["parties", "Party", "No party"],
} as const;

/** The value of the option for a text that the club does not have. No file's name holds a slash. */
const elsewhere = "/";

/** Picks house rules or a party from those that the club keeps, or from a file, which is then kept too. */
export function ClubChoice({ kind, ruleset, value, whose = "not the club's copy", under, onChange }: ClubChoiceProps) {
  const [on, label, none] = kinds[kind];
  const listed = useClub();
  const offered = shelf(on, ruleset).filter(({ fault }) => !fault);
  const chosen = offered.find(({ text }) => text === value)?.name ?? (value ? elsewhere : "");
  const foreign = listed.value && chosen === elsewhere ? value : undefined;
  const checked = useLoad(async () => (foreign ? call("checkFile", { text: foreign }) : undefined), [foreign]);
  const opening = useAction();
  const choose = (kept?: Kept) => onChange(kept?.text, kept);
  async function open(file: File) {
    const kept = await keepFile(file, kind);
    if (ruleset && kept.ruleset !== ruleset) throw new Error(`${file.name} is for ${kept.ruleset}, not ${ruleset}.`);
    choose(kept);
  }
  return (
    <div class="club-choice" aria-busy={listed.busy}>
      <Field label={label}>
        <select
          value={chosen}
          onChange={(event) => choose(offered.find(({ name }) => name === event.currentTarget.value))}
        >
          <option value="">{under ? `As written: ${under}` : none}</option>
          {chosen === elsewhere && (
            <option value={elsewhere}>{`${checked.value?.title || "Untitled"} (${whose})`}</option>
          )}
          {offered.map(({ name, title }) => (
            <option key={name} value={name}>
              {offered.some((other) => other.title === title && other.name !== name) ? `${title} (${name})` : title}
              {under && `, on top of ${under}`}
            </option>
          ))}
        </select>
      </Field>
      <OpenFile label="File" accept=".yaml,.yml" onOpen={(file) => opening.run(() => open(file))} />
      <Problem error={opening.error ?? listed.error} />
    </div>
  );
}

/** The side that a party joins, which is the first unless another is chosen. */
export const sideFor = (sides: string[], chosen?: string): string =>
  sides.find((name) => name === chosen) ?? sides[0] ?? "";

export function PartySide(props: { sides: string[]; value?: string; onChange: (side: string) => void }) {
  const { sides, value, onChange } = props;
  return (
    <div class="field">
      <span>The party joins</span>
      <Segments
        label="The party joins"
        options={sides.map((name) => ({ value: name, label: name }))}
        value={sideFor(sides, value)}
        onChange={onChange}
      />
    </div>
  );
}
