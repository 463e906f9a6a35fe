// The calls that are under way, innermost first, with their variables.
import type { Call } from "../../protocol";
import { byId, make } from "../dom";

function row({ name, variables }: Call): HTMLElement {
  return make("div", "", make("b", "", name || "program"), ...variables.flatMap(([variable, value]) =>
    [" ", make("span", "", make("var", "", variable === "repcount" ? variable : `:${variable}`), ` ${value}`)]));
}

/** With none, the panel goes away. */
export function showCalls(calls?: Call[]): void {
  byId("calls").hidden = !calls;
  if (!calls) return;
  const program = { name: "", variables: calls.flatMap(({ name, variables }) => name ? [] : variables) };
  byId("calls").replaceChildren(...[...calls.filter(({ name }) => name), program].map(row));
}
