// Every case of tests/logo, and every example, run in the page.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { linkTo, ROOT } from "./browser.mjs";
import { pageTest } from "./harness.mjs";

const programsIn = (folder) => readdirSync(ROOT + folder, { recursive: true }).filter((path) => /\.(logo|tg)$/.test(path)).sort();

/** Follows the link and presses Run. A program that waits for keys, or goes on for too long, is stopped. */
function outcomeOf(tab, hash, mostMs) {
  return tab.page.evaluate(async ([link, most]) => {
    const log = document.getElementById("log"), activity = () => document.body.dataset.activity;
    const until = (isSo) => new Promise((resolve) => {
      const timer = setInterval(() => isSo() && resolve(clearInterval(timer)), 1);
    });
    log.replaceChildren();
    location.hash = link;
    await until(() => log.textContent.includes("came from a link"));
    document.getElementById("run").click();
    const end = performance.now() + most;
    await until(() => activity() !== "running" || performance.now() > end);
    const isStopped = activity() !== "idle";
    if (isStopped) document.getElementById("stop").click();
    await until(() => activity() === "idle");
    const textOf = (selector) => [...log.querySelectorAll(selector)].map((each) => each.textContent).join("");
    return { isStopped, printed: textOf(".output"), mistake: textOf(".mistake"), notes: textOf(".note") };
  }, [hash, mostMs]);
}

function isRoughly(got, wanted) {
  const [ours, theirs] = [got, wanted].map((text) => text.split(/([ \n])/));
  return ours.length === theirs.length && ours.every((word, i) => word === theirs[i] || Math.abs(word - theirs[i]) <= 0.001);
}

/** The command starts a message with file:line:column, and puts carets under the place. */
const isTerminals = (line) => /^\S*:\d+:|^\S+\.(logo|tg)\b|^\s*\^+$/.test(line);

function faultOf(path, { printed, mistake, notes, isStopped }) {
  const stem = `${ROOT}tests/logo/${path.replace(/\.\w+$/, "")}`;
  if (isStopped) return "it did not end";
  if (existsSync(`${stem}.out`)) {
    const wanted = readFileSync(`${stem}.out`, "utf8");
    const isRight = printed === wanted || (/^(world|book|ecology)/.test(path) && isRoughly(printed, wanted));
    return isRight && !mistake ? undefined : `it printed ${JSON.stringify(printed)} ${mistake}`;
  }
  const lines = readFileSync(`${stem}.err`, "utf8").toLowerCase().split("\n").filter((line) => !isTerminals(line));
  const isRight = mistake && lines.every((line) => (mistake + notes).toLowerCase().includes(line.trim()));
  return isRight ? undefined : `its message was ${JSON.stringify(mistake)}`;
}

pageTest("the cases of tests/logo", async (tab) => {
  const faults = [], cases = programsIn("tests/logo");
  assert.ok(cases.length > 250);
  for (const path of cases) {
    const code = readFileSync(`${ROOT}tests/logo/${path}`, "utf8"), flags = /^; flags:(.*)/.exec(code)?.[1] ?? "";
    if (flags.includes("--check")) continue;
    const fields = [["seed", /--seed (\d+)/.exec(flags)?.[1]], ["language", /--language (\w+)/.exec(flags)?.[1]],
      ["notation", path.endsWith(".tg") && "book"], ["name", encodeURIComponent(path)]];
    const link = linkTo(code, fields.map(([key, value]) => value ? `&${key}=${value}` : "").join(""));
    const fault = faultOf(path, await outcomeOf(tab, link, 60_000));
    if (fault) faults.push(`${path}: ${fault}`);
  }
  assert.deepEqual(faults, []);
}, { viewport: { width: 800, height: 400 } });

pageTest("every example draws, with no mistake", async (tab) => {
  const examples = programsIn("examples").filter((path) => !path.startsWith("lessons/"));
  assert.ok(examples.length > 60);
  for (const path of examples) {
    const { mistake } = await outcomeOf(tab, `#example=${/([^/]+)\.\w+$/.exec(path)[1]}&seed=1`, 2500);
    assert.equal(mistake, "", path);
    await tab.describes(/a drawing of|There are|The (?!turtle)\S+ is at/);
    const offers = readFileSync(`${ROOT}examples/${path}`, "utf8").match(/^\(default .*\]\)|^DEFAULT .*, \[.*\]\)/gm) ?? [];
    assert.equal(await tab.page.locator(".setting").count(), offers.length, path);
  }
}, { viewport: { width: 800, height: 400 } });

pageTest("the gallery paints its pictures, and runs the one that is chosen", async (tab) => {
  await tab.press("Examples");
  const card = tab.button(/^hilbert/);
  await tab.page.waitForFunction((canvas) => canvas.width > 1 && canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height)
    .data.some((part) => part < 100), await card.locator("canvas").elementHandle());
  await card.click();
  await tab.describes(/1023 lines/);
  assert.doesNotMatch(await tab.code(), /-D/);
});
