// Her work: kept in the browser, in files and in links.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { eventually, linkTo, ROOT } from "./browser.mjs";
import { pageTest } from "./harness.mjs";

const sample = (name) => readFileSync(`${ROOT}tests/formats/${name}`, "utf8");
const has = (tab, code) => eventually(async () => assert.equal(await tab.code(), code));

async function rename(tab, name) {
  await tab.page.getByRole("textbox", { name: "Name" }).fill(name);
  await tab.page.keyboard.press("Tab");
}

pageTest("named programs, procedures and history outlast a reload", async (tab) => {
  await tab.write("print 1");
  await rename(tab, "First");
  await tab.say("to mine\noutput 9\nend");
  await tab.press("My work", "New");
  await tab.write("print 2");
  await tab.reload();
  await has(tab, "print 2");
  await tab.press("My work", /^First/);
  await has(tab, "print 1");
  await tab.prompt.press("ArrowUp");
  await tab.shows(tab.prompt, /output 9/);
  assert.equal(await tab.say("print mine"), "9\n");
  assert.equal(await tab.say('load "|My program.logo|'), "2\n");
  await tab.press("My work", "Delete First", "Delete");
  await has(tab, "print 2");
  assert.equal(await tab.page.locator("#program-list li").count(), 1);
});

pageTest("two tabs lose nothing of each other's", async (one, open) => {
  await one.write("print 1");
  const other = await open();
  await has(other, "print 1");
  await other.write("print 12");
  await has(one, "print 12");
  await one.say("to a\noutput 1\nend");
  await other.say("to b\noutput 2\nend");
  await other.press("My work", "New");
  await other.write("print 3");
  await one.write("print a + b");
  for (const tab of [one, other]) await tab.reload();
  await has(other, "print 3");
  await one.press("Run");
  await one.shows(one.log, /^3\n$/);
});

pageTest("storage that is refused is told of, and her work offered", async (tab) => {
  await tab.shows(tab.page.getByRole("alert"), /will not let Elsie keep/);
  assert.equal(await tab.run("print 5"), "5\n");
  assert.equal((await tab.download("Download my program")).bytes.toString(), "print 5");
}, { prepare: () => {
  Object.defineProperty(window, "localStorage", { get() { throw new DOMException("refused", "SecurityError"); } });
} });

pageTest("storage that is full is told of, until there is room", async (tab) => {
  await tab.page.evaluate(() => {
    for (let size = 1 << 23, key = 0; size > 0;) {
      try {
        localStorage.setItem(`other${key++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await tab.write("print 6");
  await tab.shows(tab.page.getByRole("alert"), /is full/);
  await tab.page.evaluate(() => localStorage.clear());
  await tab.write("print 67");
  await tab.page.locator("#warning").waitFor({ state: "hidden" });
  await tab.reload();
  await has(tab, "print 67");
});

pageTest("the stored work's sample opens, and what cannot be read is left alone", async (tab) => {
  const strange = { "elsie/program/later": '{"format":99}', "elsie/program/torn": '{"format":1,"na' };
  const stored = Object.entries(JSON.parse(sample("page-work-1.json"))).map(([key, value]) => [key, JSON.stringify(value)]);
  await tab.page.evaluate((entries) => Object.assign(localStorage, entries), { ...Object.fromEntries(stored), ...strange });
  await tab.reload();
  await tab.press("Run");
  await tab.describes(/4 lines, 70 steps wide/);
  await tab.press("Lessons");
  await tab.page.getByRole("img", { name: /^1 of \d+ steps done, 1 skipped/ }).waitFor();
  assert.deepEqual(await tab.page.evaluate((keys) => keys.map((key) => localStorage[key]), Object.keys(strange)), Object.values(strange));
});

pageTest("a file opens however it was saved, and comes back as it went in", async (tab) => {
  const code = 'print "café\nforward 5\n', windows = code.replaceAll("\n", "\r\n");
  const saved = [code, `\ufeff${windows}`, Buffer.from(`\ufeff${windows}`, "utf16le"), Buffer.from(windows, "latin1")];
  for (const [i, bytes] of saved.entries()) {
    await tab.openFile(`file${i}.logo`, bytes);
    await eventually(async () => assert.match(await tab.page.title(), RegExp(`^file${i}`)));
    const back = await tab.download("Download", /^Program/);
    assert.deepEqual([back.name, back.bytes.toString()], [`file${i}.logo`, code]);
  }
  await tab.openFile("photo.logo", Buffer.from([0x89, 0x50, 0, 0, 0, 1, 2, 0]));
  await tab.shows(tab.log, /I can't read photo\.logo/);
  await tab.openFile("book.tg", "PRINT SQRT (9) + 1");
  await has(tab, "PRINT SQRT (9) + 1");
  await tab.press("Run");
  await tab.shows(tab.log, /^4\n$/);
});

pageTest("a link neither runs unasked nor replaces her work", async (tab, open) => {
  await tab.write("print 1");
  const linked = await open(linkTo('print "é forward 1+2').replace("%2B", "+"));
  await has(linked, 'print "é forward 1+2');
  await linked.say("print ycor");
  assert.equal(await linked.printed(), "0\n");
  await linked.write("print 8");
  await tab.reload();
  await has(tab, "print 1");
  await linked.reload();
  await has(linked, "print 8");
});

pageTest("Share makes a short link that carries the seed and the sliders", async (tab, open) => {
  const code = `(default "n 1 [0 9]) (print :n random 1e9)\n${"; the same again and again\n".repeat(200)}`;
  await tab.run(code);
  await tab.page.getByRole("slider", { name: "n", exact: true }).fill("4");
  await tab.shows(tab.log, /^4 /);
  await tab.press("Share");
  await tab.button("Copy").waitFor();
  const { hash } = new URL(await tab.page.getByRole("textbox", { name: "Link" }).inputValue()), friend = await open(hash);
  assert.ok(hash.length < 300);
  await friend.button(/^Seed/).waitFor();
  await friend.press("Run");
  await friend.until("idle");
  assert.equal(await friend.printed(), await tab.printed());
});

pageTest("the links' samples open, and a damaged link says so", async (tab) => {
  for (const line of sample("page-links-1.txt").trim().split("\n")) {
    const [hash, printed] = line.split("\t");
    await tab.page.evaluate((link) => { location.hash = link; }, hash);
    await tab.shows(tab.log, /came from a link/);
    await tab.press("Run");
    await eventually(async () => assert.equal(await tab.printed(), `${printed}\n`));
  }
  const faults = [["#code=50%", /must be written as %25/], ["#z=eJwr", /only part/],
    ["#v=2&z=a", /newer Elsie/], ["#example=no", /not have/]];
  for (const [hash, message] of faults) {
    await tab.page.evaluate((link) => { location.hash = link; }, hash);
    await tab.shows(tab.log, message);
  }
});
