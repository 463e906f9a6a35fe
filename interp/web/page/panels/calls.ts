// The calls that are under way, innermost first, with their variables.
import type { Call } from "../../protocol";
import { byId, make } from "../dom";

/** Its inputs come first, in the order of its title. */
function row({ name, usage, variables }: Call): HTMLElement {
  const inputs = usage.split(/[\s():]+/).slice(1), rank = (variable: string): number => (inputs.indexOf(variable) + 1) || inputs.length + 1;
  const sorted = variables.toSorted(([one], [other]) => rank(one) - rank(other));
  return make("div", "", make("b", "", name || "program"), ...sorted.flatMap(([variable, value]) =>
    [" ", make("span", "", make("var", "", variable === "repcount" ? variable : `:${variable}`), ` ${value}`)]));
}

/** With none, the panel goes away. */
export function showCalls(calls?: Call[]): void {
  byId("calls").hidden = !calls;
  if (!calls) return;
  const program = { name: "", usage: "", variables: calls.flatMap(({ name, variables }) => name ? [] : variables) };
  byId("calls").replaceChildren(...[...calls.filter(({ name }) => name), program].map(row));
}
