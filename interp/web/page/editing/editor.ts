// The program's editor: findings as she types, the running instruction, and the place of an error.
import { forceLinting, linter, type Diagnostic } from "@codemirror/lint";
import { Annotation, ChangeSet, StateEffect, StateField, type ChangeDesc } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder, type DecorationSet, type ViewUpdate } from "@codemirror/view";
import type { Mistake, Range } from "../../protocol";
import { byId, setText } from "../dom";
import { TextBox, type Helpers } from "./text-box";

const setMark = StateEffect.define<DecorationSet>();
const recheck = StateEffect.define();
const isFromOtherTab = Annotation.define<true>();

/** The one part that is lit, or has failed. Any edit removes it. */
const mark = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, change) => change.effects.find((effect) => effect.is(setMark))?.value ?? (change.docChanged ? Decoration.none : old),
  provide: (field) => EditorView.decorations.from(field),
});

export interface EditorHelpers extends Helpers {
  check: (code: string) => Promise<Mistake[]>;
  onChange: (code: string) => void;
}

export class Editor {
  readonly box: TextBox;
  /** Her edits since the last run began, so that its places can still be found. */
  private edits: ChangeDesc = ChangeSet.empty(0);

  constructor(private readonly helpers: EditorHelpers) {
    this.box = new TextBox(byId("editor"), "Program", helpers, [
      mark, lineNumbers(), placeholder("Write a program here, then press Run."),
      keymap.of([{ key: "Mod-Enter", run: () => true }]), // the page runs the program
      linter((view) => this.findings(view), {
        delay: 700, needsRefresh: (update) => update.transactions.some(({ effects }) => effects.some((each) => each.is(recheck))),
      }),
      EditorView.updateListener.of((update) => { this.noteUpdate(update); }),
    ]);
  }

  load(code: string): void {
    this.box.load(code);
    this.edits = ChangeSet.empty(this.box.view.state.doc.length);
    byId("finding").hidden = true;
  }

  /** Changes only the part that differs, so that her cursor stays where it is. */
  adopt(code: string): void {
    const old = this.box.text;
    const shorter = Math.min(old.length, code.length);
    let from = 0, tail = 0;
    while (from < shorter && old[from] === code[from]) from++;
    while (tail < shorter - from && old.at(-1 - tail) === code.at(-1 - tail)) tail++;
    this.box.view.dispatch({
      changes: { from, to: old.length - tail, insert: code.slice(from, code.length - tail) }, annotations: isFromOtherTab.of(true),
    });
  }

  /** For when the workspace has changed, and the text has not. */
  checkAgain(): void {
    this.box.view.dispatch({ effects: recheck.of(null) });
    forceLinting(this.box.view);
  }

  beginRun(): void {
    this.edits = ChangeSet.empty(this.box.view.state.doc.length);
    this.show(undefined, "lit");
  }

  get isAsRun(): boolean {
    return this.edits.empty;
  }

  /** The range is in the text as it was run. */
  show(range: Range | undefined, as: "lit" | "failed"): void {
    const now = range && this.moved(range);
    const effects: StateEffect<unknown>[] = now && now.from < now.to
      ? [setMark.of(Decoration.set(Decoration.mark({ class: as }).range(now.from, now.to)))]
      : [setMark.of(Decoration.none)];
    if (now && this.isAsRun) effects.push(EditorView.scrollIntoView(now.from, { yMargin: 40 }));
    this.box.view.dispatch({ effects });
  }

  goTo(range: Range): void {
    this.select(this.moved(range));
  }

  private select({ from, to }: Range): void {
    const { length } = this.box.view.state.doc;
    this.box.view.dispatch({ selection: { anchor: Math.min(from, length), head: Math.min(to, length) }, scrollIntoView: true });
    this.box.view.focus();
  }

  private moved({ from, to }: Range): Range {
    const move = (at: number, side: number): number => this.edits.mapPos(Math.min(at, this.edits.length), side);
    return { from: move(from, 1), to: move(to, -1) };
  }

  private noteUpdate(update: ViewUpdate): void {
    if (!update.docChanged) return;
    this.edits = this.edits.composeDesc(update.changes);
    if (!update.transactions.some((change) => change.annotation(isFromOtherTab))) this.helpers.onChange(this.box.text);
  }

  /** The first is also spelt out beneath the text, since a finger cannot hover. */
  private async findings({ state }: EditorView): Promise<Diagnostic[]> {
    const found = (await this.helpers.check(state.doc.toString())).flatMap(({ range, message }): Diagnostic | [] =>
      range && range.to <= state.doc.length ? { ...range, message, severity: "error" } : []);
    if (state.doc !== this.box.view.state.doc) return found;
    const [first] = found, strip = byId("finding");
    strip.hidden = !first;
    if (!first) return found;
    const sentences = first.message.replace(/([.?])?\n/, (_, stop?: string) => `${stop ?? "."} `);
    strip.title = `Line ${state.doc.lineAt(first.from).number}: ${sentences}`;
    setText(strip, strip.title);
    strip.onclick = () => { this.select(first); };
    return found;
  }
}
