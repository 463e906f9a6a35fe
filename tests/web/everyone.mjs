// Screens of every size, touch, the keyboard alone, and axe-core's rules.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { eventually, require } from "./browser.mjs";
import { pageTest } from "./harness.mjs";

const AXE = readFileSync(require.resolve("axe-core/axe.min.js"), "utf8");
const BUSY = '(default "n 3 [1 9]) (default "m "a [a b]) plot "p 1 ; note\nto f :x\n  print :x\nend\nf 2 foward 1';

async function assertAccessible({ page }, where) {
  const violations = await page.evaluate(async () => (await window.axe.run({ resultTypes: ["violations"] })).violations);
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(serious.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 120)).join(", ")}`), [], where);
}

async function assertInSight(tab) {
  const { width, height } = tab.page.viewportSize();
  assert.ok(await tab.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  for (const part of [tab.picture, tab.prompt, ...["Run", "Stop", "Step", "Lessons", "Share"].map((name) => tab.button(name))]) {
    const box = await part.boundingBox();
    assert.ok(box.x >= 0 && box.x + box.width <= width && box.y + box.height <= height && box.height >= 24, `${part}`);
  }
}

const SCREENS = [[1366, 768, "light"], [1366, 768, "dark"], [820, 1180, "light"], [390, 844, "dark"]];

for (const [width, height, colorScheme] of SCREENS) {
  pageTest(`at ${width} by ${height}, ${colorScheme}, all is in sight and axe-core finds nothing serious`, async (tab) => {
    await tab.page.evaluate(AXE);
    const ground = await tab.page.evaluate(() => parseInt(getComputedStyle(document.body).backgroundColor.slice("rgb(".length)));
    assert.equal(ground < 100, colorScheme === "dark");
    await tab.run(BUSY);
    await tab.page.locator("#finding").waitFor();
    await assertAccessible(tab, "after an error");
    await assertInSight(tab);
    await tab.press("Step");
    await tab.until("held");
    await assertAccessible(tab, "stepping");
    for (const name of width === 1366 ? ["Examples", "Reference", "My work", "Download", "Share", "Lessons"] : ["Lessons"]) {
      await tab.press(name);
      await tab.page.getByRole("dialog").waitFor();
      await assertAccessible(tab, name);
      await tab.press(name === "Lessons" ? /^4 / : "Close");
    }
    await tab.press("Hint");
    await tab.shows(tab.page.locator("#lesson-reply"), /Hint/);
    await assertAccessible(tab, "a lesson");
    await assertInSight(tab);
  }, { viewport: { width, height }, colorScheme });
}

pageTest("it works by keyboard alone", async (tab) => {
  const { keyboard } = tab.page;
  const tabTo = async (locator) => {
    for (let i = 0; i < 40 && !await locator.evaluate((element) => element === document.activeElement); i++) await keyboard.press("Tab");
  };
  await tabTo(tab.program);
  await keyboard.press("Control+a");
  await keyboard.type("addfood [50 0] forever [wait 1]");
  await keyboard.press("Control+Enter");
  await tab.describes(/food is at x 50/);
  await tabTo(tab.picture);
  for (const key of ["n", "n", "Shift+ArrowUp"]) await keyboard.press(key);
  await tab.describes(/food is at x 50, y [1-9]/);
  await keyboard.press("Escape");
  await tab.until("idle");
  await tabTo(tab.prompt);
  await keyboard.type("print 3\n");
  await tab.shows(tab.log, /3\n$/);
});

pageTest("it works by touch", async (tab) => {
  const session = await tab.page.context().newCDPSession(tab.page), { x, y } = await tab.middle();
  const touch = async (from, to) => {
    const points = (part) => from.map(([dx, dy], id) => ({ id, x: x + dx + (to[id][0] - dx) * part, y: y + dy + (to[id][1] - dy) * part }));
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: points(0) });
    for (const part of [0.3, 0.6, 1]) await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: points(part) });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  await tab.write('setpencolor "#ff0000 setpensize 9 circle 30 setpencolor "black');
  await tab.button("Run").tap();
  await tab.describes(/1 shape/);
  await touch([[0, 0]], [[100, 0]]);
  await tab.describes(/turtle is at x 1\d\d/);
  const before = (await tab.ink([255, 0, 0])).count;
  await touch([[-40, 60], [-40, -60]], [[-40, 130], [-40, -130]]);
  await eventually(async () => assert.ok((await tab.ink([255, 0, 0])).count > 2 * before));
}, { viewport: { width: 390, height: 844 }, device: { hasTouch: true, isMobile: true } });
