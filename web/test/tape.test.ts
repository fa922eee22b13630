import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import type { Page } from "playwright-core";
import { audit, open, phone, Server, shot } from "./harness";
import { api, button, changing, chooseFile, goTo, holdBack, muster, settled, yamlFile } from "./play";
import { claimVictory, type Ruleset, setUp, shoot, sieges } from "./siege";
import { Thumb } from "./thumb";

const server = await Server.start();
const templates = (t: TestContext, device = {}) => open(t, `${server.url}#/tape`, { ...phone, ...device });
const shows = (page: Page, where: string, text: string | RegExp) =>
  page.locator(where, { hasText: text }).first().waitFor();

for (const [i, ruleset] of (Object.keys(sieges) as Ruleset[]).entries()) {
  test(`a ${ruleset} siege is played with a tape and typed dice, and a repeated shot takes at most 4 taps`, async (t) => {
    const page = await templates(t, { colorScheme: i % 2 ? "dark" : "light" });
    const thumb = await setUp(page, ruleset);
    const first = await shoot(thumb, ruleset, true);
    await shows(page, ".dock", sieges[ruleset].told);
    const repeated = await shoot(thumb, ruleset, false);
    await shows(page, ".forces", sieges[ruleset].shown);
    t.diagnostic(`${ruleset}: the first shot took ${first} taps, and the next ${repeated}`);
    assert(repeated <= 4, `the repeated shot took ${repeated} taps`);
    await audit(page);
    await shot(page, `tape-${ruleset}`);
    await claimVictory(thumb);
  });
}

test("an ordinary round of a 30-figure siege takes at most 25 taps", async (t) => {
  const page = await templates(t);
  const thumb = await setUp(page, "bricks");
  const able = (await page.locator(".colours").allInnerTexts()).map((text) => Number(/(\d+) able/.exec(text)?.[1]));
  assert.deepEqual(able, [19, 11]);
  thumb.table.unshift([/How far is it from (bowmen|archers)/, "9"]);
  await thumb.order("cannon", "front wall#4");
  await thumb.order("bowmen", "Archers");
  await thumb.order("archers", "Soldiers");
  await thumb.endRound();

  // Both sides' bows shoot again and the cannon's crew reloads; the catapult and the ram get their first orders.
  const taps = await thumb.count(async () => {
    await thumb.again("bowmen");
    await thumb.again("archers");
    thumb.dice = [6, 5];
    await thumb.order("catapult", "front wall#12");
    await thumb.order("ram", "Gate");
    await shot(page, "tape-round");
    await thumb.endRound();
  });
  await shows(page, "h1", "Round 3");
  t.diagnostic(`the round took ${taps} taps`);
  assert(taps <= 25, `the round took ${taps} taps`);
});

/** Who shoots at what in an ordinary round, besides the engine of each siege. */
const volleys = {
  massed: { bowmen: ["Archers"], archers: ["Ladder-party"], ram: ["Gate"] },
  muzzle: { "battery-2": ["Garrison-gunners"], "heavy-gun": ["Infantry"] },
  percentile: { archers: ["Shoot", "Soldiers"], ballista: ["Soldiers"], ram: ["Gate"] },
};

for (const [ruleset, orders] of Object.entries(volleys) as [Ruleset, Record<string, string[]>][]) {
  test(`the next rounds of a ${ruleset} siege take at most 25 taps each`, async (t) => {
    const thumb = await setUp(await templates(t), ruleset);
    const { engine, aim } = sieges[ruleset];
    const all = Object.entries({ [engine]: aim, ...orders });
    thumb.table.unshift([/Who is within/, "1 infantry"], [/How far is it from archers to soldiers/, "40"]);
    for (const [unit, names] of all) await thumb.order(unit, ...names);
    await thumb.endRound();
    for (const round of [2, 3]) {
      const taps = await thumb.count(async () => {
        for (const [unit] of all) if (await thumb.line(unit).locator(".again").isVisible()) await thumb.again(unit);
        await thumb.endRound();
      });
      t.diagnostic(`round ${round} took ${taps} taps`);
      assert(taps <= 25, `round ${round} took ${taps} taps`);
    }
    await shot(thumb.page, `tape-${ruleset}-rounds`);
  });
}

test("a repeated shot takes at most 4 taps when two more squads are in its blast", async (t) => {
  const thumb = await setUp(await templates(t), "muzzle");
  await shoot(thumb, "muzzle", true);
  thumb.table.unshift([/Who is within/, "2 garrison", "1 garrison-gunners", "1 cavalry"]);
  assert.equal(await shoot(thumb, "muzzle", false), 4);
  await shows(thumb.page, ".to-do", "Take off 1 of cavalry");
  await shows(thumb.page, ".forces", "Garrison ×4");
});

test("a repeated shot shows its chance, and takes at most 4 taps if it scatters", async (t) => {
  const thumb = await setUp(await templates(t), "bricks");
  await shoot(thumb, "bricks", true);
  while (!(await thumb.line("cannon").locator(".again").isVisible())) await thumb.endRound();
  await shows(thumb.page, "[data-unit=cannon] .again", /\d% to hit/);
  thumb.dice = [1, 2, 2, 6]; // a miss, 2" long and 2" right, which still strikes the wall
  const taps = await thumb.count(() => thumb.again("cannon"));
  await shows(thumb.page, ".to-do", "Lower front wall#5 to 6 bricks high");
  t.diagnostic(`the scattered shot took ${taps} taps`);
  assert(taps <= 4, `the scattered shot took ${taps} taps`);
});

test("the table is entered as built, and siege only asks for no initiative", async (t) => {
  const page = await templates(t);
  const thumb = await setUp(page, "bricks", async (thumb) => {
    await thumb.tap(button(page, "Bricks: less"));
    await thumb.tap(button(page, "catapult: less"));
    await page.getByRole("textbox", { name: "guards" }).fill("12");
    await page.getByRole("region", { name: "Defenders" }).getByLabel("Add models").selectOption("cannon");
    await thumb.tap(button(page, "Siege only"));
    await page.getByRole("button", { name: "Siege only", pressed: true }).waitFor();
    await audit(page);
    await page.reload();
  });
  await shows(page, ".rampart", "9 bricks high");
  await shows(page, "[data-unit=guards]", "×12");
  await thumb.line("cannon B").waitFor();
  assert.equal(await thumb.line("catapult").count(), 0);
  await thumb.send(button(page, "End the round"));
  await shows(page, ".last-result", "The table keeps its own initiative");
});

test("whatever the form offers can be added as it comes", async (t) => {
  const page = await templates(t);
  for (const ruleset of Object.keys(sieges) as Ruleset[]) {
    await goTo(page, "#/tape");
    await setUp(page, ruleset, async () => {
      await button(page, "Castellan rolls").tap();
      for (const label of ["Add a wall", "Add models"]) {
        const list = page.getByLabel(label).first();
        for (let index = 1; index < (await list.locator("option").count()); index++) await list.selectOption({ index });
      }
      await page.locator("summary", { hasText: "and more" }).last().tap();
      await page.getByLabel("Add a door").last().selectOption({ index: 1 });
      await page.locator(".models [aria-expanded]").last().tap();
      await settled(page);
      assert.deepEqual(await page.getByRole("alert").allInnerTexts(), [], ruleset);
    });
  }
});

test("ships added to the form take a crew, and the sheet follows boarders", async (t) => {
  const page = await templates(t);
  const thumb = await setUp(page, "percentile", async () => {
    await page.getByLabel("Add models").first().selectOption("galley");
    await page.getByLabel("Add models").last().selectOption("cog");
    await button(page, /^Soldiers/).tap();
    await page.getByLabel("Stands on").selectOption("galley");
  });
  await shows(page, "[data-unit=soldiers]", "aboard galley");
  thumb.table.unshift([/touching|within/, "Yes"]);
  await thumb.order("soldiers", "Board", "Cog");
  await shows(page, ".to-do", "Put soldiers aboard cog");
});

test("a party and house rules join the table", async (t) => {
  const page = await templates(t);
  const files = {
    "House rules": "ruleset: bricks\ntitle: Club\nrules: {bricks.siege-weapons: {cannon: {wall-damage: 3}}}",
    Party: "party: Guests\nruleset: bricks\nmembers: [{name: champion, with: {combat: 2}}]",
  };
  const thumb = await setUp(page, "bricks", async () => {
    await page.getByText("Names, rounds, house rules and party").tap();
    for (const [label, text] of Object.entries(files)) {
      const choice = page.locator(".club-choice", { hasText: label });
      await chooseFile(button(choice, "File"), yamlFile(text));
      await choice.locator("option:checked", { hasText: /Club|Guests/ }).waitFor({ state: "attached" });
    }
    await button(page.getByRole("group", { name: "The party joins" }), "Defenders").tap();
  });
  await page.getByRole("region", { name: "Defenders" }).getByText("Champion").waitFor();
  await shoot(thumb, "bricks", true);
  await shows(page, ".to-do", "#4 to 5 bricks high");
});

test("heights and losses are corrected, and modifiers and handicaps are logged", async (t) => {
  const page = await templates(t);
  const thumb = await setUp(page, "bricks");
  await page.locator(".rampart").tap();
  for (const name of ["front wall#2", "Correct its height", "6"]) await button(thumb.drawer, name).tap();
  await shot(page, "tape-height");
  await thumb.send(button(thumb.drawer, "Enter"));
  await shows(page, ".rampart", "#2: 6 bricks high");

  await thumb.line("guards").tap();
  await thumb.drawer.getByText("Take off, or correct").tap();
  await button(thumb.drawer, "How many to correct: more").tap();
  await audit(page);
  await shot(page, "tape-losses");
  await thumb.send(button(thumb.drawer, "Take 2 off"));
  await shows(page, ".to-do", "Take off 2 of guards");

  await button(page, /^Attackers/).tap();
  await button(thumb.drawer, "−1").tap();
  await thumb.drawer.getByLabel("Why").fill("rain");
  await shot(page, "tape-side");
  await thumb.send(button(thumb.drawer, "Set the handicap"));
  thumb.dice = [6, 5];
  await thumb.order("cannon", "± Modifier", "+1", "+1", "front wall#4");
  await shows(page, ".log", /is -1.*\+2 to this roll.*-1 on every test: rain/s);
});

test("a half-finished shot survives a reload and a restart, and slips are taken back", async (t) => {
  const page = await templates(t, { expectErrors: /Failed to load resource/ });
  const thumb = await setUp(page, "bricks");
  await thumb.start("cannon", "front wall#4");
  await thumb.finish(/for the attack/);
  await thumb.send(button(thumb.question, "1"));
  await thumb.send(button(page, "Take back"));
  await thumb.send(button(thumb.question, "6"));
  await page.reload();
  await shows(page, ".asked", "damage to the wall");
  await audit(page);

  await server.stop();
  await shows(page, ".notice", "Out of touch");
  await server.listen();
  await page.locator(".notice").waitFor({ state: "detached" });
  thumb.dice = [4];
  await thumb.finish();
  await shows(page, ".to-do", "#4 to 8 bricks high");

  await thumb.send(button(page, "Wrong dice?"));
  await shows(page, ".asked", "for the attack");
  thumb.dice = [6, 6];
  await thumb.finish();
  await shows(page, ".to-do", "#4 to 6 bricks high");
});

test("the next question is not shown until it can be answered", async (t) => {
  const name = "slow reply";
  const players = [{ realDice: true }, { realDice: true }];
  const page = await open(t, await muster(server, name, { scenario: "ravens-gate", players, begin: true }), phone);
  const witness = await open(t, page.url(), phone);
  const revision = (page: Page) => page.locator(".battle").getAttribute("data-revision");
  const before = await revision(page);
  const release = await holdBack(page, "answer");
  await changing(witness, () => button(page, "Roll for me").tap());
  assert.equal(await revision(page), before);
  await changing(page, async () => release());
});

test("a battle on a map takes real dice on the same pad, or rolls one", async (t) => {
  const players = [{ realDice: true }, { realDice: true }];
  const page = await open(t, await muster(server, "mapped", { scenario: "ravens-gate", players, begin: true }), phone);
  const thumb = new Thumb(page);
  await thumb.question.waitFor();
  await audit(page);
  await shot(page, "tape-mapped");
  await thumb.send(button(thumb.question, "7"));
  await changing(page, () => button(page, "Roll for me").tap());
  await thumb.finish();
  const { events } = await api(server, "log", { name: "mapped" });
  assert.deepEqual(events[0]?.answers?.slice(0, 2), ["7", "roll"]);
});

test("an engine is offered its last target only once it has one, and a refused claim can be dropped", async (t) => {
  const page = await templates(t, { expectErrors: /status of 422/ });
  const thumb = await setUp(page, "percentile");
  const last = button(thumb.drawer, "Its last target");
  await thumb.tap(thumb.line("mangonel").locator(".sheet-line"));
  await button(thumb.drawer, "A place on the table").waitFor();
  await shot(page, "tape-no-last-target");
  assert.equal(await last.count(), 0);
  await page.keyboard.press("Escape");

  await thumb.tap(button(page, /^Attackers/));
  await thumb.send(button(thumb.drawer, /^Claim: hold/));
  await thumb.tap(button(thumb.question, "No"));
  await page.getByRole("alert").getByText("must first get in").waitFor();
  await shot(page, "tape-claim-refused");
  await thumb.send(button(page, "Drop this order"));
  assert.equal(await thumb.question.count(), 0);
  await page.keyboard.press("Escape");

  await shoot(thumb, "percentile", true);
  await thumb.tap(thumb.line("mangonel").locator(".sheet-line"));
  await last.waitFor();
});
