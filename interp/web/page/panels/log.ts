// What has been typed, printed and said. It keeps only so much, so that no flood can slow the page.
import type { Mistake } from "../../protocol";
import { button, byId, download, make } from "../dom";

const MOST_LINES = 3000, MOST_CHARACTERS = 200_000, BLOCK_CHARACTERS = 1000;

const log = byId("log");
const sizes = new WeakMap<Element, number>();
let total = 0; // in characters, with a line counting as its share of the most
let isFollowing = true, isScrollDue = false;

log.addEventListener("scroll", () => { isFollowing = log.scrollHeight - log.scrollTop - log.clientHeight < 30; });
new ResizeObserver(follow).observe(log);

function follow(): void {
  if (isScrollDue || !isFollowing) return;
  isScrollDue = true;
  requestAnimationFrame(() => {
    isScrollDue = false;
    log.scrollTop = log.scrollHeight;
  });
}

function remove(block: Element): void {
  total -= sizes.get(block) ?? 0;
  block.remove();
}

function account(block: Element, text: string): void {
  const size = Math.max(text.length, (text.split("\n").length - 1) * MOST_CHARACTERS / MOST_LINES);
  sizes.set(block, (sizes.get(block) ?? 0) + size);
  total += size;
  for (let first = log.firstElementChild; first && first !== block && total > MOST_CHARACTERS; first = log.firstElementChild) {
    remove(first);
  }
  follow();
}

function add(block: HTMLElement): void {
  log.append(block);
  account(block, `${block.textContent}\n`);
}

export function clear(): void {
  log.replaceChildren();
  total = 0;
  isFollowing = true;
}

export function forgetMistakes(): void {
  for (const block of log.querySelectorAll(".mistake")) remove(block);
}

/** The last block, if it is output that stops in the middle of a line. */
function openBlock(): Element | undefined {
  const last = log.lastElementChild;
  if (!last?.classList.contains("output") || last.lastChild?.textContent?.endsWith("\n")) return undefined;
  return (sizes.get(last) ?? 0) < BLOCK_CHARACTERS ? last : undefined;
}

export function print(text: string): void {
  const block = openBlock() ?? log.appendChild(make("pre", "output"));
  block.append(text);
  if (/[\u2800-\u28ff]/.test(text)) block.classList.add("chart"); // showplot draws in braille
  account(block, text);
}

/** An answer goes on the line of its question. */
export function echo(sign: string, text: string): void {
  isFollowing = true;
  if (sign === "") print(`${text}\n`);
  else add(make("pre", "typed", sign, text.replaceAll("\n", `\n${" ".repeat(sign.length)}`)));
}

export function note(...parts: (Node | string)[]): void {
  add(make("p", "note", ...parts));
}

export function value(text: string): void {
  add(make("pre", "value", text));
}

export function offerFile(name: string, content: Blob): void {
  note(`Written: ${name}. `, button("link", () => { download(name, content); }, `Download ${name}`));
}

/** `goTo` shows the place in the editor, if it is there. */
export function mistake({ message, calls, excerpt, source, line }: Mistake, goTo?: () => void): void {
  const [title = "", ...hints] = message.split("\n");
  const block = make("div", "mistake");
  if (goTo) block.append(button("link", goTo, `Line ${line ?? 1}`));
  block.append(make("strong", "", title));
  if (excerpt) block.append(make("pre", "", excerpt[0].trimStart(), make("mark", "", excerpt[1]), excerpt[2]));
  if (hints.length > 0) block.append(make("p", "", hints.join("\n")));
  if (source && !goTo) block.append(make("p", "calls", `in ${source}, line ${line ?? 1}`));
  if (calls) block.append(make("p", "calls", calls.trimEnd().replace(/^ +/gm, "")));
  isFollowing = true;
  add(block);
}

export function trouble(message: string): void {
  mistake({ message, calls: "" });
}
