// Run, Stop, Step, the speed control, the prompt, and the words that wait.
import assert from "node:assert/strict";
import { eventually, serve, SPEEDS } from "./browser.mjs";
import { ENDLESS } from "./endless.mjs";
import { pageTest } from "./harness.mjs";

pageTest("the first program runs as it stands", async (tab) => {
  await tab.press("Run");
  await tab.describes(/48 lines.*The turtle is at x 0, y 0, heading 0/);
});

pageTest("the prompt and the program share a workspace", async (tab) => {
  await tab.run('to twice :n\n  output 2 * :n\nend\nmake "made 4');
  assert.equal(await tab.say("print twice :made"), "8\n");
  for (const line of ["to thrice :n", "output 3 * :n"]) await tab.type(line);
  await tab.shows(tab.page.locator("#held"), /output 3.*Not finished/s);
  await tab.say("end");
  await tab.say('make "typed 5');
  assert.equal(await tab.run('(print thrice :typed procedurep "twice namep "made)'), "15 false false\n");
});

pageTest("the prompt has history and undo, and shows a value that is left over", async (tab) => {
  await tab.say("forward 30");
  await tab.say("right 90 forward 40");
  await tab.say("undo");
  await tab.describes(/1 line.*x 0, y 30, heading 0/);
  for (let i = 0; i < 3; i++) await tab.prompt.press("ArrowUp");
  await tab.prompt.press("Enter");
  await tab.describes(/x 0, y 60/);
  await tab.say("6 * 7");
  await tab.shows(tab.log.locator(".value"), /^42$/);
});

pageTest("a recalled definition can be mended, and an open one given up", async (tab) => {
  await tab.say("to two\nprint 1\nend");
  for (const key of ["ArrowUp", "ArrowUp", "End", "Enter"]) await tab.prompt.press(key);
  await tab.page.keyboard.type("print 2");
  await tab.press("Enter");
  await tab.shows(tab.log, /print 2/);
  await tab.type("repeat 4 [");
  await tab.press("Give it up");
  assert.equal(await tab.say("two"), "1\n2\n");
});

pageTest("readword, readchar, readkey and keyp take what she types", async (tab) => {
  await tab.start('type "|Name? | print word "Hi, readword print ascii readchar print readkey until [keyp] [] print readchar');
  await tab.until("line");
  await tab.type("[Zoë");
  for (const key of ["a", "ArrowLeft", "z"]) {
    await tab.until("key", "running");
    await tab.shows(tab.log, { a: /Zoë\n$/, ArrowLeft: /97\n$/, z: /left\n$/ }[key]);
    await tab.page.keyboard.press(key);
  }
  await tab.until("idle");
  assert.equal(await tab.printed(), "Name? [Zoë\nHi,[Zoë\n97\nleft\nz\n");
});

pageTest("pause lends her the prompt inside a procedure", async (tab) => {
  await tab.start("to halve :n\n  pause\n  print :n / 2\nend\nhalve 10");
  await tab.until("line");
  await tab.shows(tab.page.locator("#calls"), /halve :n 10/);
  await tab.type('make "n 30');
  await tab.type("continue");
  await tab.shows(tab.log, /15\n$/);
});

pageTest("edit opens a procedure, and takes it back", async (tab) => {
  await tab.say("to one\noutput 1\nend");
  await tab.type('edit "one');
  const box = tab.page.getByRole("textbox", { name: "Definitions" });
  await tab.shows(box, /output 1/);
  await box.fill("to one\noutput 11\nend");
  await tab.press("Done");
  await tab.until("idle");
  assert.equal(await tab.say("print one"), "11\n");
});

pageTest("tone sounds its pitch", async (tab) => {
  await tab.run("tone 523 2");
  assert.deepEqual(await tab.page.evaluate(() => window.pitches), [523]);
}, { prepare: () => {
  const { start } = OscillatorNode.prototype;
  window.pitches = [];
  OscillatorNode.prototype.start = function () {
    window.pitches.push(this.frequency.value);
    start.call(this);
  };
} });

pageTest("Step lights each instruction, and shows the calls", async (tab) => {
  await tab.write("to down :n :by\n  if :n = 0 [stop]\n  forward :by\n  down :n - 1 :by\n  print :n\nend\ndown 2 10");
  for (const lit of ["down 2 10", "if :n = 0 [stop]", "forward :by", "down :n - 1 :by", "if :n = 0 [stop]"]) {
    await tab.press("Step");
    await eventually(async () => assert.equal((await tab.page.locator(".lit").allTextContents()).join(""), lit));
  }
  await tab.shows(tab.page.locator("#calls"), /^down :n 1 :by 10down :n 2 :by 10/);
  await tab.describes(/1 line/);
  await tab.press("Run");
  await tab.until("idle");
  assert.equal(await tab.printed(), "1\n2\n");
  assert.equal(await tab.page.locator(".lit").count(), 0);
});

pageTest("a slow speed lights the instructions, and can be raised during the run", async (tab) => {
  await tab.start("repeat 100000 [right 1] print 7");
  await tab.shows(tab.page.locator("#calls"), /repcount [1-9]/);
  await tab.setSpeed(SPEEDS.instant);
  await tab.shows(tab.log, /7/);
}, { speed: SPEEDS.slow });

pageTest("Step goes tick by tick through a world with no instructions", async (tab) => {
  await tab.write('addlight [0 99] vehicle "2b simulate 50');
  for (let i = 0; i < 6; i++) {
    await tab.press("Step");
    await tab.until("held");
  }
  await tab.shows(tab.page.locator("#caption"), /^tick [1-4]\b/);
});

// A worker that did not hear would be replaced during the longest ticks, and the variable lost.
async function stopEach(tab) {
  for (const [name, code] of Object.entries(ENDLESS)) {
    await tab.start(`make "kept 5 print "begun ignore readword ${code}`);
    await tab.shows(tab.log, /begun/); // nothing reaches the page during a long tick, so the program waits here
    await tab.until("line");
    await tab.type("go");
    await tab.page.waitForTimeout(400);
    await tab.press("Stop");
    await tab.until("idle");
    await tab.shows(tab.log, /Stopped\.$/);
    await tab.type("clearworld cleartext print :kept");
    await eventually(async () => assert.equal(await tab.log.textContent(), "5\n", name));
  }
}

pageTest("Stop ends whatever is running, and keeps the workspace", stopEach);
pageTest("Stop does the same on a web site", stopEach, { url: await serve() });

const TOO_MUCH = [
  ["to deep\n  deep print 1\nend\ndeep", /too deep|too many calls|out of memory|never (stops|ends)/i],
  ['make "l [] forever [make "l fput array 100000 :l]', /Out of memory/],
  [`print ${"(".repeat(30000)}1${")".repeat(30000)}`, /nested too deeply/],
  ['make "l [print 1] repeat 200000 [make "l (list "apply ""run (list :l))] run :l', /./],
];

pageTest("running out of memory or depth is a Logo error", async (tab) => {
  await tab.say("to mine\noutput 9\nend");
  for (const [code, message] of TOO_MUCH) {
    await tab.run(code);
    assert.match(await tab.log.textContent(), message);
    assert.doesNotMatch(await tab.log.textContent(), /afresh/);
    await tab.type('make "l [] cleartext print mine');
    await tab.shows(tab.log, /^9\n$/);
  }
});

pageTest("a worker that is lost is replaced, and her procedures are kept", async (tab) => {
  await tab.say("to mine\noutput 9\nend");
  await tab.start("forever []");
  await tab.page.evaluate(() => window.worker.terminate());
  await tab.press("Stop");
  await tab.shows(tab.log, /start afresh/);
  assert.equal(await tab.say("print mine"), "9\n");
}, { prepare: () => {
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      window.worker = this;
    }
  };
} });

pageTest("a slider and a menu rerun a program that has ended", async (tab) => {
  await tab.run('(default "side 50 [10 90 5])\n(default "way "up [up down])\n(print :side :way random 1e6)');
  const chance = (await tab.printed()).split(" ")[2], slider = tab.page.getByRole("slider", { name: "side" });
  await slider.press("ArrowRight");
  await eventually(async () => assert.equal(await tab.printed(), `55 up ${chance}`));
  await tab.page.getByRole("combobox", { name: "way" }).selectOption("down");
  await eventually(async () => assert.equal(await tab.printed(), `55 down ${chance}`));
  assert.equal(await tab.run('(default "side 20 [10 90 5]) print :side'), "20\n");
  assert.equal(await slider.inputValue(), "20");
});

pageTest("a slider sets the variable of a program that is running", async (tab) => {
  await tab.start('(default "n 1 [0 9])\nprint "once until [:n = 7] [wait 1] print "done');
  await tab.page.getByRole("slider", { name: "n", exact: true }).fill("7");
  await tab.until("idle");
  assert.equal(await tab.printed(), "once\ndone\n");
});
