// Keys as a terminal sends them, which is how `readchar` and `readkey` take them.
const SPECIAL: Partial<Record<string, string>> = {
  ArrowUp: "\x1b[A", ArrowDown: "\x1b[B", ArrowRight: "\x1b[C", ArrowLeft: "\x1b[D",
  Enter: "\n", Escape: "\x1b", Backspace: "\x7f",
};

/** Undefined for a key that stays the page's: a short cut, Tab, or one typed into some other control. */
export function keyForProgram({ key, ctrlKey, metaKey, isComposing, target }: KeyboardEvent): string | undefined {
  if (ctrlKey || metaKey || isComposing || !(target instanceof Element)) return undefined;
  if (target.closest("#editor, dialog, input, select")) return undefined;
  if (target.closest("button") && (key === " " || key === "Enter")) return undefined;
  return SPECIAL[key] ?? (/^.$/u.test(key) ? key : undefined);
}
