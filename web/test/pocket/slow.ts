import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Browser } from "playwright-core";

// It has a thread to itself, to keep time while the benchmark is busy.
const pacer = `
  const { group, factor, done } = require("node:worker_threads").workerData;
  for (let due = performance.now(); Atomics.load(done, 0) === 0; ) {
    const start = performance.now();
    Atomics.wait(done, 0, 0, 2);
    process.kill(group, "SIGSTOP");
    due += (performance.now() - start) * factor; // so that a late waking is made up for
    Atomics.wait(done, 0, 0, due - performance.now());
    process.kill(group, "SIGCONT");
  }`;

/**
 * Slows a whole browser by pausing its processes every 2 ms, and returns how to stop. DevTools' own throttling
 * reaches only a page's main thread, and so would leave the engine at full speed.
 */
export async function slow(browser: Browser, factor: number): Promise<() => Promise<unknown>> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const leader = processInfo.find(({ type }) => type === "browser")?.id;
  if (!leader) throw new Error("the browser did not name its process");
  const done = new Int32Array(new SharedArrayBuffer(4));
  // Playwright starts a browser as the leader of a process group of its own.
  const pacing = new Worker(pacer, { eval: true, execArgv: [], workerData: { group: -leader, factor, done } });
  return () => {
    Atomics.store(done, 0, 1);
    return once(pacing, "exit");
  };
}
