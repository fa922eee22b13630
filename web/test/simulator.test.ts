import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { before, test } from "node:test";
import type { Page } from "playwright-core";
import { audit, desktop, open, phone, Server, shot } from "./harness";
import { api, button, chooseFile, yamlFile } from "./play";

let server: Server;
before(async () => {
  server = await Server.start();
});

const scenario = "ravens-gate";
const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });

async function simulate(page: Page, battles: number): Promise<void> {
  await page.getByLabel("Battles", { exact: true }).fill(String(battles));
  await page.getByRole("button", { name: "Simulate" }).click();
}

async function finished(page: Page, battles: number): Promise<void> {
  await page.getByText(new RegExp(`^${battles} battles`)).waitFor();
  await page.getByRole("progressbar").waitFor({ state: "detached" });
}

for (const [name, device] of Object.entries({ desktop, phone: { ...phone, colorScheme: "dark" as const } })) {
  test(`a scenario is simulated, survives a reload, and one battle is replayed: ${name}`, async (t) => {
    const page = await open(t, `${server.url}#/simulator/${scenario}`, device);
    await page.getByRole("heading", { name: /Ravensgate/ }).waitFor();
    await shot(page, `simulator-start-${name}`);
    await simulate(page, 100);
    await finished(page, 100);
    const [report] = (await api(server, "simulate", { scenario, battles: 100, seed: 1 })).reports;
    const [side, ending] = [report?.sides[0], report?.endings[0]];
    assert(side && ending);
    await page.reload();
    await finished(page, 100);
    await region(page, "Who wins")
      .getByText(new RegExp(`${side.name} ${side.wins}(\\.0)?%`))
      .waitFor();
    await page.getByRole("img", { name: "A map of where figures fell" }).waitFor();
    await audit(page);
    await shot(page, `simulator-${name}`);

    await page.getByRole("button", { name: "Watch one" }).first().click();
    await page.waitForURL(/#\/battle\//);
    const saved = decodeURIComponent(page.url().split("/").at(-1) ?? "");
    const { view } = await api(server, "screen", { name: saved });
    assert.equal(view.winner ?? "", ending.winner);
  });
}

test("a long run shows its progress, and stops with what it has", async (t) => {
  const page = await open(t, `${server.url}#/simulator/${scenario}`);
  await simulate(page, 1_000_000);
  await region(page, "Who wins").waitFor();
  await page.getByText(/^[1-9][\d,]* of 1,000,000$/).waitFor();
  await page.getByRole("button", { name: "Stop" }).click();
  await page.getByText(/Stopped after [1-9]/).waitFor();
  assert(await region(page, "Who wins").isVisible());
});

test("a setting is swept, compared and balanced, and a bad value is refused", async (t) => {
  const page = await open(t, `${server.url}#/simulator/${scenario}`, { expectErrors: /status of 4\d\d/ });
  const study = async (kind: string, values: string) => {
    await page.getByRole("button", { name: kind }).click();
    await page.getByRole("combobox", { name: /^Setting/ }).selectOption("limit.rounds");
    await page.getByRole("textbox", { name: /^(Values|New value)/ }).fill(values);
    await simulate(page, 40);
  };
  await study("Sweep", "2 to 20 by 6");
  await finished(page, 40);
  await page.getByRole("row", { name: /^2 0% 100%/ }).waitFor();
  await page.getByRole("radio", { name: "14" }).check();
  await page.getByRole("heading", { name: "Who wins at 14" }).waitFor();
  await audit(page);
  await shot(page, "simulator-sweep");

  await study("Compare", "2");
  await page.getByText("The change hurts Margrave").waitFor();
  await shot(page, "simulator-versus");
  await study("Balance", "2..20");
  await page.getByText(/The most even is \d+|The fight tips between \d+/).waitFor();
  await study("Sweep", "9..3");
  await page.getByRole("alert").getByText("must run upward").waitFor();
});

test("a balance goes over the budget, finds its own range, and varies lone figures", async (t) => {
  const page = await open(t, `${server.url}#/simulator/redbrick-castle`);
  const balance = async (label: string, values: string) => {
    await page.getByRole("button", { name: "Balance" }).click();
    await page.getByRole("combobox", { name: /^Setting/ }).selectOption({ label });
    await page.getByRole("textbox", { name: /^Values/ }).fill(values);
    await simulate(page, 60);
  };
  await balance("champion count, in all (1)", "29-30");
  await page.getByText(/Every value from 29 to 30 favours Besiegers.*over the budget of 600/).waitFor();
  await balance("rounds (16)", "");
  await page.getByText(/The most even is \d+/).waitFor();
  await audit(page);
  await shot(page, "simulator-balance");
});

test("a switch can be swept, but is not offered for a balance", async (t) => {
  const page = await open(t, `${server.url}#/simulator/redbrick-castle`);
  const mounted = page.locator("option", { hasText: "soldier.mounted" });
  await page.getByRole("button", { name: "Sweep" }).click();
  await mounted.waitFor({ state: "attached" });
  await page.getByRole("button", { name: "Balance" }).click();
  await page.getByText("Search for the value").waitFor();
  assert.equal(await mounted.count(), 0);
});

test("a club's own file is simulated", async (t) => {
  const page = await open(t, `${server.url}#/simulator`);
  const text = readFileSync(new URL(`../../scenario/bundled/massed/${scenario}.yaml`, import.meta.url), "utf8");
  await chooseFile(button(page, "File").first(), yamlFile(text.replaceAll("Margrave", "Duchess")));
  await page.getByLabel("Level for Duchess").selectOption("easy");
  await simulate(page, 30);
  await finished(page, 30);
  await region(page, "Who wins")
    .getByText(/^Duchess \d/)
    .waitFor();
});

test("a siege with no way in gets no verdict, and says why", async (t) => {
  const page = await open(t, `${server.url}#/simulator`, phone);
  const text = `title: The blank wall
ruleset: massed
field: {width: 60, depth: 60}
limit: {rounds: 20, winner: Town}
walls: [{name: curtain, kind: stone, side: Town, from: [0, 30], to: [60, 30]}]
zones: [{name: the square, at: [30, 45], radius: 4}]
sides:
  - {name: Host, objectives: [{hold: the square}], pieces: [{kind: infantry, count: 12, at: [30, 10]}]}
  - {name: Town, pieces: [{kind: levy, at: [2, 58]}]}
`;
  await chooseFile(button(page, "File").first(), yamlFile(text));
  await page.getByLabel("Level for Host").waitFor();
  await simulate(page, 10);
  await page.getByText("No verdict: 10 of 10 battles stalled").waitFor();
  await region(page, "Who wins")
    .getByText(/nothing that it has can break or climb curtain/)
    .waitFor();
  await audit(page);
  await shot(page, "simulator-stalled");
});

test("choosing another scenario keeps what the form asks, but for what named a part of the last", async (t) => {
  const page = await open(t, `${server.url}#/simulator/${scenario}`);
  const [setting, values] = [page.getByRole("combobox", { name: /^Setting/ }), page.getByLabel(/^Values/)];
  const choose = async (name: string, title: RegExp) => {
    await page.getByRole("combobox", { name: /^Scenario/ }).selectOption(name);
    await page.getByRole("heading", { name: title }).waitFor();
  };
  await page.getByLabel("Battles", { exact: true }).fill("30");
  await page.getByLabel("Seed").fill("9");
  await page.getByLabel("Level for Margrave").selectOption("easy");
  await page.getByRole("button", { name: "Sweep" }).click();
  await setting.selectOption("limit.rounds");
  await values.fill("12, 16");
  await choose("redbrick-castle", /Redbrick/);
  assert.equal(await page.getByLabel("Battles", { exact: true }).inputValue(), "30");
  assert.equal(await page.getByLabel("Seed").inputValue(), "9");
  assert.equal(await page.getByLabel("Level for Besiegers").inputValue(), "easy");
  assert.deepEqual([await setting.inputValue(), await values.inputValue()], ["limit.rounds", "12, 16"]);
  await shot(page, "simulator-kept");

  await setting.selectOption({ label: "champion count, in all (1)" });
  await choose(scenario, /Ravensgate/);
  assert.deepEqual([await setting.inputValue(), await values.inputValue()], ["", ""]);
});

test("shares that end in a half still add up to 100%", async (t) => {
  let seed = 1;
  const wins = async () => (await api(server, "simulate", { scenario, battles: 8, seed })).reports[0]?.sides[0]?.wins;
  while (((await wins()) ?? 0) % 2 === 0) seed++;
  const page = await open(t, `${server.url}#/simulator/${scenario}?battles=8&seed=${seed}`);
  await finished(page, 8);
  for (const shares of [".who-wins li b", ".endings li > b"]) {
    const texts = await page.locator(shares).allInnerTexts();
    const total = texts.reduce((sum, text) => sum + Number(/([\d.]+)%/.exec(text)?.[1]), 0);
    assert.equal(total, 100, texts.join());
  }
  await shot(page, "simulator-halves");
});
