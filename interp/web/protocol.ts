// What the page and its worker say to each other. The page calls the methods of `Engine`; the worker
// answers each, and sends an `Update` whenever there is something new to show.

export type Notation = "logo" | "book";
export interface Point { x: number; y: number }

/** Which Logo a text is written in. The language is a code such as "fr", or "" for English. */
export interface Dialect { notation: Notation; language: string }

/** Part of the program's text, in UTF-16 units. */
export interface Range { from: number; to: number }

export interface Mistake {
  /** What is wrong on the first line, and the hint on any others. */
  message: string;
  /** A line for each call that led to it. */
  calls: string;
  /** The line at fault, cut into what is before, at and after the place. */
  excerpt?: [string, string, string];
  source?: string;
  line?: number;
  /** Only if it is in the program. */
  range?: Range;
}

/** What was made at the prompt: the Logo that makes each "procedure" or ":variable" again. */
export type Taught = Record<string, string>;

export interface Word { names: string; topic: string; usage: string; help: string; example: string }
export interface Setting { name: string; value: string; choices: string[] }
export interface Call { name: string; usage: string; variables: [name: string, value: string][] }
export interface Language { code: string; name: string }

/** The middle of the picture in steps, and CSS pixels to a step. */
export interface Camera extends Point { zoom: number }

/** "home" keeps the origin in the middle for as long as the drawing fits; "fit" fills the picture. */
export type Framing = "home" | "fit" | Camera;

/** Sizes are in CSS pixels, and `ratio` is device pixels to each. */
export interface Viewport { width: number; height: number; ratio: number; plotWidth: number; plotHeight: number }

/** "held" is between two presses of Step; "line" and "key" wait for the pupil. */
export type Activity = "idle" | "running" | "held" | "line" | "key" | "editing";

/** `results` has a letter for each step: d for done, s for skipped, or -. */
export interface LessonEntry { name: string; title: string; results: string; isFinished: boolean }

export type Event =
  | { type: "output" | "note" | "value"; text: string }
  | { type: "typed"; sign: string; text: string }
  | { type: "cleartext" | "noplace" | "attempt" }
  | { type: "mistake"; mistake: Mistake }
  | { type: "activity"; activity: Activity; prompt: string }
  | { type: "keys" }
  | { type: "place"; range?: Range; calls: Call[] }
  | { type: "edit"; text: string }
  | { type: "tone"; pitch: number; seconds: number }
  | { type: "settings"; settings: Setting[] }
  | { type: "taught"; changed: Taught; erased: string[] }
  | { type: "file"; name: string; content: Blob }
  | TutorEvent;

/** Prose has its code in `backticks`. */
export interface LessonStep { title: string; step: number; results: string; prose: string; examples: string[]; task: string }

export type Saying = "answer" | "show" | "hint" | "remark" | "passed" | "aside" | "end" | "fault";

export type TutorEvent =
  | ({ type: "step" } & LessonStep)
  | { type: "tutor"; saying: Saying; text: string }
  | { type: "stored"; name: string; text: string };

export interface FrameFacts {
  camera: Camera;
  /** The first turtle's place, or the tick and how many turtles there are. */
  caption: string;
  description: string;
  isDark: boolean;
  /** Where the light or food that is chosen stands. A turtle is ringed by the painter. */
  chosen?: Point;
  hasPlot: boolean;
  plotDescription: string;
}

export interface Frame extends FrameFacts { picture: ImageBitmap; plot?: ImageBitmap }
export interface Update { events: Event[]; frame?: Frame }

export interface Run extends Dialect {
  code: string;
  taught: Taught;
  seed: number;
  /** Values that the sliders and menus give, as -D does. */
  settings: Record<string, string>;
  /** "step" holds before the first instruction; "redraw" shows a drawing only when it is whole. */
  manner: "run" | "step" | "redraw";
}

export type Format = "png" | "svg" | "csv";

export interface Engine {
  /** The page either gives `presses`, or calls `addStopUrl`: see stop-signal.ts. */
  boot(packedWasm: string, packedFiles: string, presses?: MessagePort): Promise<void>;
  /** A fresh workspace that knows what was taught at the prompt before. */
  open(dialect: Dialect, taught: Taught): void;
  /** `wanted` is the name of a lesson of the course, or the path of another. */
  openLesson(dialect: Dialect, wanted: string): void;
  lessons(): LessonEntry[];
  /** The tutor's stored texts, as the browser now has them. */
  setStored(texts: Record<string, string>): void;
  /** Such as "hint". */
  askTutor(request: string): void;
  putFiles(files: Record<string, string | Uint8Array>): void;

  run(run: Run): void;
  /** A line from the prompt: the answer to `readword`, or else the next thing to run. */
  enter(text: string): void;
  press(key: string): void;
  finishEditing(text: string | null): void;
  stop(): void;
  addStopUrl(url: string): void;
  step(): void;
  resume(): void;
  setSpeed(speed: number): void;
  setVariable(name: string, value: string): void;

  check(code: string): Mistake[];
  /** A file as the command reads it. `fault` is "" if it could be read. */
  decode(bytes: Uint8Array): { text: string; fault: string };
  complete(line: string): string[];
  isUnfinished(text: string): boolean;
  words(): Word[];
  languages(): Language[];

  setViewport(viewport: Viewport): void;
  setFraming(framing: Framing): void;
  /** What a press at this point is for: a turtle to drag, the program's own use, or nothing. */
  grab(point: Point, reach: number, button: number): "turtle" | "program" | "nothing";
  point(point: Point): void;
  release(): void;
  chooseNext(): void;
  nudge(by: Point): void;
  /** The last update has been shown, so another may be sent. */
  shown(): void;

  /** Null if it could not be made; a mistake then says why. */
  export(subject: "picture" | "plot", format: Format): Promise<Blob | null>;
  /** Runs an example unseen, for at most a moment, and paints it. */
  thumbnail(path: string, side: number): ImageBitmap | undefined;
}

export interface Request { id: number; method: keyof Engine; inputs: unknown[] }
export type Reply = { id: number; result: unknown } | { update: Update } | { crash: string };
