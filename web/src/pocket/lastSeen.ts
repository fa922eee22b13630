// Each battle as it was last on screen, to show at once on the next visit while the engine is starting.
import engineFile from "@go/engine.wasm?url";
import { clear, createStore, get, set } from "idb-keyval";
import type { Sight } from "../engine/transport";
import { headOf } from "./store";

interface Kept {
  /** The engine that made it, the battle that it is of, and that battle's revision. */
  edition: string;
  sight: Sight;
}

const shelf = createStore("castellan-last-seen", "battle");

/** Most battles are filed under their name in lower case. Any other is not remembered. */
const keyOf = (name: string) => name.toLowerCase();

const editionOf = ({ id, revision }: { id: string; revision: number }) => `${engineFile} ${id} ${revision}`;

export async function remember(sight: Sight): Promise<void> {
  const key = keyOf(sight.screen.name);
  const head = await headOf(key);
  if (head?.revision === sight.screen.revision)
    await set(key, { edition: editionOf(head), sight } satisfies Kept, shelf);
}

/** Gives it only if the save is as it was then. */
export async function recall(name: string): Promise<Sight | undefined> {
  const [kept, head] = await Promise.all([get<Kept>(keyOf(name), shelf), headOf(keyOf(name))]);
  return head && kept?.edition === editionOf(head) ? kept.sight : undefined;
}

export const forget = () => clear(shelf);
