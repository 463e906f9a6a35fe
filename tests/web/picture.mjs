// The picture: its view, its plot, hands in the world, and what is downloaded or printed of it.
import assert from "node:assert/strict";
import { eventually, SPEEDS } from "./browser.mjs";
import { pageTest } from "./harness.mjs";

const RED = [255, 0, 0];
const SPOT = 'hideturtle setpencolor "#ff0000 setpensize 20 penup setxy 60 40 pendown forward 1';

const spotOf = (tab, isSo = () => true) => eventually(async () => {
  const spot = await tab.ink(RED);
  assert.ok(spot.count > 0 && isSo(spot), JSON.stringify(spot));
  return spot;
});

async function drag({ page }, from, dx, dy) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + dx, from.y + dy, { steps: 8 });
  await page.mouse.up();
}

pageTest("the turtle is seen on its way", async (tab) => {
  await tab.write('setpencolor "#ff0000 setpensize 4 repeat 3 [forward 200 back 200 clean]');
  await tab.picture.evaluate((canvas) => {
    window.lengths = new Set();
    (function look() {
      const { data } = canvas.getContext("2d").getImageData(canvas.width / 2, 0, 1, canvas.height);
      window.lengths.add(data.filter((part, i) => i % 4 === 1 && part === 0 && data[i - 1] === 255).length);
      requestAnimationFrame(look);
    })();
  });
  await tab.press("Run");
  await tab.page.waitForFunction(() => window.lengths.size > 5);
}, { speed: SPEEDS.verySlow });

pageTest("the picture has a pixel for each of the screen's", async (tab) => {
  const { width, clientWidth } = await tab.picture.evaluate((canvas) => ({ width: canvas.width, clientWidth: canvas.clientWidth }));
  assert.equal(width, 2 * clientWidth);
}, { device: { deviceScaleFactor: 2 } });

pageTest("the view zooms, pans, fits and has a grid", async (tab) => {
  await tab.run(SPOT);
  const home = await spotOf(tab), middle = await tab.middle();
  await tab.press("Zoom in");
  const near = await spotOf(tab, ({ count }) => count > 1.7 * home.count);
  await drag(tab, { x: middle.x - 200, y: middle.y }, 0, 100);
  await spotOf(tab, ({ y }) => Math.abs(y - near.y - 100) < 16);
  await tab.press("Fit");
  await spotOf(tab, ({ x, y }) => Math.hypot(x - middle.x, y - middle.y) < 3);
  const white = (await tab.ink([255, 255, 255])).count;
  await tab.press("Grid");
  assert.ok((await tab.ink([255, 255, 255])).count < white - 500);
});

pageTest("a drawing that outgrows the view is followed, and a long one is painted whole", async (tab) => {
  await tab.run(`repeat 100000 [forward 30 right 89.9] penup setxy 3000 0 pendown setpencolor "#ff0000 setpensize 200 forward 1`);
  await spotOf(tab, ({ count }) => count > 500);
});

pageTest("a plot appears beside the picture as it grows", async (tab) => {
  await tab.start('plot "height 1 plot "height 5 ignore readchar plot "height 9');
  await tab.page.getByRole("img", { name: /height goes from 1 to 5/ }).waitFor();
  await tab.page.keyboard.press("a");
  await tab.page.getByRole("img", { name: /height goes from 1 to 9/ }).waitFor();
  assert.match((await tab.download("Download", /^Plot as numbers/)).bytes.toString(), /height[^]*9/);
});

pageTest("a light that is dragged during a run is followed", async (tab) => {
  await tab.start('addlight [0 0] hatch 1 "moth [penup jumpto [0 -150] launch [forever [face "light]]] forever [simulate 1]');
  await tab.describes(/moth is at x 0, y -150, heading 0/);
  await drag(tab, await tab.middle(), 150, 0);
  await tab.describes(/light is at x 1\d\d.*moth is at x 0, y -150, heading 3\d/);
}, { speed: SPEEDS.normal });

pageTest("a drag between runs can be undone, and a click shows what a turtle senses", async (tab) => {
  await drag(tab, await tab.middle(), 0, -100);
  await tab.describes(/turtle is at x 0, y 7\d/);
  await tab.say("undo");
  await tab.describes(/turtle is at x 0, y 0,/);
  await tab.run('addlight [30 90] ignore intensity.left "light');
  const { x, y } = await tab.middle();
  await tab.describes(/light/);
  await tab.page.mouse.click(x, y);
  await tab.describes(/turtle\.0 senses: .*left.*\d/);
});

pageTest("the mouse words follow the mouse", async (tab) => {
  await tab.start('ignore buttonp print "ready until [buttonp] [wait 1] show map "round clickpos print button');
  await tab.shows(tab.log, /ready/);
  const { x, y } = await tab.middle();
  await tab.page.mouse.click(x + 70, y + 140);
  await tab.shows(tab.log, /\[(49|5\d) -(9\d|10\d)\]\n1\n/);
});

pageTest("the picture is downloaded as PNG, SVG and CSV, and so is what a program writes", async (tab) => {
  await tab.run('addlight [70 70] setpencolor "#ff0000 forward 100 circle 20 export "mine.png');
  const png = await tab.download("Download", /^PNG/), svg = await tab.download("Download", /^SVG/);
  assert.deepEqual([png.name, png.bytes.toString("latin1", 1, 4), png.bytes.readUInt32BE(16)], ["My program.png", "PNG", 1600]);
  const alike = await tab.page.evaluate(async (urls) => {
    const [one, other] = await Promise.all(urls.map(async (src) => {
      const image = Object.assign(new Image(), { src }), context = new OffscreenCanvas(200, 200).getContext("2d");
      await image.decode();
      context.imageSmoothingQuality = "high";
      context.drawImage(image, 0, 0, 200, 200);
      return context.getImageData(0, 0, 200, 200).data;
    }));
    return { inked: one.filter((part) => part < 200).length, unlike: one.filter((part, i) => Math.abs(part - other[i]) > 90).length };
  }, [`data:image/png;base64,${png.bytes.toString("base64")}`, `data:image/svg+xml;base64,${svg.bytes.toString("base64")}`]);
  assert.ok(alike.inked > 500 && alike.unlike < alike.inked / 10, JSON.stringify(alike));
  assert.match((await tab.download("Download", /^CSV/)).bytes.toString(), /,0,100,/);
  assert.equal((await tab.download("Download mine.png")).bytes.toString("latin1", 1, 4), "PNG");
});

pageTest("printing gives one sheet, with all of her program", async (tab) => {
  for (const lines of [3, 300]) {
    await tab.run("forward 10 right 11 ; a side\n".repeat(lines));
    const pdf = (await tab.page.pdf({ format: "A4" })).toString("latin1");
    assert.deepEqual([pdf.match(/\/Type \/Page\b/g).length, pdf.includes("/Image")], [1, true]);
    assert.equal((await tab.page.locator("#sheet-code").textContent()).split("a side").length, lines + 1);
  }
});
