import { amend } from "../../shell/query";
import { Check, Field, NamedOptions } from "../../ui/Field";
import { words } from "../../ui/format";
import { Problem } from "../../ui/Notice";
import { type Declared, type Procedure, unitOf } from "./odds";

const listed = ({ kind, choices }: Declared) => kind === "switch" || Boolean(choices);

/** The text of each input that is given. A choice that must be made starts at the first. */
export function inputsOf({ inputs }: Procedure, query: URLSearchParams): Record<string, string> {
  const texts = inputs.map((input) => {
    const text = query.get(input.name)?.trim() ?? (input.required ? input.choices?.[0] : undefined);
    return [input.name, query.get("by") === input.name && listed(input) ? "all" : text];
  });
  return Object.fromEntries(texts.filter(([, text]) => text));
}

/** What an error says of one input, if it is about that input. */
export function faultOf(error: unknown, name: string): string | undefined {
  const start = `--${name}: `;
  return error instanceof Error && error.message.startsWith(start) ? error.message.slice(start.length) : undefined;
}

interface ProcedureFormProps {
  procedure: Procedure;
  unit: string;
  query: URLSearchParams;
  error: unknown;
}

/** A control for each input that the procedure declares. */
export function ProcedureForm({ procedure, unit, query, error }: ProcedureFormProps) {
  return (
    <div class="pairs">
      {procedure.inputs.map((input) => {
        const fault = faultOf(error, input.name);
        const varied = query.get("by") === input.name;
        return (
          <>
            <div key={input.name} class={varied || input.kind === "switch" || input.kind === "lengths" ? "wide" : ""}>
              <Control input={input} unit={unit} text={query.get(input.name)} varied={varied} faulty={Boolean(fault)} />
            </div>
            {fault && (
              <div class="wide">
                <Problem error={`${words(input.name)}: ${fault}`} />
              </div>
            )}
          </>
        );
      })}
    </div>
  );
}

interface ControlProps {
  input: Declared;
  unit: string;
  text: string | null;
  varied: boolean;
  faulty: boolean;
}

function Control({ input, unit, text, varied, faulty }: ControlProps) {
  const { name, kind, choices, help } = input;
  const set = (value: string) => amend({ [name]: value });
  const label = words(name) + (unitOf(input, unit) ? ` (${unit})` : "");
  if (varied && listed(input)) {
    return (
      <Field label={label} hint={(choices ?? ["no", "yes"]).join(", ")}>
        <input readOnly value="Each in turn" />
      </Field>
    );
  }
  if (kind === "switch") {
    const on = ["yes", "true"].includes(text ?? input.default ?? "");
    return <Check label={help ? `${label}: ${help}` : label} checked={on} onChange={(on) => set(on ? "yes" : "no")} />;
  }
  return (
    <Field label={label} hint={varied ? "A list such as 10, 20, 40, or a range such as 10 to 70 by 5." : help}>
      {choices ? (
        <select
          value={text ?? input.default ?? (input.required ? choices[0] : "")}
          onChange={(event) => set(event.currentTarget.value)}
        >
          {!input.required && !input.default && <option value="">None</option>}
          {choices.map((choice) => (
            <option key={choice} value={choice}>
              {words(choice)}
            </option>
          ))}
        </select>
      ) : (
        <input
          value={text ?? ""}
          placeholder={
            input.default ??
            (input.required ? "" : input.optional ? (help?.includes("by default") ? "usual" : "none") : "0")
          }
          required={input.required}
          aria-invalid={faulty}
          autocomplete="off"
          onInput={(event) => set(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

/** Whether to repeat until a total that has yet to be given. Only something that happens or not goes without saying. */
export function needsTotal(query: URLSearchParams, procedure?: Procedure): boolean {
  const until = query.get("until");
  const once = procedure?.odds_only || procedure?.results.some(({ name, kind }) => name === until && kind === "switch");
  return Boolean(until) && !once && !query.get("reaches")?.trim();
}

/** What to ask beyond the plain odds. */
export function Options({ procedure, query }: { procedure?: Procedure; query: URLSearchParams }) {
  const repeats = !procedure?.odds_only;
  const totals = procedure?.results.filter(({ kind }) => kind !== "text") ?? [{ name: "total" }];
  const varying = procedure?.inputs.filter(({ kind }) => kind !== "lengths") ?? [];
  const [until, by] = [query.get("until") ?? "", query.get("by") ?? ""];
  const flag = (name: string) => ({
    checked: query.has(name),
    onChange: (on: boolean) => amend({ [name]: on ? "1" : "" }),
  });

  function compareBy(name: string) {
    // The input that varied goes back to its first value.
    const first = /^-?\d+(\.\d+)?/.exec(query.get(by) ?? "")?.[0];
    amend({ by: name, ...(first && { [by]: first }) });
  }

  return (
    <div class="pairs">
      <div class={until ? "" : "wide"} hidden={!repeats}>
        <Field label="Repeat until">
          <NameChoice none="Just once" among={totals} value={until} onChange={(until) => amend({ until })} />
        </Field>
      </div>
      {repeats && until && (
        <Field label="adds up to">
          <input
            value={query.get("reaches") ?? ""}
            placeholder={needsTotal(query, procedure) ? "" : "1"}
            inputMode="decimal"
            onInput={(event) => amend({ reaches: event.currentTarget.value })}
          />
        </Field>
      )}
      {varying.length > 0 && (
        <div class="wide">
          <Field label="Compare by">
            <NameChoice none="Nothing" among={varying} value={by} onChange={compareBy} />
          </Field>
        </div>
      )}
      <div class="wide">
        {repeats && <Check label="Exact fractions" {...flag("exact")} />}
        {query.has("house") && <Check label="Before and after the house rules" {...flag("before")} />}
      </div>
    </div>
  );
}

interface NameChoiceProps {
  none: string;
  among: { name: string }[];
  value: string;
  onChange: (name: string) => void;
}

function NameChoice({ none, among, value, onChange }: NameChoiceProps) {
  return (
    <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
      <option value="">{none}</option>
      <NamedOptions among={among} />
    </select>
  );
}
