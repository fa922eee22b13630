import { call } from "../../engine/engine";
import type { Source, Study } from "./study";

/** What the form asks, in the words that the address keeps. */
export const blank = {
  battles: "500",
  seed: "1",
  /** The sides' levels, separated by commas. */
  levels: "",
  house: "",
  study: "",
  setting: "",
  values: "",
};

export type Plan = typeof blank;

export function planOf(query: URLSearchParams): Plan {
  return { ...blank, ...Object.fromEntries([...query].filter(([key]) => key in blank)) };
}

/** What is left of a plan in another scenario. It has other pieces and walls, and may have other rules. */
export function carriedOver(plan: Plan, sameRules: boolean): Plan {
  const fits = plan.setting.startsWith("limit.") || (sameRules && !/^(sides|walls)\./.test(plan.setting));
  return { ...plan, ...(!sameRules && { house: "" }), ...(!fits && { setting: "", values: "" }) };
}

export function studyOf(scenario: string, { battles, seed, levels, house, study, setting, values }: Plan): Study {
  const change = `${setting}=${values}`;
  return {
    scenario,
    houseRules: house,
    battles: Number(battles),
    seed: Number(seed),
    levels: levels ? levels.split(",") : [],
    ...(study === "sweep" && { sweep: change }),
    ...(study === "balance" && { balance: change }),
    ...(study === "versus" && { versus: [change] }),
  };
}

/** A study of one of another's variants alone, from which a battle can be replayed. */
export function variantOf({ sweep, balance, versus, ...plain }: Study, nth: number, name: string): Study {
  const path = (sweep ?? balance)?.split("=")[0];
  return { ...plain, set: path ? [`${path}=${name}`] : nth > 0 ? versus : [] };
}

export interface Setting {
  group: string;
  path: string;
  label: string;
  value: string;
}

export const isNumber = (value: string): boolean => /^-?[\d.]+$/.test(value);

/** Every number of a scenario, and every figure of its rules, that a study can vary. */
export async function settingsOf({ scenario, yaml, houseRules }: Source): Promise<Setting[]> {
  const { setup, houseRules: inForce } = await call("readDraft", { name: scenario, text: yaml, houseRules });
  const [book] = await call("rules", { ruleset: setup.ruleset, houseRules: inForce });
  const figures = (book?.rules ?? []).flatMap(({ id, figures = [] }) =>
    figures
      .filter(({ type }) => type !== "list" && type !== "point")
      .map(({ under, path, value }) => ({ group: id, path: `${under}.${path}`, label: path, value: String(value) })),
  );
  return [
    ...setup.sides.flatMap(({ name, pieces }, i) => [
      ...loners(name, `sides.${i}.pieces`, pieces),
      ...leaves(name, `sides.${i}.pieces`, pieces),
    ]),
    ...leaves("Walls", "walls", setup.walls),
    ...leaves("The battle", "limit", setup.limit),
    ...leaves("The battle", "options", setup.options),
    ...figures,
  ];
}

/** Pieces that were placed one at a time have no count of their own, so they are counted by kind. */
function loners(group: string, path: string, pieces: { kind: string; count?: number }[]): Setting[] {
  const kinds = new Set(pieces.filter(({ count = 1 }) => count === 1).map(({ kind }) => kind));
  return [...kinds].map((kind) => ({
    group,
    path: `${path}.${kind}.count`,
    label: `${kind} count, in all`,
    value: String(pieces.reduce((sum, piece) => sum + (piece.kind === kind ? (piece.count ?? 1) : 0), 0)),
  }));
}

/** The numbers under a part of a scenario. An item of a list is found by its place, and called by its name. */
function leaves(group: string, path: string, value: unknown, label = ""): Setting[] {
  if (typeof value !== "object" || !value) {
    return isNumber(String(value)) ? [{ group, path, label: label.trim(), value: String(value) }] : [];
  }
  return Object.entries(value).flatMap(([key, item]) => {
    const name = Array.isArray(value) ? (item?.name ?? item?.kind) : key === "with" ? "" : key;
    return name === undefined ? [] : leaves(group, `${path}.${key}`, item, name ? `${label} ${name}` : label);
  });
}
