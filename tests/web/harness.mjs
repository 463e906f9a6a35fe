// One browser for all the tests. They share a profile too, since a new one is slow, but start with
// its storage empty.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, Tab } from "./browser.mjs";

const browser = await launch(), shared = await browser.newContext();
const tally = { passed: 0, failed: 0 };
after(async () => {
  await browser.close();
  console.log(`${tally.passed} passed, ${tally.failed} failed`);
});

// All files share their storage, so any of them can empty it.
const emptier = await shared.newPage();
await emptier.goto(import.meta.url);

/**
 * `body` is given a tab, and a function that opens another. `prepare` is a script to run before the
 * page's own, and `device` holds options for a profile of the test's own.
 */
export function pageTest(name, body, { url, hash, speed, prepare, device, viewport = { width: 1366, height: 768 }, colorScheme } = {}) {
  test(name, async () => {
    const context = device ? await browser.newContext(device) : shared, tabs = [], requests = [];
    const open = async (link, notch) => {
      const page = await context.newPage();
      page.on("request", (request) => requests.push(request.url()));
      await page.setViewportSize(viewport);
      if (colorScheme) await page.emulateMedia({ colorScheme });
      if (prepare && tabs.length === 0) await page.addInitScript(prepare);
      return tabs[tabs.push(new Tab(page, url)) - 1].open(link, notch);
    };
    try {
      await emptier.evaluate(() => localStorage.clear());
      await body(await open(hash, speed), open);
      assert.deepEqual(tabs.flatMap(({ errors }) => errors), []);
      assert.deepEqual(requests.filter((each) => each !== url && !/^(?:blob:|data:|file:.*\.html)/.test(each)), []);
      tally.passed++;
    } catch (error) {
      tally.failed++;
      console.log(`${name}: the log ends ${JSON.stringify((await tabs[0]?.log.textContent())?.slice(-300))}`, tabs[0]?.errors[0] ?? "");
      throw error;
    } finally {
      for (const { page } of tabs) await page.close();
      if (device) await context.close();
    }
  });
}
