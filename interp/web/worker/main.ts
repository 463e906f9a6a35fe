// The worker: Elsie runs here, so that no program can freeze the page.
import { fromBase64, inflate, unpackFiles } from "../packing";
import type { Engine, Event, Language, LessonEntry, Mistake, Request, Word } from "../protocol";
import { StopSignal } from "../stop-signal";
import { contentOf, mount, putFiles, takeWritten } from "./files";
import { Outbox, post } from "./outbox";
import { Scheduler } from "./scheduler";
import { surfaceImports, takeBitmap } from "./surfaces";
import { unicodeImports } from "./unicode";
import { c, instantiate, jsonAt, newString, textAt, type Bool, type Pointer } from "./wasm";
import { Workspace } from "./workspace";

const MOST_FILES_OFFERED = 20;

// A browser compiles WebAssembly well only once it has been used. So while she reads the page, this
// uses calls, lists, words and the collector, and her first program then runs at full speed.
const WARM_UP = `to count.down :n  if :n > 0 [count.down :n - 1]  end
repeat 150 [count.down 300 ignore map [word "a remainder ? 7] iseq 1 100]`;
const WARM_UP_DELAY_MS = 200;

let stored: Partial<Record<string, string>> = {};
let activity = "idle", sign = "";
let hasCrashed = false, isSilent = false;

const stopSignal = new StopSignal();
const outbox = new Outbox();
const workspace = new Workspace(outbox);
const scheduler = new Scheduler(outbox, {
  guard,
  beforeSending: () => { if (scheduler.isBusy) c.send_settings(); },
  onWait() {
    const line = c.wants_line() ? scheduler.queue[0]?.line : undefined;
    if (line === undefined) return;
    scheduler.queue.shift();
    answer(line);
    scheduler.wake();
  },
  onIdle() {
    c.send_settings();
    tell({ type: "activity", activity: "idle", prompt: "" });
    outbox.flush(); // an answer need not wait for its picture
    for (const { name, content } of takeWritten(MOST_FILES_OFFERED)) {
      void content.then((blob) => {
        tell({ type: "file", name, content: blob });
        scheduler.wake();
      });
    }
  },
});

function tell(event: Event): void {
  if (event.type === "stored") stored[event.name] = event.text;
  if (event.type === "activity" && event.activity === activity && event.prompt === sign) return;
  if (event.type === "activity") ({ activity, prompt: sign } = event);
  if (!(isSilent && event.type === "note")) outbox.add(event);
}

function answer(line: string): void {
  tell({ type: "typed", sign, text: line });
  c.type(`${line}\n`);
}

/** Ends the run in hand to make way for something else, so "Stopped" is not worth saying. */
function makeWay(): void {
  isSilent = true;
  scheduler.stop();
  isSilent = false;
}

const imports = {
  ...surfaceImports,
  ...unicodeImports,
  now: () => (performance.timeOrigin + performance.now()) / 1000,
  is_stop_asked: () => stopSignal.isRaised,
  event: (json: Pointer) => { tell(jsonAt(json) as Event); },
  show: (surface: Pointer, index: number) => { outbox.bitmaps[index] = takeBitmap(surface); },
  read_stored(name: Pointer): Pointer {
    const text = stored[textAt(name)];
    return text ? newString(text) : 0;
  },
  write(isMessage: Bool, bytes: Pointer, length: number): void {
    const text = textAt(bytes, length);
    if (text) tell(isMessage ? { type: "note", text: text.replace(/^elsie: /, "").trimEnd() } : { type: "output", text });
  },
};

const engine: Engine = {
  async boot(packedWasm, packedFiles, presses) {
    const instantiating = instantiate(await inflate(fromBase64(packedWasm)), imports);
    const [system, files] = await Promise.all([instantiating, unpackFiles(packedFiles)]);
    mount(system);
    putFiles(Object.fromEntries(Object.entries(files).map(([path, text]) => [`/${path}`, text])));
    workspace.open({ notation: "logo", language: "" }, {});
    setTimeout(() => {
      if (presses) stopSignal.startHelper(presses);
      if (!scheduler.isBusy) guard(() => { c.run_unseen(WARM_UP); });
    }, WARM_UP_DELAY_MS);
  },
  open(dialect, taught) {
    scheduler.abandon();
    outbox.discard();
    workspace.open(dialect, taught);
    activity = "idle";
  },
  openLesson(dialect, wanted) {
    engine.open(dialect, {});
    scheduler.queue.push(workspace.lessonJob(wanted));
  },
  lessons: () => jsonAt(c.lessons()) as LessonEntry[],
  setStored(texts) { stored = texts; },
  askTutor(request) {
    if (c.is_hers_running()) makeWay();
    scheduler.queue.push(workspace.requestJob(request));
  },
  putFiles,

  run(run) {
    makeWay();
    activity = "running"; // as the page has already supposed
    scheduler.queue.push(...workspace.programJobs(run));
  },
  enter(text) {
    if (c.wants_line()) answer(text);
    else scheduler.queue.push(workspace.lineJob(text));
  },
  press: (key) => { c.type(key); },
  finishEditing: (text) => { c.finish_editing(text); },
  stop() {
    stopSignal.lower();
    scheduler.stop();
    scheduler.slice();
    if (!scheduler.isBusy) tell({ type: "activity", activity: "idle", prompt: "" });
    outbox.flush();
  },
  addStopUrl: (url) => { stopSignal.addUrl(url); },
  step: () => { c.step(); },
  resume: () => { c.end_stepping(); },
  setSpeed: (speed) => { c.set_speed(speed); },
  setVariable: (name, value) => { c.set_variable(name, value); },

  check: (code) => jsonAt(c.check(code, workspace.givens)) as Mistake[],
  decode(bytes) {
    putFiles({ "/tmp/opened": bytes });
    return jsonAt(c.decode("/tmp/opened")) as { text: string; fault: string };
  },
  complete: (line) => jsonAt(c.complete(line)) as string[],
  isUnfinished: (text) => c.is_unfinished(text) === 1,
  words: () => jsonAt(c.words()) as Word[],
  languages: () => jsonAt(c.languages()) as Language[],

  setViewport: ({ width, height, ratio, plotWidth, plotHeight }) => { c.set_viewport(width, height, ratio, plotWidth, plotHeight); },
  setFraming(framing) {
    if (typeof framing === "object") c.set_framing(2, framing.x, framing.y, framing.zoom);
    else c.set_framing(framing === "fit" ? 1 : 0, 0, 0, 0);
  },
  grab: ({ x, y }, reach, button) => (["nothing", "turtle", "program"] as const)[c.grab(x, y, reach, button)] ?? "nothing",
  point: ({ x, y }) => { c.point(x, y); },
  release: () => { c.release(); },
  chooseNext: () => { c.choose_next(); },
  nudge: ({ x, y }) => { c.nudge(x, y); },
  shown: () => { outbox.shown(); },

  async export(subject, format) {
    const path = `/tmp/${subject}.${format}`;
    return c.export(path, subject === "plot") ? contentOf(path) : null;
  },
  thumbnail(path, side) {
    c.thumbnail(`/${path}`, side);
    return outbox.bitmaps.pop();
  },
};

/** C's state cannot be trusted after it has thrown, so the page is told to start another worker. */
function crash(error: unknown): void {
  if (hasCrashed) return;
  hasCrashed = true;
  outbox.flush();
  post({ crash: error instanceof Error ? error.message : "memory ran out" });
}

function guard(work: () => void): void {
  try {
    if (hasCrashed) return;
    c.begin_task();
    work();
  } catch (error) {
    crash(error);
  }
}

let booted: Promise<unknown> | undefined;

onmessage = ({ data: { id, method, inputs } }: MessageEvent<Request>) => {
  const call = (): unknown => (engine[method] as (...each: unknown[]) => unknown)(...inputs);
  const respond = (): void => {
    Promise.resolve(call()).then((result) => { post({ id, result }); }, crash);
    scheduler.wake();
  };
  if (method !== "boot") return void booted?.then(() => { guard(respond); });
  post({ id, result: undefined }); // the page need not wait, since its next requests will
  booted = Promise.resolve().then(call).catch(crash);
};
