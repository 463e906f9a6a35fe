// Every built-in word, by topic or by search.
import type { Word } from "../../protocol";
import { button, byId, closeDialogs, find, make, openDialog } from "../dom";
import { describeWord } from "../editing/text-box";

const FIRST_TOPICS = ["moving", "the pen", "colours", "shapes", "the screen", "control", "procedures", "variables"];
const MOST_FOUND = 60;

/** Logo that she may try: it is put at the prompt, for her to enter. */
export function sample(code: string, offer: (code: string) => void): HTMLElement {
  return make("div", "sample", make("pre", "", code), button("", () => { offer(code.replace(/\s*; =>.*/, "")); }, "Try it"));
}

/** 0 for a word that does not match; else higher for a better match. */
function score(word: Word, sought: string[]): number {
  const names = word.names.split(" "), all = `${word.names} ${word.topic} ${word.help}`.toLowerCase().replaceAll("colour", "colour color");
  if (!sought.every((each) => all.includes(each))) return 0;
  const whole = sought.join("");
  return names.includes(whole) ? 4 : names.some((name) => name.startsWith(whole)) ? 3 : word.names.includes(whole) ? 2 : 1;
}

export class Reference {
  private words: Word[] = [];
  private topic = FIRST_TOPICS[0];
  private readonly search = find("search", HTMLInputElement);

  constructor(private readonly offer: (code: string) => void) {
    this.search.addEventListener("input", () => { this.showWords(); });
  }

  setWords(words: Word[]): void {
    this.words = words;
    const topics = new Set([...FIRST_TOPICS, ...words.map(({ topic }) => topic).sort()]);
    byId("topics").replaceChildren(...[...topics].map((topic) => button("chip", () => {
      this.topic = topic;
      this.search.value = "";
      this.showWords();
    }, topic)));
  }

  open(sought: string): void {
    this.search.value = sought;
    this.showWords();
    openDialog("reference");
  }

  private found(sought: string[]): Word[] {
    if (sought.length === 0) return this.words.filter(({ topic }) => topic === this.topic);
    return this.words.map((word) => ({ word, score: score(word, sought) })).filter((each) => each.score > 0)
      .sort((one, other) => other.score - one.score).slice(0, MOST_FOUND).map(({ word }) => word);
  }

  private showWords(): void {
    const sought = this.search.value.toLowerCase().split(/\s+/).filter(Boolean), list = byId("words");
    for (const chip of byId("topics").children) chip.ariaPressed = String(sought.length === 0 && chip.textContent === this.topic);
    list.replaceChildren(...this.found(sought).map((word) => describeWord(word, sample(word.example, (code) => {
      closeDialogs();
      this.offer(code);
    }))));
    if (!list.firstChild) list.append(make("p", "", "No word matches that. Try a shorter search."));
    list.scrollTop = 0;
  }
}
