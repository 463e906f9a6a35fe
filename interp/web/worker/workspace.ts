// Her workspace, and what outlives it. Run starts a fresh one, as the command would, so the page
// keeps apart what she has taught at the prompt, and teaches it again.
import type { Dialect, Run, Taught } from "../protocol";
import type { Outbox } from "./outbox";
import type { Job } from "./scheduler";
import { c, jsonAt } from "./wasm";

const MANNERS = { run: 0, step: 1, redraw: 2 };

const definitions = (): Map<string, string> => new Map(Object.entries(jsonAt(c.definitions()) as Taught));
const isVariable = (name: string): boolean => name.startsWith(":");

export class Workspace {
  /** In a lesson the workspace lasts, and the tutor keeps her procedures. */
  private isLesson = false;
  private taught = new Map<string, string>();
  private known = new Map<string, string>();

  constructor(private readonly outbox: Outbox) {}

  open({ notation, language }: Dialect, taught: Taught, seed = Math.floor(Math.random() * 1e9)): void {
    c.open(seed, notation === "book", language);
    this.isLesson = false;
    this.taught = new Map(Object.entries(taught));
    for (const definition of this.taught.values()) c.teach(definition);
    this.known = definitions();
  }

  /** What a program may use without defining it. */
  get givens(): string {
    return [...(this.isLesson ? this.known : this.taught).values()].join("\n");
  }

  lessonJob(wanted: string): Job {
    this.isLesson = true;
    return this.job(() => { c.open_lesson(wanted); });
  }

  requestJob(request: string): Job {
    return this.job(() => c.ask_tutor(request));
  }

  lineJob(line: string): Job {
    return { line, ...this.job(() => {
      if (line.trim()) this.outbox.add({ type: "typed", sign: "? ", text: line });
      if (!c.ask_tutor(line.trim()) && line.trim()) c.start(line, false, MANNERS.run);
    }) };
  }

  programJobs(run: Run): Job[] {
    const prepare = (): void => {
      if (this.isLesson) c.set_scene();
      else this.open(run, run.taught, run.seed);
    };
    return [{ start: prepare }, this.job(() => {
      for (const [name, value] of Object.entries(run.settings)) c.set_variable(name, value);
      c.start(run.code, true, MANNERS[run.manner]);
    }, true)];
  }

  private job(start: () => void, isProgram = false): Job {
    return { start, after: () => { this.noteChanges(isProgram); } };
  }

  /**
   * A line teaches whatever it changes, except the program's own variables. A program takes back each
   * procedure that it defines anew.
   */
  private noteChanges(isProgram: boolean): void {
    const before = this.known, now = this.known = definitions(), { taught } = this;
    if (this.isLesson) return;
    const differs = (name: string): boolean => now.get(name) !== before.get(name);
    const erased = [...taught.keys()].filter((name) => differs(name) && (isProgram ? !isVariable(name) : !now.has(name)));
    const changed = [...now].filter(([name]) =>
      !isProgram && differs(name) && !(isVariable(name) && before.has(name) && !taught.has(name)));
    for (const name of erased) taught.delete(name);
    for (const [name, text] of changed) taught.set(name, text);
    if (erased.length + changed.length > 0) this.outbox.add({ type: "taught", changed: Object.fromEntries(changed), erased });
  }
}
