import type { Input, Output } from "../../engine/engine";
import { percent } from "../../ui/format";

export type Book = Output<"procedures">[number];
export type Procedure = Book["procedures"][number];
export type Declared = Procedure["inputs"][number];
export type Request = Input<"compare">;
export type Report = Output<"odds">;
export type Distribution = Report["fields"][string];
export type Outcome = Distribution["outcomes"][number];
export type Comparison = Output<"compare">;

/** A chance with more digits than a battle shows, and still never 0% or 100% unless it is. */
export function chance(p: number): string {
  if (p <= 0 || p >= 1) return percent(p);
  if (p < 1e-6) return "<0.0001%";
  if (p > 1 - 1e-6) return ">99.9999%";
  const places = Math.max(1, 1 - Math.floor(Math.log10(100 * Math.min(p, 1 - p))));
  return `${Number((100 * p).toFixed(places))}%`;
}

export const mean = (n: number): string => String(Number(Math.abs(n) < 100 ? n.toPrecision(3) : n.toFixed(1)));

/** A result as a player says it. `unit` is given for a length. */
export function say(value: Outcome["value"], unit?: string): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return unit ? `${value}${unit === "in" ? "″" : ` ${unit}`}` : String(value);
}

export const isNumber = ({ kind }: { kind: string }): boolean => kind === "integer" || kind === "length";

/** The unit of a field or an input, if it is a length. */
export const unitOf = ({ kind }: { kind: string }, unit?: string) => (kind.startsWith("length") ? unit : undefined);

export const fieldsOf = ({ order, fields }: Report): [string, Distribution][] =>
  order.flatMap((name) => (fields[name] ? [[name, fields[name]]] : []));

export type View = "p" | "at_least" | "at_most";
type Views = [{ value: View; label: string }, ...{ value: View; label: string }[]];

/** The ways to chart a field, the most useful first. */
export const viewsOf = (field: string): Views =>
  field === "rounds"
    ? [
        { value: "at_most", label: "By round" },
        { value: "p", label: "In round" },
      ]
    : [
        { value: "p", label: "Exactly" },
        { value: "at_least", label: "At least" },
        { value: "at_most", label: "At most" },
      ];

const faint = 1e-4;

/** Leaves out the ends of a long distribution that would be too low to see. */
export const visible = (outcomes: Outcome[]): Outcome[] =>
  outcomes.filter(({ at_least = 1, at_most = 1 }) => outcomes.length <= 40 || Math.min(at_least, at_most) >= faint);
