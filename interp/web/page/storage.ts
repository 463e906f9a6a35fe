// Her work, in the browser's local storage; docs/web.md gives the format. Each program has a key of
// its own, and everything else is read again just before it is changed, so two tabs can share it.
import type { Dialect, Taught } from "../protocol";

export interface Program extends Dialect {
  id: string;
  name: string;
  code: string;
  taught: Taught;
  /** In milliseconds since 1970; 0 until she changes it, which is when it is first kept. */
  changed: number;
  seed?: number;
  /** The lesson that it is her work on. A teacher's own is kept whole. */
  lesson?: { name: string; text?: string };
}

const FORMAT = 1;
const PROGRAM = "elsie/program/", HISTORY = "elsie/history", TUTOR = "elsie/tutor/", OPEN = "elsie/open";
const MOST_HISTORY = 200;

/** What the browser would not take. It lasts as long as the tab, and is tried again at each write. */
const unsaved = new Map<string, string>();
let onTrouble: (trouble: "refused" | "full" | null) => void = () => undefined;

function attempt<T>(action: () => T): T | null {
  try {
    return action();
  } catch {
    return null;
  }
}

const isRecord = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;
const isTexts = (value: unknown): value is Record<string, string> =>
  isRecord(value) && Object.values(value).every((each) => typeof each === "string");

/** What is damaged, or comes from a later Elsie, reads as nothing and is left where it is. */
function read(key: string): Record<string, unknown> {
  const value = attempt((): unknown => JSON.parse(unsaved.get(key) ?? localStorage.getItem(key) ?? ""));
  return isRecord(value) && value.format === FORMAT ? value : {};
}

const isAllowed = (): boolean => attempt(() => localStorage.length) !== null;

function flush(): void {
  for (const [key, text] of unsaved) {
    attempt(() => {
      localStorage.setItem(key, text);
      unsaved.delete(key);
    });
  }
  onTrouble(!isAllowed() ? "refused" : unsaved.size > 0 ? "full" : null);
}

function write(key: string, value: object): void {
  unsaved.set(key, JSON.stringify({ format: FORMAT, ...value }));
  flush();
}

export function watchTrouble(listener: typeof onTrouble): void {
  onTrouble = listener;
  flush();
  addEventListener("beforeunload", (event) => {
    if ([...unsaved.keys()].some((key) => key.startsWith(PROGRAM))) event.preventDefault();
  });
}

export function newProgram(parts: Partial<Program>): Program {
  const id = Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
  return { id, name: "My program", code: "", notation: "logo", language: "", taught: {}, changed: 0, ...parts };
}

export function readProgram(id: string): Program | undefined {
  const { name, code, notation, language, taught, changed, seed, lesson } = read(PROGRAM + id);
  if (typeof name !== "string" || typeof code !== "string") return undefined;
  return {
    id, name, code,
    notation: notation === "book" ? "book" : "logo",
    language: typeof language === "string" ? language : "",
    taught: isTexts(taught) ? taught : {},
    changed: typeof changed === "number" ? changed : 1,
    seed: typeof seed === "number" ? seed : undefined,
    lesson: isTexts(lesson) && lesson.name ? { name: lesson.name, text: lesson.text } : undefined,
  };
}

export function writeProgram({ id, ...parts }: Program): void {
  write(PROGRAM + id, parts);
}

export function removeProgram(id: string): void {
  unsaved.delete(PROGRAM + id);
  attempt(() => { localStorage.removeItem(PROGRAM + id); });
  flush();
}

/** The latest first. */
export function allPrograms(): Program[] {
  const keys = new Set([...attempt(() => Object.keys(localStorage)) ?? [], ...unsaved.keys()]);
  return [...keys].filter((key) => key.startsWith(PROGRAM))
    .flatMap((key) => readProgram(key.slice(PROGRAM.length)) ?? [])
    .sort((one, other) => other.changed - one.changed);
}

/** Tells of each program that another tab changes. */
export function watchPrograms(listener: (id: string) => void): void {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PROGRAM)) listener(key.slice(PROGRAM.length));
  });
}

/** Each tab remembers its own program across a reload. */
export function noteOpen(id: string): void {
  attempt(() => { sessionStorage.setItem(OPEN, id); });
}

export function lastOpen(): Program | undefined {
  return readProgram(attempt(() => sessionStorage.getItem(OPEN)) ?? "") ?? allPrograms()[0];
}

export function readHistory(): string[] {
  const { lines } = read(HISTORY);
  return Array.isArray(lines) ? lines.filter((line) => typeof line === "string") : [];
}

export function addToHistory(line: string): void {
  write(HISTORY, { lines: [...readHistory().filter((each) => each !== line), line].slice(-MOST_HISTORY) });
}

/** The texts that the command keeps in files of these names: her progress, and her procedures. */
export function readTutorTexts(): Record<string, string> {
  return Object.fromEntries(["progress", "lessons.logo"].flatMap((name) => {
    const { text } = read(TUTOR + name);
    return typeof text === "string" ? [[name, text]] : [];
  }));
}

export function writeTutorText(name: string, text: string): void {
  write(TUTOR + name, { text });
}

export function watchTutorTexts(listener: () => void): void {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(TUTOR)) listener();
  });
}
