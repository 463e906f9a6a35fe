// The course, and a teacher's own lesson.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { eventually, ROOT } from "./browser.mjs";
import { pageTest } from "./harness.mjs";

const LESSONS = readdirSync(`${ROOT}examples/lessons`).filter((name) => name.endsWith(".lesson"));
const OWN = readFileSync(`${ROOT}tests/formats/lesson-1.lesson`, "utf8");
const ANY_DRAWING = "repeat 12 [repeat 5 [forward 50 right 144] right 30]";

const card = (tab) => tab.page.getByRole("region", { name: "Lesson" });
const reply = (tab) => tab.page.locator("#lesson-reply");

/** Asks for the answer, enters it, and goes on. */
async function answerStep(tab) {
  const next = tab.page.locator("#lesson-next");
  if (await next.isHidden()) {
    await tab.page.locator("[data-request=answer]").click();
    await tab.shows(reply(tab), /One way|no set answer/);
    const [answer = ANY_DRAWING] = await reply(tab).locator("pre").allTextContents();
    await tab.type(answer);
    await tab.shows(reply(tab), /Yes!/);
  }
  await next.click();
}

pageTest("every lesson is answered, one leading to the next", async (tab) => {
  await tab.press("Start with the lessons", /^1 /);
  for (const name of LESSONS) {
    const text = readFileSync(`${ROOT}examples/lessons/${name}`, "utf8"), steps = text.match(/^step:/gm).length;
    for (let step = 1; step <= steps; step++) {
      await tab.page.locator(`#lesson-steps [aria-label="Step ${step} of ${steps}"]`).waitFor();
      assert.equal(await tab.page.locator("#lesson-title").textContent(), /^title: (.*)/m.exec(text)[1]);
      await answerStep(tab);
    }
    await tab.shows(reply(tab), /end of this lesson/);
    assert.equal(await tab.log.locator(".mistake").count(), 0, name);
    await tab.until("idle");
    await (name === LESSONS[0] ? tab.type("") : tab.page.locator("#lesson-next").click());
  }
  await eventually(async () => assert.equal(await tab.page.locator("#lesson-list .finished").count(), LESSONS.length));
}, { viewport: { width: 900, height: 700 } });

pageTest("the menu shows a language that is set at the prompt, and takes her back to English", async (tab) => {
  const menu = tab.page.getByRole("combobox", { name: "Language" });
  await tab.shows(card(tab), /Your turn/);
  await tab.say("; language: fr");
  assert.equal(await menu.inputValue(), "fr");
  await tab.say("pour trait\navance 9\nfin");
  await menu.selectOption("");
  await tab.say("repeat 4 fd 9");
  await tab.shows(tab.log, /between \[ and \]: repeat /);
}, { hash: "#lesson=procedures" });

pageTest("a wrong attempt is drawn over the target, and her place and procedures are kept", async (tab) => {
  await tab.shows(card(tab), /Your turn/);
  await tab.say("to square\nrepeat 4 [fd 80 rt 90]\nend");
  await tab.shows(reply(tab), /20 too long/);
  await eventually(async () => assert.ok((await tab.ink([229, 57, 53])).count > 200));
  await tab.say("undo");
  await tab.shows(reply(tab), /^$/);
  await tab.shows(tab.log, /I tried.*20 too long.*\? undo/s);
  await tab.say("hint");
  await tab.shows(reply(tab), /^Hint/);
  await tab.run("to square\n  repeat 4 [fd 60 rt 90]\nend");
  await tab.shows(reply(tab), /Yes!/);
  await tab.reload();
  await tab.shows(card(tab), /roof/);
  assert.match(await tab.say('po "square'), /fd 60/);
  assert.match((await tab.download("Download", /^Lessons your/)).bytes.toString(), /^to square\n.*fd 60.*\nend$/m);
}, { hash: "#lesson=procedures" });

pageTest("a procedure is judged though the run that came with it failed", async (tab) => {
  await tab.shows(card(tab), /Your turn/);
  await tab.run("to square\n  repeat 4 [fd 80 rt 90]\nend\nsqare");
  await tab.shows(reply(tab), /20 too long/);
}, { hash: "#lesson=procedures" });

pageTest("advice to start with to leaves the card once she has", async (tab) => {
  await tab.shows(card(tab), /Your turn/);
  await tab.say("square");
  await tab.shows(reply(tab), /Begin with to square/);
  await tab.type("to square");
  await tab.shows(reply(tab), /^$/);
}, { hash: "#lesson=procedures" });

pageTest("a teacher's lesson comes from a file, and goes on by a link", async (tab, open) => {
  await tab.write("print 1");
  await tab.openFile("flags.lesson", OWN);
  await tab.shows(card(tab), /Your turn/);
  await tab.press("Share");
  await tab.button("Copy").waitFor();
  const { hash } = new URL(await tab.page.getByRole("textbox", { name: "Link" }).inputValue());
  await tab.press("Close", "Leave the lesson");
  assert.equal(await tab.code(), "print 1");
  await tab.openFile("broken.lesson", "elsie lesson 1\ntitle: Broken\nnonsense: 1\n");
  await tab.shows(tab.log, /Broken\.lesson:3/);
  await tab.page.evaluate(() => localStorage.clear());
  const pupil = await open();
  await pupil.page.evaluate((link) => { location.hash = link; }, hash);
  await pupil.press("Start");
  await pupil.shows(card(pupil), /Your turn/);
  await answerStep(pupil);
  await pupil.page.getByRole("img", { name: /^Step 2 of/ }).waitFor();
});

pageTest("what the lesson prints to show her procedure is marked as the lesson's", async (tab) => {
  await tab.shows(card(tab), /Your turn/);
  await tab.run("to evens :n\n  if :n < 1 [stop]\n  print :n\n  evens :n - 2\nend\nevens 2");
  await tab.shows(tab.log, /2\s*The lesson runs evens 6\s*6\s*4\s*2/);
}, { hash: "#lesson=spirals" });

pageTest("she is told of undo after a line at the prompt, but not after Run", async (tab) => {
  await tab.shows(card(tab), /Your turn/);
  await tab.run("forward 120");
  await tab.shows(reply(tab), /20 too long/);
  assert.doesNotMatch(await reply(tab).textContent(), /undo/);
  await tab.say("again");
  await tab.say("forward 130");
  await tab.shows(reply(tab), /30 too long.*undo/);
}, { hash: "#lesson=moving" });
