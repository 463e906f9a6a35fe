// The card that shows a lesson's step and the tutor's replies, and the list of lessons.
import type { LessonEntry, LessonStep, Saying } from "../../protocol";
import { button, byId, make, setText } from "../dom";
import * as log from "./log";
import { sample } from "./reference";

const REPLY_GAP = 8;
const RESULTS: Partial<Record<string, string>> = { d: "done", s: "skipped" };

/** Code is in `backticks`, and a newline parts paragraphs. */
function prose(text: string, lead = ""): HTMLElement[] {
  return text.split("\n").filter((line, i) => line || i === 0).map((line, i) => make("p", "",
    ...lead && i === 0 ? [make("b", "", lead), " "] : [],
    ...line.split("`").map((part, k) => k % 2 ? make("code", "", part) : part)));
}

function dots(results: string, now = -1): HTMLElement {
  const row = make("span", "dots", ...Array.from(results, (result, i) => make("i", `${RESULTS[result] ?? ""} ${i === now ? "now" : ""}`)));
  const count = (letter: string): number => results.split(letter).length - 1;
  row.role = "img";
  row.ariaLabel = now >= 0 ? `Step ${now + 1} of ${results.length}`
    : `${count("d")} of ${results.length} steps done, ${count("s")} skipped`;
  return row;
}

export function listLessons(lessons: LessonEntry[], open: (lesson: LessonEntry) => void): void {
  const next = lessons.find(({ isFinished }) => !isFinished);
  byId("lesson-list").replaceChildren(...lessons.map((lesson, i) => {
    const item = button(lesson.isFinished ? "finished" : "", () => { open(lesson); },
      make("b", "", String(i + 1)), " ", lesson.title, " ", dots(lesson.results));
    item.autofocus = lesson === next;
    return make("li", "", item);
  }));
}

export class LessonCard {
  private readonly reply = byId("lesson-reply");
  private isReplyOver = true;
  hasEnded = false;

  constructor(private readonly helpers: { offer: (code: string) => void; ask: (request: string) => void; goOn: () => void }) {
    for (const each of byId("lesson-buttons").querySelectorAll("button")) {
      each.addEventListener("click", () => {
        if (this.hasEnded) helpers.goOn();
        else helpers.ask(each.dataset.request ?? "");
      });
    }
  }

  hide(): void {
    byId("lesson").hidden = true;
    this.hasEnded = false;
  }

  /**
   * The next thing that the tutor says replaces what it has said. A remark is about her last try, and
   * her new one may make it untrue. So it moves at once to the log, under the lines that it was about.
   */
  endReply(): void {
    for (const line of this.reply.querySelectorAll(".remark p")) log.note(...line.childNodes);
    for (const remark of this.reply.querySelectorAll(".remark, .remark + .aside")) remark.remove();
    this.isReplyOver = true;
  }

  showStep({ title, step, results, prose: text, examples, task }: LessonStep): void {
    byId("lesson").hidden = false;
    setText(byId("lesson-title"), title);
    byId("lesson-steps").replaceChildren(dots(results, step));
    byId("lesson-text").replaceChildren(...prose(text), ...examples.map((code) => sample(code, this.helpers.offer)),
      ...task ? [make("div", "task", ...prose(task, "Your turn:"))] : []);
    this.reply.replaceChildren();
    this.setButtons(task ? "at work" : "done");
    byId("lesson-body").scrollTop = 0;
  }

  say(saying: Saying, text: string): void {
    if (this.isReplyOver) this.reply.replaceChildren();
    this.isReplyOver = false;
    if (saying === "show" || saying === "passed") {
      this.setButtons("done");
      this.reply.querySelector(".passed")?.remove();
      byId("lesson-steps").querySelector(".now")?.classList.add("done");
    }
    if (saying === "show") log.note("The lesson runs ", make("code", "", text)); // or what it prints would seem hers
    if (saying === "end") {
      byId("lesson-text").replaceChildren();
      this.setButtons("ended");
    }
    this.reply.append(this.wording(saying, text));
    const body = byId("lesson-body"), taskHeight = body.querySelector(".task")?.clientHeight ?? 0;
    body.scrollTop = this.reply.offsetTop - body.offsetTop - taskHeight - REPLY_GAP;
  }

  private wording(saying: Saying, text: string): HTMLElement {
    switch (saying) {
      case "answer": return make("div", "reply", make("b", "", "One way:"), sample(text, this.helpers.offer));
      case "show": return make("div", "reply passed", make("b", "", "Yes!"), " Now watch: ", make("code", "", text));
      case "passed": return make("div", "reply passed", ...prose(text, "Yes!"));
      case "hint": return make("div", "reply", ...prose(text, "Hint:"));
      case "end": return make("div", "reply passed", ...prose("Play on, or press Enter for another.", "That is the end of this lesson."));
      case "aside": return make("div", "aside", ...prose(text));
      default: return make("div", "reply remark", ...prose(text));
    }
  }

  private setButtons(stage: "at work" | "done" | "ended"): void {
    this.hasEnded = stage === "ended";
    for (const each of byId("lesson-buttons").querySelectorAll("button")) {
      each.hidden = (each.id === "lesson-next") === (stage === "at work");
    }
    setText(byId("lesson-next"), this.hasEnded ? "Next lesson" : "Next");
  }
}
