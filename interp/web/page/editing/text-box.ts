// What the editor, the prompt and `edit` share: colours, brackets, completion and help on a word.
import {
  acceptCompletion, autocompletion, moveCompletionSelection, selectedCompletionIndex, type CompletionContext, type CompletionResult,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { Compartment, EditorState, Prec, type Extension } from "@codemirror/state";
import { EditorView, hoverTooltip, keymap, tooltips, type Tooltip } from "@codemirror/view";
import type { Notation, Word } from "../../protocol";
import { make } from "../dom";
import { logoMode, vocabularyOf } from "./logo-mode";

export interface Helpers {
  /** The words that could finish a line. */
  complete: (line: string) => Promise<string[]>;
  lookUp: (name: string) => void;
}

const LETTERS = String.raw`[^\s[\](){}":;,+*/=<>|]*`;
const WORD_END = new RegExp(`${LETTERS}$`), WORD_START = new RegExp(`^${LETTERS}`);
const LEAST_TYPED = 3; // so that fd and rt bring up nothing

/** A word's usage, help and example. The reference shows the same. */
export function describeWord(word: Word, example: Node = make("div", "sample", make("pre", "", word.example))): HTMLElement {
  const [name = "", ...inputs] = word.usage.split(" ");
  const others = word.names.split(" ").filter((each) => each !== name);
  const title = make("h3", "", make("b", "", name), " ", inputs.join(" "));
  if (others.length > 0) title.append(" ", make("small", "", `also ${others.join(", ")}`));
  return make("div", "word", title, make("p", "", word.help), example);
}

function wordAt(state: EditorState, at: number): { from: number; name: string } {
  const line = state.doc.lineAt(at);
  const before = WORD_END.exec(state.sliceDoc(Math.max(line.from, at - 80), at))?.[0] ?? "";
  const after = WORD_START.exec(state.sliceDoc(at, line.to))?.[0] ?? "";
  return { from: at - before.length, name: (before + after).toLowerCase() };
}

export class TextBox {
  readonly view: EditorView;
  private readonly mode = new Compartment();
  private vocabulary = vocabularyOf([]);
  private notation: Notation = "logo";

  constructor(parent: HTMLElement, private readonly label: string, private readonly helpers: Helpers,
    private readonly extras: Extension) {
    this.view = new EditorView({ parent, state: this.stateOf("") });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** As an edit, which can be undone. The cursor goes to the end. */
  setText(text: string): void {
    const insert = this.view.state.toText(text);
    this.view.dispatch({
      changes: { from: 0, to: this.view.state.doc.length, insert }, selection: { anchor: insert.length }, scrollIntoView: true,
    });
  }

  /** Starts on another text, with nothing to undo. */
  load(text: string): void {
    this.view.setState(this.stateOf(text));
  }

  setDialect(words: Word[], notation: Notation): void {
    this.vocabulary = vocabularyOf(words);
    this.notation = notation;
    this.view.dispatch({ effects: this.mode.reconfigure(logoMode(this.vocabulary, notation)) });
  }

  private stateOf(doc: string): EditorState {
    const lookUp = ({ state }: EditorView): boolean => {
      this.helpers.lookUp(wordAt(state, state.selection.main.head).name);
      return true;
    };
    return EditorState.create({ doc, extensions: [
      autocompletion({
        override: [(context) => this.complete(context)], selectOnOpen: false, icons: false, activateOnTypingDelay: 200, interactionDelay: 0,
      }),
      Prec.high(keymap.of([{ key: "Tab", run: acceptFirstCompletion }, { key: "F1", run: lookUp }])),
      this.extras,
      this.mode.of(logoMode(this.vocabulary, this.notation)),
      history(), bracketMatching(), indentOnInput(), EditorView.lineWrapping,
      keymap.of([...defaultKeymap, ...historyKeymap]),
      hoverTooltip((view, at) => this.helpAt(view, at), { hoverTime: 600, hideOnChange: true }),
      tooltips({ position: "fixed" }),
      EditorView.contentAttributes.of({ "aria-label": this.label, tabindex: "0" }),
    ] });
  }

  private helpAt(view: EditorView, at: number): Tooltip | null {
    const { from, name } = wordAt(view.state, at);
    const word = /[":]/.test(view.state.sliceDoc(from - 1, from)) ? undefined : this.vocabulary.words.get(name);
    return word ? { pos: from, end: from + name.length, create: () => ({ dom: describeWord(word) }) } : null;
  }

  private async complete({ state, pos, explicit }: CompletionContext): Promise<CompletionResult | null> {
    const line = state.sliceDoc(state.doc.lineAt(pos).from, pos);
    const { from, name } = wordAt(state, pos);
    if (!explicit && (pos - from < LEAST_TYPED || line.includes(";"))) return null;
    const isProcedure = !/[":]/.test(state.sliceDoc(from - 1, from));
    const titles = [...this.text.matchAll(/^[ \t]*(\S+)[ \t]+([^\s(]+)/gm)]
      .flatMap(([, first = "", title = ""]) => this.vocabulary.openers.includes(first.toLowerCase()) ? title.toLowerCase() : []);
    const own = isProcedure ? titles : Array.from(this.text.matchAll(/[":]([\p{L}\d._]+)/gu), ([, each = ""]) => each.toLowerCase());
    const known = await this.helpers.complete(line);
    if (!explicit && (known.includes(name) || titles.includes(name))) return null; // it is a whole word already
    const names = new Set([...known, ...own.filter((each) => each !== name && each.startsWith(name))]);
    const inputsOf = (label: string): string | undefined =>
      isProcedure ? this.vocabulary.words.get(label)?.usage.replace(/^\S+/, "") : undefined;
    return { from, options: [...names].map((label) => ({ label, detail: inputsOf(label), boost: -label.length })) };
  }
}

/** Nothing is chosen when the list opens, so that Enter stays Enter. Tab takes the first. */
function acceptFirstCompletion(view: EditorView): boolean {
  if (selectedCompletionIndex(view.state) === null) moveCompletionSelection(true)(view);
  return acceptCompletion(view);
}
