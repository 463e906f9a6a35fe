// The editor, the languages and the reference.
import assert from "node:assert/strict";
import { eventually } from "./browser.mjs";
import { pageTest } from "./harness.mjs";

const texts = (tab, selector) => tab.program.locator(selector).allTextContents();

pageTest("the editor indents, colours and matches brackets", async (tab) => {
  await tab.write("");
  await tab.page.keyboard.type('to box :size\nrepeat 4 [\nfd :size ; side\n]\nend\nprint "hi box 9 rt [1]');
  assert.equal(await tab.code(), 'to box :size\n  repeat 4 [\n    fd :size ; side\n  ]\nend\nprint "hi box 9 rt [1]');
  await eventually(async () => {
    const kinds = await Promise.all(["keyword", "title", "word", "comment", "quoted"].map((kind) => texts(tab, `.t-${kind}`)));
    assert.deepEqual(kinds, [["to", "end"], ["box"], ["repeat", "fd", "print", "rt"], ["; side"], ['"hi']]);
  });
  assert.deepEqual(await texts(tab, ".cm-matchingBracket"), ["[", "]"]);
});

pageTest("book notation is indented, checked and run", async (tab) => {
  await tab.page.getByRole("combobox", { name: "Notation" }).selectOption("book");
  await tab.write("");
  await tab.page.keyboard.type("REPEAT 2\nPRINT SQRT (9) + 1");
  assert.equal(await tab.code(), "REPEAT 2\n  PRINT SQRT (9) + 1");
  await tab.press("Run");
  await tab.shows(tab.log, /^4\n4\n$/);
  await tab.write("FOWARD 9");
  await tab.shows(tab.page.locator("#finding"), /foward/i);
});

pageTest("Tab completes built-in words and her own", async (tab) => {
  await tab.write("to zigzag\nend\n");
  for (const start of ["zigz", " setpenco"]) {
    await tab.page.keyboard.type(start);
    await tab.page.locator(".cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled)").getByText(start.trim()).first().waitFor();
    await tab.page.keyboard.press("Tab");
    await tab.page.getByRole("listbox").waitFor({ state: "detached" });
  }
  assert.match(await tab.code(), /\nzigzag setpencolor$/);
});

pageTest("help in an unfinished entry is answered, and does not join it", async (tab) => {
  await tab.type("repeat 2 [print 7");
  await tab.shows(tab.page.locator("#sign"), /^>$/);
  await tab.page.getByText("Not finished: a [").waitFor();
  await tab.type("help");
  await tab.type("undo");
  await tab.shows(tab.log, /waiting for the rest.*waiting for the rest/s);
  assert.equal(await tab.say("]"), "7\n7\n");
  await tab.shows(tab.page.locator("#sign"), /^\?$/);
});

pageTest("a word is explained under the mouse, and by F1", async (tab) => {
  await tab.write("circle");
  await tab.program.locator(".t-word").hover();
  await tab.shows(tab.page.locator(".cm-tooltip .word"), /circle radius/);
  await tab.program.press("F1");
  await tab.shows(tab.page.locator("#words .word").first(), /^circle radius/);
});

pageTest("findings are marked as she types, and an error marks its place", async (tab) => {
  await tab.write('print "é🐢\nfoward 10');
  await eventually(async () => assert.deepEqual(await texts(tab, ".cm-lintRange-error"), ["foward"]));
  await tab.shows(tab.page.locator("#finding"), /Line 2: I don't know how to foward\. Did you mean forward\?/);
  await tab.run('print "é🐢\nto go :n\n  forward :n\nend\ngo "far');
  assert.match((await texts(tab, ".failed")).join(""), /^forward/);
  await tab.shows(tab.log, /Line 3.*forward doesn't like far/);
  await tab.page.locator("#finding").waitFor({ state: "hidden" });
});

pageTest("the reference is searched, and its examples tried", async (tab) => {
  await tab.press("Reference", "vehicles");
  await tab.shows(tab.page.locator("#words"), /wire/);
  await tab.page.getByRole("searchbox").fill("square root");
  await tab.button("Try it").first().click();
  await tab.prompt.press("Enter");
  await tab.shows(tab.log, /\? print sqrt .*\d\n$/);
});

pageTest("the menu gives her language's words, and a program's first line sets it", async (tab) => {
  const menu = tab.page.getByRole("combobox", { name: "Language" });
  await menu.selectOption({ label: "Français" });
  await tab.run("pour carré :côté\n  répète 4 [av :côté td 90]\nfin\ncarré 50");
  await tab.describes(/4 lines/);
  await eventually(async () => assert.deepEqual(await texts(tab, ".t-keyword"), ["pour", "fin"]));
  assert.match((await tab.download("Download", /^Program/)).bytes.toString(), /^; language: fr\npour/);
  await tab.run("; language: es\navanza 70");
  await tab.describes(/y 70/);
  assert.equal(await menu.inputValue(), "es");
});

pageTest("her text stays text, and the page may not use the network", async (tab) => {
  const markup = "<img src=x onerror=alert(1)>";
  await tab.page.getByRole("textbox", { name: "Name" }).fill(markup);
  await tab.run(`(default "|${markup}| "a [a |${markup}|]) print "|${markup}| label "|${markup}| |${markup}|`);
  assert.equal(await tab.printed(), `${markup}\n`);
  const svg = (await tab.download("Download", /^SVG/)).bytes.toString();
  const parsed = await tab.page.evaluate((text) =>
    new DOMParser().parseFromString(text, "image/svg+xml").querySelector("text").textContent, svg);
  assert.equal(parsed, markup);
  await tab.press("My work");
  assert.equal(await tab.page.locator("img[src]").count(), 0);
  const policy = await tab.page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  assert.match(policy, /^default-src 'none';/);
  assert.deepEqual(policy.split(/;? /).filter((word) => !/^(?:[a-z]+-(?:src|uri|action)|'[^']+'|blob:|data:)$/.test(word)), []);
});
