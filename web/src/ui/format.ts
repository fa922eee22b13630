/** A chance as a percentage that never rounds the unlikely to "0%" or the likely to "100%". */
export function percent(p: number, tenths = false): string {
  if (p <= 0) return "0%";
  if (p >= 1) return "100%";
  if (p < 0.001) return "<0.1%";
  if (p > 0.999) return ">99.9%";
  return `${(p * 100).toFixed(tenths || p < 0.1 || p > 0.99 ? 1 : 0)}%`;
}

/** Writes the parts of one whole alike: with tenths, unless whole percentages would add up. */
export function percentAmong(parts: number[]): (part: number) => string {
  const total = (round: (n: number) => number) => parts.reduce((sum, p) => sum + round(p * 100), 0);
  const whole = parts.every((p) => p === 0 || p >= 0.1) && total(Math.round) === Math.round(total((n) => n));
  return (part) => percent(part, !whole);
}

/** A number to at most `places` decimals, with no trailing zeros. */
export const trimmed = (n: number, places = 1): string => String(Number(n.toFixed(places)));

/** Text with its first letter made a capital. */
export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** An id as words: "covered-ram" gives "Covered ram". */
export const words = (id: string): string => capital(id.replaceAll(/[-_]/g, " "));

/** A modifier with its sign: "+2", "−1". */
export const signed = (n: number): string => (n < 0 ? `−${-n}` : `+${n}`);

/** The spelling by which names are compared. */
export const folded = (name: string): string =>
  name
    .normalize()
    .toLowerCase()
    .replaceAll(/[\s_-]+/g, "-");
