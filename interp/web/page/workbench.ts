// Holds the page together: the program that is open, its runs, and where each of the worker's events goes.
import type { Activity, Event, Run, Update, Word } from "../protocol";
import { connection } from "./connection";
import { byId, closeDialogs, find, setText } from "./dom";
import { editDefinitions } from "./editing/definitions";
import { Editor } from "./editing/editor";
import { Prompt } from "./editing/prompt";
import type { Helpers } from "./editing/text-box";
import { programFileName, wholeText } from "./giving";
import type { Link } from "./link";
import { courseProgram, unusedName, welcomeProgram } from "./opening";
import { showCalls } from "./panels/calls";
import { LessonCard } from "./panels/lesson";
import * as log from "./panels/log";
import { Picture } from "./panels/picture";
import { Reference } from "./panels/reference";
import { Settings } from "./panels/settings";
import * as sound from "./sound";
import * as storage from "./storage";

const SPEED_NAMES = ["very slow", "slow", "normal", "fast", "instant"];
const DRAG_GAP_MS = 1200, WAITING_NOTE_MS = 1000, MOST_CRASHES = 3;

const newSeed = (): number => Math.floor(Math.random() * 1e6);
const defaultLines = (code: string): string => code.match(/^.*\bdefault\b.*$/gim)?.join("\n") ?? "";

const LANGUAGE_LINE = /^;+ *language: *([a-z]{2}) *$/im;
const declaredLanguage = (code: string): string | undefined => LANGUAGE_LINE.exec(code)?.[1]?.toLowerCase().replace("en", "");

export class Workbench {
  program = welcomeProgram();
  activity: Activity = "idle";
  /** The run in hand has asked for keys, so they are its own. */
  wantsKeys = false;

  readonly engine = connection.engine;
  private readonly helpers: Helpers = { complete: this.engine.complete, lookUp: (name) => { this.reference.open(name); } };

  readonly editor = new Editor({ ...this.helpers, check: this.engine.check, onChange: (code) => { this.changeCode(code); } });
  readonly prompt: Prompt = new Prompt({
    ...this.helpers,
    isUnfinished: this.engine.isUnfinished,
    onEntry: (text) => { this.enter(text); },
    onHold: () => { this.card.endReply(); },
    takesKeys: (text) => this.press(text),
  });
  readonly picture = new Picture(this.engine);
  readonly reference: Reference = new Reference((code) => { this.offer(code); });
  private readonly settings = new Settings((name, value) => { this.changeSetting(name, value); });
  private readonly card = new LessonCard({
    offer: (code) => { this.offer(code); },
    ask: (request) => { this.askTutor(request); },
    goOn: () => void this.openNextLesson(),
  });

  private words: Word[] = [];
  private seed = newSeed(); // of the last run
  private sign = "";
  private hasOffered = false;
  private waitingNote: number | undefined;
  private redrawnAt = -Infinity;
  private crashes = 0; // since a run last ended well
  private opened = 0; // counts workspaces, and those that the worker has caught up with
  private caughtUp = 0;

  constructor() {
    connection.onUpdate = (update) => { this.show(update); };
    connection.onCrash = (why) => { this.recover(why); };
  }

  // The program.

  open(program: storage.Program, settings: Record<string, string> = {}): void {
    closeDialogs();
    this.program = { ...program, language: declaredLanguage(program.code) ?? program.language };
    this.seed = program.seed ?? newSeed();
    if (program.lesson || program.changed) this.keep({});
    this.editor.load(program.code);
    this.settings.forget();
    this.settings.show([]);
    this.settings.chosen = settings;
    this.picture.setFraming("home");
    log.clear();
    this.openWorkspace();
    const taught = Object.keys(program.taught);
    if (taught.length > 0) log.note(`From last time, Logo also knows: ${taught.join(", ")}`);
    if (program.lesson) this.prompt.focus();
  }

  /** Until she first changes it, an example or a link is no more than the address of the page. */
  keep(changes: Partial<storage.Program>): void {
    const { id, name, changed, lesson } = this.program;
    const isFirst = !lesson && !storage.readProgram(id);
    this.program = { ...this.program, name: isFirst ? unusedName(name) : name, changed: Date.now(), ...changes };
    if (Object.keys(changes).length === 0 && changed && !lesson) this.program.changed = changed;
    storage.writeProgram(this.program);
    storage.noteOpen(id);
    if (location.hash) history.replaceState(null, "", location.href.replace(/#.*/s, ""));
    if (isFirst || !("code" in changes)) this.showHeading();
  }

  changeDialect(changes: Partial<storage.Program>): void {
    this.keep(changes);
    this.openWorkspace();
  }

  /** A line of the program that names a language would overrule the menu, so it is changed too. */
  changeLanguage(language: string): void {
    const { code } = this.program;
    if (declaredLanguage(code) === undefined) this.changeDialect({ language });
    else this.editor.box.setText(code.replace(LANGUAGE_LINE, `; language: ${language || "en"}`));
  }

  /** Another tab has changed it. */
  adopt(program: storage.Program): void {
    const { notation, language } = this.program;
    this.program = program;
    this.editor.adopt(program.code);
    this.showHeading();
    if (program.notation !== notation || program.language !== language) this.openWorkspace();
  }

  describeLink(): Link {
    const { name, notation, language, lesson, code } = this.program;
    if (lesson && !code.trim()) return { ...lesson.text ? { text: lesson.text } : { lesson: lesson.name }, language, settings: {} };
    const text = wholeText({ ...this.program, language: "" });
    return { text, name, notation, language, seed: this.seed, settings: this.settings.chosen };
  }

  private changeCode(code: string): void {
    if (defaultLines(code) !== defaultLines(this.program.code)) this.settings.forget();
    const language = declaredLanguage(code) ?? this.program.language;
    if (language === this.program.language) this.keep({ code });
    else this.changeDialect({ code, language });
  }

  private showHeading(): void {
    const { name, notation, language, seed } = this.program;
    document.title = `${name} · Elsie`;
    find("name", HTMLInputElement).value = name;
    find("notation", HTMLSelectElement).value = notation;
    find("language", HTMLSelectElement).value = language;
    byId("seed").hidden = seed === undefined;
    setText(byId("seed"), `Seed ${seed ?? ""} ×`);
  }

  private openWorkspace(): void {
    const { engine, program } = this, { lesson, notation } = program, opened = ++this.opened;
    this.showHeading();
    this.card.hide();
    this.setActivity("idle", "");
    this.clearPlace();
    void engine.setStored(storage.readTutorTexts());
    if (lesson?.text) void engine.putFiles({ [lesson.name]: lesson.text });
    void (lesson ? engine.openLesson(program, lesson.name) : engine.open(program, program.taught)).then(() => { this.caughtUp = opened; });
    void engine.words().then((words) => {
      this.reference.setWords(this.words = words);
      for (const box of [this.editor.box, this.prompt.box]) box.setDialect(words, notation);
      this.editor.checkAgain();
    });
  }

  private async openNextLesson(): Promise<void> {
    const lessons = await this.engine.lessons(), index = lessons.findIndex(({ name }) => name === this.program.lesson?.name);
    const next = index < 0 ? undefined : lessons[index + 1];
    if (next) this.open(courseProgram(next, this.program.language));
    else byId("open-lessons").click();
  }

  // Running.

  run(manner: Run["manner"]): void {
    if (this.activity === "held" && this.editor.isAsRun && manner === "run") return void this.engine.resume();
    if (manner !== "redraw") this.seed = this.program.seed ?? newSeed();
    const { code, taught, notation, language, lesson } = this.program;
    if (lesson) log.forgetMistakes();
    else log.clear();
    this.editor.beginRun();
    this.wantsKeys = false;
    this.setActivity("running", "");
    if (/\bload\b/i.test(code)) this.offerProgramsAsFiles();
    void this.engine.run({ code, taught, notation, language, seed: this.seed, settings: this.settings.chosen, manner });
  }

  step(): void {
    if (this.activity === "idle" || (this.activity === "held" && !this.editor.isAsRun)) this.run("step");
    else void this.engine.step();
  }

  stop(): void {
    sound.silence();
    connection.stop();
  }

  press(key: string): boolean {
    const isTaken = this.wantsKeys && (this.activity === "running" || this.activity === "key");
    if (isTaken) void this.engine.press(key);
    return isTaken;
  }

  applySpeed(): void {
    const control = find("speed", HTMLInputElement), name = SPEED_NAMES[control.valueAsNumber] ?? "";
    setText(byId("speed-name"), control.ariaValueText = name);
    void this.engine.setSpeed(control.valueAsNumber);
  }

  private enter(text: string): void {
    if (!text.trim() && this.card.hasEnded && this.activity === "idle") return void this.openNextLesson();
    const language = declaredLanguage(text) ?? this.program.language;
    if (language !== this.program.language) this.changeLanguage(language);
    this.card.endReply();
    if (/\bload\b/i.test(text)) this.offerProgramsAsFiles();
    void this.engine.enter(text);
    clearTimeout(this.waitingNote);
    if (!text.trim() || (this.activity !== "running" && this.activity !== "held")) return;
    this.waitingNote = window.setTimeout(() => {
      if (this.activity !== "idle") log.note("Logo is still busy, so that line is waiting its turn. Stop gives up both.");
    }, WAITING_NOTE_MS);
  }

  private offer(code: string): void {
    this.prompt.offer(code);
    if (!this.hasOffered) log.note("It is ready for you below. Press Enter to run it.");
    this.hasOffered = true;
  }

  private askTutor(request: string): void {
    this.card.endReply();
    void this.engine.askTutor(request);
    if (!matchMedia("(pointer: coarse)").matches) this.prompt.focus(); // on a tablet, that would raise the keyboard
  }

  private offerProgramsAsFiles(): void {
    void this.engine.putFiles(Object.fromEntries(storage.allPrograms().map((each) => [programFileName(each), wholeText(each)])));
  }

  /** A drag that has started a rerun goes on restarting it, so that it ends with the last value. */
  private changeSetting(name: string, value: string): void {
    if (this.activity !== "idle" && performance.now() > this.redrawnAt + DRAG_GAP_MS) return void this.engine.setVariable(name, value);
    this.redrawnAt = performance.now();
    this.run("redraw");
  }

  private recover(why: string): void {
    this.prompt.forgetEntries();
    if (++this.crashes > MOST_CRASHES) {
      connection.close();
      log.trouble(`Elsie cannot run in this browser: ${why}\nYour work is kept. Reload the page, or try a newer browser.`);
      return;
    }
    this.openWorkspace();
    this.picture.measure();
    this.picture.setFraming("home");
    this.applySpeed();
    log.trouble(`Logo had to start afresh: ${why}\nYour program and your procedures are kept.`);
  }

  // Events.

  private show({ events, frame }: Update): void {
    for (const event of events) if (this.caughtUp === this.opened || event.type === "stored") this.obey(event);
    if (frame) this.picture.show(frame);
    if (document.hidden) setTimeout(() => void this.engine.shown(), 200);
    else requestAnimationFrame(() => void this.engine.shown());
  }

  private setActivity(activity: Activity, sign = this.sign): void {
    const wasAsking = this.wantsKeys;
    this.activity = document.body.dataset.activity = activity;
    this.sign = sign;
    this.wantsKeys = activity === "key" || (activity !== "idle" && this.wantsKeys);
    this.prompt.setActivity(activity, sign, this.wantsKeys);
    if (activity === "line" || (activity === "key" && !wasAsking)) this.prompt.focus();
  }

  private clearPlace(): void {
    if (!byId("calls").hidden) this.editor.show(undefined, "lit");
    showCalls();
  }

  private obey(event: Event): void {
    switch (event.type) {
      case "output": return log.print(event.text);
      case "note": return log.note(event.text);
      case "value": return log.value(event.text);
      case "typed":
        clearTimeout(this.waitingNote);
        return log.echo(event.sign, event.text);
      case "cleartext": return log.clear();
      case "file": return log.offerFile(event.name, event.content);
      case "tone": return sound.play(event.pitch, event.seconds);
      case "settings": return this.settings.show(event.settings);
      case "noplace": return this.clearPlace();
      case "attempt": return this.card.endReply();
      case "step": return this.card.showStep(event);
      case "tutor": return event.saying === "fault" ? log.trouble(event.text) : this.card.say(event.saying, event.text);
      case "stored": return storage.writeTutorText(event.name, event.text);
      case "activity":
        if (event.activity === "idle") this.crashes = 0;
        if (event.activity === "idle" && this.program.lesson) this.editor.checkAgain(); // the tutor may have taught a word
        return this.setActivity(event.activity, event.prompt);
      case "keys":
        this.setActivity("key");
        return this.setActivity("running");
      case "place":
        this.editor.show(event.range, "lit");
        return showCalls(event.calls);
      case "mistake": {
        const { range } = event.mistake;
        this.editor.show(range, "failed");
        return log.mistake(event.mistake, range && (() => { this.editor.goTo(range); }));
      }
      case "edit": return void editDefinitions(event.text, this.words, this.helpers).then(this.engine.finishEditing);
      case "taught": {
        const kept = Object.entries(this.program.taught).filter(([name]) => !event.erased.includes(name));
        this.keep({ taught: { ...Object.fromEntries(kept), ...event.changed } });
        return this.editor.checkAgain();
      }
    }
  }
}
