// Times the page for `make bench`, and prints the figures as JSON:
//
//   measure.mjs start            seconds from opening the page until the prompt has answered
//   measure.mjs stop disk|site   seconds from Stop until the page is idle, in the worst of the endless programs
//   measure.mjs ELSIE PROGRAM    the page's time from Run to the end, over the command's
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { launch, linkTo, PAGE_URL, serve, SPEEDS, Tab } from "./browser.mjs";
import { ENDLESS } from "./endless.mjs";

const browser = await launch();
const SETTLING_MS = 1000; // for a new profile's processes to start, which is the browser's cost and not the page's

/** Runs in the page: enters a line as soon as there is a prompt, and notes when its answer shows. */
function askAtOnce() {
  const prompt = () => document.querySelector("[aria-label=Prompt]");
  window.answered = new Promise((resolve) => new MutationObserver((_, observer) => {
    if (!prompt()) return;
    observer.disconnect();
    const log = document.getElementById("log");
    new MutationObserver(() => log.textContent.includes("42") && resolve(performance.now())).observe(log, { childList: true });
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "print 6 * 7");
    prompt().dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    document.getElementById("enter").click();
  }).observe(document, { childList: true, subtree: true }));
}

async function start(context) {
  await context.addInitScript(askAtOnce);
  const page = await context.newPage();
  await page.waitForTimeout(SETTLING_MS);
  await page.goto(PAGE_URL);
  return await page.evaluate(() => window.answered) / 1000;
}

/** Runs in the page: presses a button, and outputs the milliseconds until the page is idle. */
function timeUntilIdle(id) {
  return new Promise((resolve) => {
    const pressed = performance.now();
    document.getElementById(id).click();
    new MutationObserver(() => document.body.dataset.activity === "idle" && resolve(performance.now() - pressed))
      .observe(document.body, { attributes: true });
  });
}

async function stop(context, url) {
  const tab = await new Tab(await context.newPage(), url).open(), times = [];
  for (const code of Object.values(ENDLESS)) {
    await tab.start(code);
    await tab.page.waitForTimeout(SETTLING_MS);
    times.push(await tab.page.evaluate(timeUntilIdle, "stop") / 1000);
  }
  return Math.max(...times);
}

async function race(context, elsie, program) {
  const tab = await new Tab(await context.newPage()).open(linkTo(readFileSync(program, "utf8"), "&seed=1"), SPEEDS.normal);
  await tab.shows(tab.log, /came from a link/);
  await tab.page.waitForTimeout(SETTLING_MS);
  const began = performance.now(), printed = execFileSync(elsie, ["--seed", "1", program], { encoding: "utf8" });
  const commands = performance.now() - began;
  const pages = await tab.page.evaluate(timeUntilIdle, "run");
  assert.equal(await tab.printed(), printed);
  return pages / commands;
}

const [what, how] = process.argv.slice(2), figures = [];
const url = how === "site" ? await serve() : PAGE_URL;
while (figures.length < (what === "start" ? 7 : 5)) {
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 } });
  figures.push(await (what === "start" ? start(context) : what === "stop" ? stop(context, url) : race(context, what, how)));
  await context.close();
}
await browser.close();
console.log(JSON.stringify(figures));
