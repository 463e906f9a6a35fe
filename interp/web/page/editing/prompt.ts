// The prompt. An entry that is not finished, such as a definition, is held above it line by line.
import { insertNewlineAndIndent } from "@codemirror/commands";
import { Compartment } from "@codemirror/state";
import { EditorView, keymap, placeholder } from "@codemirror/view";
import type { Activity } from "../../protocol";
import { byId, onClick, setText } from "../dom";
import { note } from "../panels/log";
import { addToHistory, readHistory } from "../storage";
import { TextBox, type Helpers } from "./text-box";

export interface PromptHelpers extends Helpers {
  isUnfinished: (text: string) => Promise<boolean>;
  onEntry: (text: string) => void;
  /** A line has been held, as part of an entry that is not finished. */
  onHold: () => void;
  /** Is given text that is typed, and outputs whether a running program has taken it as keys. */
  takesKeys: (text: string) => boolean;
}

const INVITATIONS = {
  usual: "Type a command, such as forward 100",
  open: "Not finished: a [ or a procedure is still open",
  line: "Type your answer, then press Enter",
  key: "Press a key",
  pause: "Paused. Type continue to go on",
};

const STILL_OPEN = "Logo is waiting for the rest of your lines: a closing bracket, or end. To give them up, press Esc.";

export class Prompt {
  readonly box: TextBox;
  private readonly invitation = new Compartment();
  private held: string[] = [];
  private entries = Promise.resolve(); // taken in order, though each waits for the worker
  private isAnswering = false;
  private sign = "?";
  private mood: keyof typeof INVITATIONS = "usual";
  private recalled: { lines: string[]; index: number } | undefined;

  constructor(private readonly helpers: PromptHelpers) {
    this.box = new TextBox(byId("prompt"), "Prompt", helpers, [
      this.invitation.of(placeholder(INVITATIONS.usual)),
      EditorView.contentAttributes.of({ enterkeyhint: "go" }),
      EditorView.inputHandler.of((_view, _from, _to, text) => helpers.takesKeys(text)), // a touch keyboard sends no keys
      keymap.of([
        { key: "Enter", run: (view) => this.isOnLine(view.state.doc.lines) ? this.enter() : insertNewlineAndIndent(view) },
        { key: "Shift-Enter", run: insertNewlineAndIndent },
        { key: "Mod-Enter", run: () => this.enter(), stopPropagation: true },
        { key: "ArrowUp", run: () => this.isOnLine(1) && (this.reopenHeld() || this.recall(-1)) },
        { key: "ArrowDown", run: (view) => this.isOnLine(view.state.doc.lines) && this.recall(1) },
        { key: "Backspace", run: () => this.box.text === "" && this.reopenHeld() },
        { key: "Escape", run: () => this.held.length > 0 && this.hold([]) },
      ]),
    ]);
    onClick("enter", () => { this.enter(); this.focus(); });
    onClick("held-cancel", () => { this.hold([]); this.focus(); });
  }

  focus(): void {
    this.box.view.focus();
  }

  /** For when the worker has been lost, and with it any answer that an entry was waiting for. */
  forgetEntries(): void {
    this.entries = Promise.resolve();
  }

  offer(text: string): void {
    this.box.setText(text);
    this.focus();
  }

  /** `sign` is the prompt of a pause, or "". */
  setActivity(activity: Activity, sign: string, wantsKeys: boolean): void {
    this.isAnswering = activity === "line" && sign === "";
    this.mood = activity === "line" ? (sign ? "pause" : "line") : wantsKeys ? "key" : "usual";
    this.sign = sign.trim() || "?";
    this.hold(this.held);
  }

  private isOnLine(number: number): boolean {
    const { doc, selection } = this.box.view.state;
    return doc.lineAt(selection.main.head).number === number;
  }

  private enter(): true {
    const typed = this.box.text, isAnswer = this.isAnswering;
    this.box.setText("");
    this.recalled = undefined;
    this.entries = this.entries.then(async () => {
      if (this.held.length > 0 && /^(help|hint|undo|again|bye)$/i.test(typed)) return note(STILL_OPEN);
      const entry = [...this.held, typed].join("\n");
      const isOpen = !isAnswer && await this.helpers.isUnfinished(entry);
      this.hold(isOpen ? [...this.held, typed] : []);
      if (isOpen) return this.helpers.onHold();
      if (!isAnswer && entry.trim()) addToHistory(entry);
      this.helpers.onEntry(entry);
    });
    return true;
  }

  private hold(lines: string[]): true {
    this.held = lines;
    setText(byId("sign"), lines.length > 0 ? ">" : this.sign);
    byId("held").hidden = lines.length === 0;
    setText(byId("held-lines"), lines.join("\n"));
    const invitation = INVITATIONS[lines.length > 0 ? "open" : this.mood];
    this.box.view.dispatch({ effects: this.invitation.reconfigure(placeholder(invitation)) });
    return true;
  }

  private reopenHeld(): boolean {
    if (this.held.length === 0) return false;
    this.box.setText([...this.held, this.box.text].join("\n").trimEnd());
    return this.hold([]);
  }

  private recall(by: number): boolean {
    const history = readHistory();
    const recalled = this.recalled ??= { lines: [...history, ""], index: history.length };
    const next = recalled.lines[recalled.index + by];
    if (next === undefined) return false;
    recalled.lines[recalled.index] = this.box.text;
    recalled.index += by;
    this.box.setText(next);
    return true;
  }
}
