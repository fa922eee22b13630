// What the pocket referee says and does about browsers that clear its data.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { filesIn } from "../pocket/precache";
import { audit, shot } from "./harness";
import { button, goTo, press } from "./play";
import { engine, goOffline, visit } from "./pocket/device";
import { pocketFolder } from "./pocket/host";

const ready = (page: Page) => page.getByText("Ready to use offline.");
const clearCaches = (page: Page) =>
  page.evaluate(async () => void (await Promise.all((await caches.keys()).map((name) => caches.delete(name)))));

test("a copy that another page has cleared is refilled before it is called ready", async (t) => {
  const { page, host } = await visit(t);
  await clearCaches(page);
  await page.reload();
  await ready(page).waitFor();
  await goOffline(page, host);
  await page.goto(host.url);
  await page.locator(".scenario .thumbnail").first().waitFor();
});

test("a copy that cannot be refilled is not called ready", async (t) => {
  const { page, host } = await visit(t, { expectErrors: /Failed to/ });
  await goOffline(page, host);
  await page.evaluate(async () => (await caches.open((await caches.keys()).join())).delete("manifest.json"));
  await goTo(page, "#/scenarios");
  await page.getByText("This browser could not keep a copy").waitFor();
  assert.equal(await page.getByText("seven days").count(), 0, "only Safari is warned of Safari");
});

test("an iPhone is warned of the seven days and offered its exports, and its app says why it is empty", async (t) => {
  const userAgent =
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1";
  const { page } = await visit(t, { userAgent });
  await page.getByText(/seven days.*starts empty/).waitFor();
  await engine(page, "newBattle", { name: "gate", scenario: "first-shot" });
  await goTo(page, "#/scenarios");
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Export gate").tap()]);
  assert.equal(readFileSync(await file.path(), "utf8"), (await engine(page, "exportBattle", { name: "gate" })).text);
  await audit(page);
  await shot(page, "pocket-safari");

  await engine(page, "deleteBattle", { name: "gate" });
  await page.addInitScript("navigator.standalone = true");
  await page.reload();
  await page.getByText("This app starts empty").waitFor();
});

test("a battle is shown as it was last seen before the engine has started, unless it has changed since", async (t) => {
  const { page } = await visit(t);
  const name = "Friday";
  const show = async () => {
    await button(page, "Show the field").tap(); // since two people share the phone, and have secrets
    await page.locator(".battle").waitFor();
  };
  const kept = `new Promise((done) => (indexedDB.open("castellan-last-seen").onsuccess = ({ target }) =>
    (target.result.transaction("battle").objectStore("battle").count().onsuccess = (got) => done(got.target.result))))`;
  for (const [i, each] of [name, "Saturday"].entries()) {
    await engine(page, "newBattle", { name: each, scenario: "redbrick-castle", seed: "7", begin: true });
    await goTo(page, "#/battles");
    await goTo(page, `#/battle/${each}`);
    await show();
    for (let count = 0; count <= i; ) count = await page.evaluate<number>(kept);
  }
  const reopen = async () => {
    await page.evaluate(`history.replaceState(null, "", "#/battle/${name}")`);
    await page.reload();
    await show();
  };

  await page.addInitScript(`
    const compile = WebAssembly.compileStreaming, allowed = new Promise((go) => (globalThis.startEngine = go));
    WebAssembly.compileStreaming = (file) => allowed.then(() => compile(file));`);
  await reopen();
  const ended = press(page, "End turn");
  await page.evaluate("startEngine()");
  await ended;

  await goTo(page, "#/battles");
  await engine(page, "order", { name, command: { verb: "end" } });
  const { revision } = await engine(page, "screen", { name, as: -1 });
  await page.addInitScript(`new MutationObserver(() => (globalThis.first ??= document.querySelector("[data-revision]")?.dataset.revision))
    .observe(document, { childList: true, subtree: true }); startEngine();`);
  await reopen();
  assert(Number(await page.evaluate("first")) >= revision);
});

test("the folder is under 5 MB to download", () => {
  const folder = pocketFolder();
  const sizes = filesIn(folder).map((file) => gzipSync(readFileSync(join(folder, file))).length);
  assert(sizes.reduce((sum, size) => sum + size) < 5e6);
});
