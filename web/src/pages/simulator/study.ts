import { useEffect, useRef, useState } from "preact/hooks";
import { call, type Input, type Output } from "../../engine/engine";
import { go, href } from "../../shell/router";
import { percentAmong } from "../../ui/format";
import { useAction } from "../../ui/work";

export type Source = Input<"opening">;
export type Study = Input<"simulate">;
export type Findings = Output<"simulate">;
export type Report = Findings["reports"][number];

export interface Run {
  findings?: Findings;
  error?: unknown;
  status: "idle" | "running" | "stopped" | "finished";
  /** Ends the run, and keeps what it has found. */
  stop: () => void;
}

/** Runs a study, again whenever it is a different object. Leaving the page stops it. */
export function useRun(study?: Study): Run {
  const [state, setState] = useState<Omit<Run, "stop">>({ status: "idle" });
  const control = useRef<AbortController>(undefined);
  useEffect(() => {
    setState({ status: study ? "running" : "idle" });
    if (!study) return;
    control.current = new AbortController();
    const { signal } = control.current;
    const update = (next: typeof state) => signal.aborted || setState(next);
    call("simulate", study, { signal, onProgress: (findings) => update({ findings, status: "running" }) }).then(
      (findings) => update({ findings, status: "finished" }),
      (error) => update({ error, status: "idle" }),
    );
    return () => control.current?.abort();
  }, [study]);

  function stop() {
    control.current?.abort();
    setState(({ findings }) => ({ findings, status: "stopped" }));
  }

  return { ...state, stop };
}

/** Saves one battle of a study, by its number, and opens it. */
export function useReplay(study: Study) {
  const { run, busy, error } = useAction();
  const watch = (number: number) =>
    run(async () => go(href(["battle", (await call("saveSimulated", { ...study, number })).name])));
  return { watch, busy, error };
}

export const count = (n: number): string => n.toLocaleString("en");

/** Writes a report's shares of wins and of draws so that they add up. */
export const shareIn = ({ sides, draws, battles }: Report) =>
  percentAmong([...sides.map(({ share }) => share), draws / (battles || 1)]);
