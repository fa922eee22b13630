// Controls that are bound to a path in a scenario or a party, and show the engine's problem with it.
import { type ComponentChildren, createContext } from "preact";
import { useContext, useId } from "preact/hooks";
import { Check, NamedOptions } from "../ui/Field";
import { words } from "../ui/format";
import { Stepper } from "../ui/Stepper";
import { Typed } from "../ui/Typed";
import { type Kind, read, rename, type Setup, write } from "./setup";
import "./setup.css";

/** What the controls inside a `<Form value={...}>` read and change. */
export interface Binding<Doc = Setup> {
  doc: Doc;
  edit(change: (doc: Doc) => unknown): unknown;
  problems: { path?: string; message: string }[];
  /** Lays each control out on a line of its own, with steppers for numbers. */
  thumb?: boolean;
}

export const Form = createContext<Binding<object>>({ doc: {}, edit() {}, problems: [] });

export const useForm = <Doc extends object = Setup>() => useContext(Form) as Binding<Doc>;

function useValue<T>(path: string) {
  const { doc, edit } = useForm<object>();
  return [read<T>(doc, path), (value: T | undefined) => edit((doc) => write(doc, path, value))] as const;
}

interface Bound {
  path: string;
  label: string;
  help?: string;
  tag?: string;
}

/** What is wrong with exactly these paths. */
export function Faults({ paths, id }: { paths: string[]; id?: string }) {
  const found = useForm().problems.filter(({ path = "" }) => paths.includes(path));
  if (!found.length) return null;
  return (
    <span id={id} class="fault-text small">
      {found.map(({ message }) => message).join(" ")}
    </span>
  );
}

interface Marked {
  id: string;
  title?: string;
  "aria-invalid": boolean;
  "aria-describedby": string;
}

function Labelled(props: Bound & { wide?: boolean; children: (marked: Marked) => ComponentChildren }) {
  const { path, label, help, tag, wide, children } = props;
  const { problems, thumb } = useForm();
  const id = useId();
  const invalid = problems.some((problem) => problem.path === path);
  return (
    <div class={thumb ? "bound-line" : wide || invalid ? "field wide" : "field"}>
      <span>
        <label for={id}>{label}</label> {tag && <span class="tag">{tag}</span>}
        {thumb && help && <small class="muted">{help}</small>}
      </span>
      {children({ id, title: help, "aria-invalid": invalid, "aria-describedby": `${id}-fault` })}
      <Faults id={`${id}-fault`} paths={[path]} />
    </div>
  );
}

interface WordsProps extends Bound {
  usual?: string;
  wide?: boolean;
  onChange?: (text: string) => unknown;
}

export function Words({ usual, onChange, ...bound }: WordsProps) {
  const [value, put] = useValue<string>(bound.path);
  return (
    <Labelled {...bound}>
      {(marked) => (
        <Typed
          {...marked}
          placeholder={usual}
          value={value}
          onCommit={onChange ?? ((text) => put(text || undefined))}
        />
      )}
    </Labelled>
  );
}

/** A name in a scenario, which everything that speaks of it follows. Emptied, it stays as it was. */
export function Name(bound: Bound) {
  const { edit } = useForm();
  return <Words {...bound} wide onChange={async (name) => name && edit((setup) => rename(setup, bound.path, name))} />;
}

interface AmountProps extends Bound {
  unit?: string;
  /** What it is when it is left empty. */
  usual?: number | string;
  whole?: boolean;
  /** For an amount that is worked out, such as a wall's length. */
  value?: number;
  onChange?: (amount: number) => void;
}

const largest = 50_000;

export function Amount({ unit, usual, whole, value: worked, onChange, ...bound }: AmountProps) {
  const { thumb } = useForm();
  const [given, put] = useValue<number>(bound.path);
  const [value, label] = [worked ?? given, unit ? `${bound.label} (${unit})` : bound.label];
  const set = onChange ?? put;
  return (
    <Labelled {...bound} label={label}>
      {(marked) =>
        thumb ? (
          <Stepper label={label} value={value ?? (Number(usual) || 0)} whole={whole} onChange={set} />
        ) : (
          <Typed
            {...marked}
            type="number"
            step={whole ? 1 : "any"}
            min={unit === "°" ? -360 : 0}
            max={unit === "°" ? 360 : largest}
            placeholder={String(usual ?? "")}
            value={value}
            onCommit={(text) => (text ? set(Number(text)) : onChange || put(undefined))}
          />
        )
      }
    </Labelled>
  );
}

export function Place({ path, label }: Bound) {
  const [at, put] = useValue<number[]>(path);
  const axis = (i: number, name: string) => (
    <Typed
      type="number"
      step="any"
      min={-largest}
      max={largest}
      aria-label={`${label}, ${name}`}
      placeholder={name}
      value={at?.[i]}
      onCommit={(text) => put(text ? (at ?? [0, 0]).with(i, Number(text)) : undefined)}
    />
  );
  return (
    <div class="field wide">
      <span>{label}</span>
      <div class="pair">
        {axis(0, "east")}
        {axis(1, "north")}
      </div>
      <Faults paths={[path]} />
    </div>
  );
}

interface ChoiceProps extends Bound {
  options: string[];
  /** The words for leaving it unsaid; without them it must be one of the options. */
  none?: string;
  /** The paths of values that make no sense once this has changed. */
  clears?: string[];
}

export function Choice({ options, none, clears = [], ...bound }: ChoiceProps) {
  const { edit } = useForm<object>();
  const [value = ""] = useValue<string>(bound.path);
  const put = (next?: string) =>
    edit((doc) => {
      write(doc, bound.path, next);
      for (const path of clears) write(doc, path, undefined);
    });
  return (
    <Labelled {...bound}>
      {(marked) => (
        <select {...marked} value={value} onChange={(event) => put(event.currentTarget.value || undefined)}>
          {(none || !value) && <option value="">{none}</option>}
          {[...new Set([...options, value])].filter(Boolean).map((option) => (
            <option key={option}>{option}</option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

export function Switch({ path, label }: Bound) {
  const [on, put] = useValue<boolean>(path);
  return <Check label={label} checked={Boolean(on)} onChange={(on) => put(on || undefined)} />;
}

/** A ruleset's own values. They are kept as text, which the engine reads as it would in a file. */
export function Values({ path, values }: { path: string; values: Kind["with"] }) {
  const { doc, edit, thumb } = useForm<object>();
  // On a real table everything starts whole, so the "hits" left have no place there.
  const offered = values.filter(({ name }) => !thumb || name !== "hits");
  return offered.map(({ name, help, type, choices, secret, min, max, default: usual }) => {
    const bound = { path: `${path}.${name}`, label: words(name), tag: secret ? "secret" : undefined };
    const options = type === "flag" ? ["yes", "no"] : choices;
    if (options) return <Choice key={name} {...bound} options={options} none={`Usual: ${usual}`} />;
    if (!thumb) return <Words key={name} {...bound} help={help} usual={usual === "0" ? "" : usual} />;
    return (
      <Labelled key={name} {...bound} help={help}>
        {() => (
          <Stepper
            label={bound.label}
            value={Number.parseFloat(read<string>(doc, bound.path) ?? usual)}
            min={min}
            max={type === "length" ? undefined : max}
            onChange={(value) => edit((doc) => write(doc, bound.path, String(value)))}
          />
        )}
      </Labelled>
    );
  });
}

/** Adds one of some kinds of thing to a list. */
export function Add({ label, kinds, onAdd }: { label: string; kinds: Kind[]; onAdd: (kind: Kind) => void }) {
  function chosen({ currentTarget: select }: { currentTarget: HTMLSelectElement }) {
    const kind = kinds.find(({ name }) => name === select.value);
    select.value = "";
    if (kind) onAdd(kind);
  }
  return (
    <select class="add-one" aria-label={label} onChange={chosen}>
      <option value="">+ {label}…</option>
      <NamedOptions among={kinds} />
    </select>
  );
}
