import type { components } from "./schema";

type Schemas = components["schemas"];

/** A battle as a page showed it. `pinned` is the seat that its address asked for. */
export interface Sight {
  pinned?: number;
  screen: Schemas["Screen"];
  log: Schemas["Logged"][];
  notes: Schemas["Note"][];
}

type Fault = Schemas["Fault"];

/** How operations reach the engine: over HTTP, or in a worker on the same device. */
export interface Transport {
  served: boolean;
  call<Result>(
    operation: string,
    input: unknown,
    options: { signal?: AbortSignal; onProgress?: (soFar: Result) => void },
  ): Promise<Result>;
  /** An address at which a battle's picture can be shown, until it is revoked. */
  picture(name?: string): Promise<string>;
  /** Where the engine is slow to start, this keeps each battle as it was last shown, and gives it back until the engine is ready. */
  lastSeen?: { keep(sight: Sight): void; recall(name: string): Promise<Sight | undefined> };
  /** `onChange` gets the battle's revision, or none if it may have changed in any way, such as by being deleted. */
  watch(name: string, onChange: (revision?: number) => void, onConnection: (connected: boolean) => void): () => void;
}

export class EngineError extends Error {
  constructor(readonly fault: Fault) {
    super(fault.message);
  }
}

export class Unreachable extends Error {
  /** `over` settles when the server has been reached again. */
  constructor(readonly over: Promise<void>) {
    super("The server cannot be reached. Is “castellan serve” still running?");
  }
}
