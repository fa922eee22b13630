import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { before, describe, test } from "node:test";
import type { Page } from "playwright-core";
import { audit, desktop, open, phone, Server, shot } from "./harness";
import {
  api,
  button,
  changing,
  chooseFile,
  drag,
  fromMenu,
  ground,
  holdBack,
  muster,
  press,
  selectSquad,
  spot,
} from "./play";

let server: Server;
/** The guided battle's field, and the middle of the wall that faces its cannon. */
let field: { width: number; depth: number };
let wall: [number, number];

before(async () => {
  server = await Server.start();
  const { ground, view } = await api(server, "opening", { scenario: "first-shot" });
  const low = view.walls.find(({ name }) => name === "low wall");
  assert(ground.field && low);
  field = ground.field;
  wall = [field.width / 2, low.from[1] ?? 0];
});

const firstShot = (name: string) => muster(server, name, { scenario: "first-shot" });
const screen = (name: string) => api(server, "screen", { name });
const lastEvent = async (name: string) => (await api(server, "log", { name, limit: 1 })).events[0];
const log = (page: Page) => page.getByRole("region", { name: "Log" });

async function fireAtWall(page: Page): Promise<void> {
  await selectSquad(page, /cannon/);
  await changing(page, async () => page.mouse.click(...(await spot(page, field, ...wall))));
}

test("a newcomer is guided from the list of scenarios through a first turn", async (t) => {
  const page = await open(t, server.url);
  await page.locator(".scenario .thumbnail").last().waitFor();
  await audit(page);
  await shot(page, "scenarios");
  await button(page, "Fire your first shot").click();
  const lesson = (title: string) => page.getByRole("heading", { name: title }).waitFor();

  await lesson("Take command of your gun");
  await selectSquad(page, /cannon/);
  await lesson("Fire at the wall");
  await page.mouse.move(...(await spot(page, field, ...wall)));
  await page.locator(".heat circle").first().waitFor();
  await page.getByRole("img", { name: "low wall from the front" }).waitFor();
  assert.match(await page.locator(".odds").innerText(), /Hit\s+83%/);
  await audit(page);
  await shot(page, "guide");
  await changing(page, async () => page.mouse.click(...(await spot(page, field, ...wall))));

  await lesson("See how it was settled");
  await button(log(page), /^bricks\.attack/)
    .first()
    .click();
  await page.getByRole("dialog").getByText("A natural 1 always misses").waitFor();
  assert.match(await page.getByRole("dialog").innerText(), /supplied/);
  await audit(page);
  await page.keyboard.press("Escape");
  await button(page, "Next").click();

  await selectSquad(page, /soldiers/);
  await changing(page, async () => page.mouse.click(...(await spot(page, field, wall[0] + 4, wall[1] - 3))));
  await log(page).getByText("5 of soldiers: move").waitFor();
  await press(page, "End turn");
  await lesson("Now take the castle");
});

describe("a battle is played to its end", () => {
  const battles = [
    { scenario: "redbrick-castle", device: desktop },
    { scenario: "corsair-strait", device: { ...phone, colorScheme: "dark" as const } },
    { scenario: "kings-guns", device: { ...desktop, colorScheme: "dark" as const } },
    { scenario: "star-fort", device: phone },
  ];
  for (const { scenario, device } of battles) {
    test(scenario, async (t) => {
      const { title } = await api(server, "opening", { scenario });
      const page = await open(t, server.url, device);
      await button(page, title).click();
      await page.getByText("Name, seed").click();
      await page.getByLabel("Seed").fill("7");
      await audit(page);
      await shot(page, `${scenario}-muster`);
      await button(page, "Begin the battle").click();

      for (let i = 0; i < 2; i++) {
        await button(page, "Suggest").click();
        await button(page, "Confirm").waitFor();
        await shot(page, `${scenario}-suggestion`);
        await press(page, "Confirm");
      }
      await audit(page);
      // From here the computer stands in for the player's hand.
      const verdict = page.getByRole("region", { name: "Result" });
      for (let turn = 0; turn < 6 && !(await verdict.isVisible()); turn++) await fromMenu(page, /finish this turn/);
      await shot(page, scenario);
      if (!(await verdict.isVisible())) await fromMenu(page, /play the battle out/);

      const { view } = await screen(title);
      assert(view.over && view.result);
      assert((await verdict.innerText()).includes(view.result));
      await audit(page);
      await shot(page, `${scenario}-end`);
    });
  }
});

test("a battle is won by pointing alone, in a few clicks a turn", async (t) => {
  const name = "by hand";
  const page = await open(t, await firstShot(name));
  const click = async ([x = 0, y = 0]: number[]) =>
    changing(page, async () => page.mouse.click(...(await spot(page, field, x, y))));
  await fireAtWall(page);
  for (let { view } = await screen(name); !view.over; { view } = await screen(name)) {
    const foe = view.pieces.find(({ side, fallen }) => side === 2 && !fallen);
    await selectSquad(page, /soldiers/);
    await click(foe?.at ?? wall);
    await press(page, "End turn");
  }
  const { events } = await api(server, "log", { name });
  const verbs = new Set(events.filter(({ side }) => side === 1).map(({ command }) => command.verb));
  assert.deepEqual(
    [...verbs],
    ["fire", "move", "end", "strike"],
    "pointing at an enemy walks to it, and strikes once in reach",
  );
  await page.getByRole("heading", { name: "Victory for Raiders" }).waitFor();
});

test("a click on an enemy in reach strikes, however late the targets arrive", async (t) => {
  const name = "hasty";
  const address = await firstShot(name);
  const foe = (await screen(name)).view.pieces.find(({ side, role }) => side === 2 && role === "figure");
  const [x = 0, y = 0] = (await screen(name)).view.pieces.find(({ name }) => name === "soldiers-1")?.at ?? [];
  assert(foe);
  await api(server, "order", { name, command: { verb: "place", pieces: [foe.name], at: [x, y + 1] } });
  const page = await open(t, address);
  const release = await holdBack(page, "offers");
  await selectSquad(page, /soldiers/);
  await page.mouse.click(...(await spot(page, field, x, y + 1)));
  await changing(page, async () => release());
  assert.equal((await lastEvent(name))?.command.verb, "strike");
});

test("a whole army moves with a drag and a click", async (t) => {
  const name = "army";
  const page = await open(t, await muster(server, name, { scenario: "harrowmere-gate", begin: true }));
  const { ground, view } = await screen(name);
  assert(ground.field);
  const { width, depth } = ground.field;
  await page.keyboard.down("Shift");
  await drag(page, await spot(page, ground.field, 1, 1), await spot(page, ground.field, width - 1, depth * 0.6));
  await page.keyboard.up("Shift");
  await changing(page, async () => page.mouse.click(...(await spot(page, { width, depth }, width * 0.3, depth * 0.5))));
  const { pieces } = (await screen(name)).view;
  const moved = pieces.filter(({ at }, i) => String(at) !== String(view.pieces[i]?.at));
  assert(moved.length >= 30, `only ${moved.length} moved`);
});

test("a standing order reloads and fires by itself", async (t) => {
  const name = "standing";
  const page = await open(t, await firstShot(name));
  await fireAtWall(page);
  await press(page, "End turn");

  await selectSquad(page, /cannon/);
  assert.match(await page.locator(".awaited").innerText(), /not loaded.*bricks\.reload/s);
  await button(page, "Fire when ready").click();
  await changing(page, async () => page.mouse.click(...(await spot(page, field, ...wall))));
  await page.keyboard.press("Escape");
  const shots = async () =>
    (await api(server, "log", { name })).events
      .flatMap(({ effects = [] }) => effects)
      .filter(({ kind }) => kind === "shot").length;
  for (let i = 0; i < 4 && (await shots()) < 2; i++) await fromMenu(page, /until something happens/);
  assert.equal(await shots(), 2);
});

test("undo, replay and a reload lose nothing", async (t) => {
  const name = "history";
  const page = await open(t, await firstShot(name));
  const masonry = () => ground(page).then(() => page.locator(".walls").innerHTML());
  const whole = await masonry();
  await fireAtWall(page);
  const [battered, first] = [await masonry(), await lastEvent(name)];
  assert.notEqual(battered, whole);

  await button(page, "Replay").click();
  await page.getByLabel("Orders played").fill("0");
  await page.getByRole("heading", { name: "Before the battle", level: 1 }).waitFor();
  assert.equal(await page.locator(".rubble").count(), 0);
  await button(page, "Close the replay").click();
  await page.locator(".rubble").waitFor();

  await press(page, "Undo");
  assert.equal(await masonry(), whole);
  await fireAtWall(page);
  assert.deepEqual((await lastEvent(name))?.steps, first?.steps);
  await page.reload();
  assert.equal(await masonry(), battered);

  server.run("undo", name);
  await page.locator(".rubble").waitFor({ state: "detached" });
});

test("a shot is aimed and fired by keyboard alone", async (t) => {
  const page = await open(t, await firstShot("keys"));
  async function tabTo(selector: string, key = "Tab") {
    for (let i = 0; i < 40 && !(await page.locator(`${selector}:focus`).count()); i++) await page.keyboard.press(key);
  }
  await ground(page);
  await tabTo(".squad");
  await page.keyboard.press("Enter");
  await page.locator(".selected h2:focus").waitFor();
  await tabTo(".board-frame", "Shift+Tab");
  for (let i = 0; i < 12; i++) await page.keyboard.press("ArrowUp");
  await page.locator(".odds").waitFor();
  await changing(page, () => page.keyboard.press("Enter"));
  assert.equal((await lastEvent("keys"))?.command.verb, "fire");
});

test("on a touch screen the first tap shows the odds, and the second fires", async (t) => {
  const page = await open(t, await firstShot("touch"), phone);
  const { events, view } = await screen("touch");
  const [x = 0, y = 0] = view.pieces.find(({ name }) => name === "cannon")?.at ?? [];
  await page.touchscreen.tap(...(await spot(page, field, x, y)));
  await page.locator(".selected").getByText("cannon").waitFor();
  await page.touchscreen.tap(...(await spot(page, field, ...wall)));
  await page.locator(".confirm").getByText("83% to hit").waitFor();
  assert.equal((await screen("touch")).events, events);
  await audit(page);
  await shot(page, "touch");
  await changing(page, async () => page.touchscreen.tap(...(await spot(page, field, ...wall))));
  assert.equal((await lastEvent("touch"))?.command.verb, "fire");
});

test("fingers pan, pinch and measure", async (t) => {
  const page = await open(t, await firstShot("fingers"), phone);
  const devtools = await page.context().newCDPSession(page);
  async function swipe(from: number[][], to: number[][]) {
    const touchPoints = (fingers: number[][]) => fingers.map(([x = 0, y = 0], id) => ({ x, y, id }));
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: touchPoints(from) });
    await devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: touchPoints(to) });
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  const inch = async () => (await spot(page, field, 1, 0))[0] - (await spot(page, field, 0, 0))[0];
  const [[x, y], small] = [await spot(page, field, ...wall), await inch()];
  await swipe(
    [
      [x - 30, y],
      [x + 30, y],
    ],
    [
      [x - 60, y],
      [x + 60, y],
    ],
  );
  assert.equal(Math.round((await inch()) / small), 2);

  const [left] = await spot(page, field, ...wall);
  await swipe([[x, y]], [[x + 50, y]]);
  assert.equal(Math.round((await spot(page, field, ...wall))[0] - left), 50);

  await button(page, "Ruler").tap();
  await swipe([await spot(page, field, 12, 8)], [await spot(page, field, 15, 12)]);
  await page.locator(".ruler").getByText("5″", { exact: true }).waitFor();
});

test("a shot that may harm friends warns of it, and one out of arc names its rule", async (t) => {
  const address = await firstShot("warnings");
  await api(server, "order", {
    name: "warnings",
    command: { verb: "place", pieces: ["soldiers-1"], at: [wall[0] + 1, wall[1] - 2] },
  });
  const page = await open(t, address);
  await selectSquad(page, /cannon/);
  await page.mouse.move(...(await spot(page, field, wall[0], wall[1] - 2.5)));
  await page.getByText(/Friends at risk:.*soldiers-1/).waitFor();
  await page.mouse.move(...(await spot(page, field, 1, 5)));
  await button(page.getByRole("region", { name: "Odds" }), "bricks.turn").waitFor();
});

test("a squad that is sent into a moat is warned of drowning", async (t) => {
  const yaml = `title: The moat
ruleset: bricks
field: {width: 30, depth: 30}
limit: {rounds: 9}
areas: [{kind: moat, outline: [[0, 14], [30, 14], [30, 18], [0, 18]]}]
sides:
  - {name: Waders, pieces: [{name: men, kind: soldier, count: 2, files: 2, at: [15, 13]}]}
  - {name: Watchers, pieces: [{kind: soldier, at: [2, 28]}]}`;
  await api(server, "newBattle", { name: "moat", yaml, seed: "7", begin: true });
  if ((await api(server, "screen", { name: "moat" })).view.turn !== 1) {
    await api(server, "order", { name: "moat", command: { verb: "end" } });
  }
  const page = await open(t, `${server.url}#/battle/moat`);
  await selectSquad(page, /men/);
  await page.mouse.move(...(await spot(page, { width: 30, depth: 30 }, 15, 15)));
  await page.getByText(/Friends at risk of drowning: men-\d 17%, men-\d 17%/).waitFor();
  await shot(page, "table-wading");
});

test("the board pans, zooms, measures and selects by a box", async (t) => {
  const page = await open(t, await firstShot("board"));
  const [x, y] = await spot(page, field, 5, 5);
  await drag(page, [x, y], [x + 40, y - 20]);
  assert.deepEqual(await spot(page, field, 5, 5), [x + 40, y - 20]);

  await page.keyboard.down("Shift");
  await drag(page, await spot(page, field, 1, 1), await spot(page, field, field.width - 1, wall[1] - 2));
  await page.keyboard.up("Shift");
  await page.getByRole("heading", { name: "9 pieces" }).waitFor();
  await page.keyboard.press("Escape");

  await button(page, "Zoom in").click();
  await button(page, "Ruler").click();
  await drag(page, await spot(page, field, 12, 8), await spot(page, field, 15, 12));
  await page.locator(".ruler").getByText("5″", { exact: true }).waitFor();
});

test("shots fly unless skipped, and not at all under reduced motion", async (t) => {
  const page = await open(t, await firstShot("motion"), { reducedMotion: "no-preference" });
  await page.clock.install();

  await selectSquad(page, /cannon/);
  await page.locator(".reach").waitFor();
  await page.clock.pauseAt(Date.now() + 120_000);
  await changing(page, async () => page.mouse.click(...(await spot(page, field, ...wall))));
  assert.equal(await page.locator(".missile").count(), 1);
  assert.equal(await page.locator(".rubble").count(), 0, "the wall stands until the shot lands");
  await button(page, "Skip").click();
  await page.locator(".rubble").waitFor();

  const still = await open(t, await firstShot("stillness"));
  await fireAtWall(still);
  assert.equal(await still.locator(".missile").count(), 0);
});

test("two people at one screen keep their secrets", async (t) => {
  const page = await open(t, await muster(server, "secrets", { scenario: "redbrick-castle", players: [{}, {}] }));
  await page.getByRole("heading", { name: "Pass the screen to Garrison" }).waitFor();
  await audit(page);
  await shot(page, "handover");
  await button(page, "Show the field").click();
  await selectSquad(page, /east pot/);

  await shot(page, "secrets");
  await press(page, "Oil");
  await page.keyboard.press("Escape");
  assert.match(await page.locator(".squad", { hasText: "east pot" }).innerText(), /oil/);

  await press(page, "Done");
  if (!(await page.locator(".handover").count())) await press(page, "End turn");
  await page.getByRole("heading", { name: "Pass the screen to Besiegers" }).waitFor();
  assert.equal(await page.locator(".board").count(), 0);
  await button(page, "Show the field").click();
  await page.locator(".board").waitFor();
  assert.doesNotMatch((await page.locator("main").textContent()) ?? "", /\boil\b/);
});

test("the referee overrides, and a bad value is refused in words", async (t) => {
  const name = "referee";
  const page = await open(t, await firstShot(name), { expectErrors: /status of 400/ });
  await button(page, "Battle menu").click();
  await shot(page, "menu");
  await page.getByLabel("This screen belongs to").selectOption("The referee");
  await page.getByText("Add a piece").click();
  await page.getByLabel("Kind").selectOption("catapult");
  await button(page, "Pick a place").click();
  await changing(page, async () => page.mouse.click(...(await spot(page, field, 5, 5))));
  const catapult = async () => (await screen(name)).view.pieces.find(({ kind }) => kind === "catapult");

  await selectSquad(page, /catapult/);
  await page.getByText("Set a value").click();
  await page.getByRole("combobox", { name: "What" }).selectOption("facing");
  await page.getByLabel("New value").fill("sideways");
  await button(page, "Set").click();
  await page
    .getByRole("alert")
    .getByText(/"sideways" is not an angle/)
    .waitFor();
  await audit(page);
  await shot(page, "referee");
  await page.getByLabel("New value").fill("90");
  await press(page, "Set");
  assert.equal((await catapult())?.facing, 90);
  await press(page, "Remove");
  assert.equal((await catapult())?.fallen, true);
});

test("the referee modifies a shot, rerolls its dice, and replaces them", async (t) => {
  const name = "dice";
  const page = await open(t, `${await firstShot(name)}?as=0`);
  const working = async () => (await lastEvent(name))?.steps?.map(({ text }) => text).join("\n") ?? "";
  const dice = async () => (await lastEvent(name))?.steps?.flatMap(({ dice = [] }) => dice);
  const verbs = async () => (await api(server, "log", { name })).events.map(({ command }) => command.verb);

  await selectSquad(page, /cannon/);
  await page.getByText("Modify the next roll").click();
  await page.getByLabel("Modifier").fill("-2");
  await page.getByLabel("Reason").fill("fog");
  await button(page, "Apply").click();
  await page.mouse.move(...(await spot(page, field, ...wall)));
  await page.locator(".odds", { hasText: /Hit\s*50%/ }).waitFor();
  await changing(page, async () => page.mouse.click(...(await spot(page, field, ...wall))));
  assert.match(await working(), /-2.*fog/);
  assert.equal(await page.getByText("The next order takes a modifier").count(), 0, "it is spent");
  await page.keyboard.press("Escape");

  const first = await dice();
  await press(page, "Reroll the last dice");
  assert.deepEqual((await verbs()).slice(-2), ["reroll", "fire"]);
  assert.notDeepEqual(await dice(), first);
  assert.match(await working(), /fog/, "it is the same order");

  await press(page, "Replace them");
  await audit(page);
  for (const face of ["6", "5"]) await changing(page, () => button(page.locator(".asked"), face).click());
  assert.deepEqual(await dice(), [6, 5]);
  assert.equal((await verbs()).filter((verb) => verb === "fire").length, 1);
  await page.locator(".rubble").waitFor();
});

test("a saved battle is exported, deleted and imported, and its name stays text", async (t) => {
  const name = "<img src=x onerror=alert(1)>";
  await firstShot(name);
  const { view } = await screen(name);
  const page = await open(t, `${server.url}#/battles`);
  await page.getByRole("link", { name }).waitFor();
  assert.equal(await page.locator("main img").count(), 0);
  await audit(page);
  await shot(page, "battles");

  const [file] = await Promise.all([page.waitForEvent("download"), button(page, `Export ${name}`).click()]);
  await button(page, `Delete ${name}`).click();
  await button(page, "Delete for good").click();
  await page.getByRole("link", { name }).waitFor({ state: "detached" });
  const buffer = readFileSync(await file.path());
  await chooseFile(button(page, "Import a battle"), { name: "battle.json", mimeType: "application/json", buffer });
  await page.locator(".battle").waitFor();
  assert.deepEqual((await screen(decodeURIComponent(page.url().split("/").at(-1) ?? ""))).view, view);
});
