// The sliders and menus that `default` asks for.
import type { Setting } from "../../protocol";
import { byId, make, setText } from "../dom";

type OnChange = (name: string, value: string) => void;

/** Whole numbers move by ones, unless that would leave hardly any to choose from. */
function usualStep(least: number, most: number, value: number): number {
  const isWhole = [least, most, value].every(Number.isInteger) && most - least > 1;
  return isWhole ? 1 : 10 ** Math.floor(Math.log10((most - least) / 50));
}

function slider({ name, value }: Setting, [one = 0, other = 0, step = 0]: number[], onChange: OnChange): HTMLElement[] {
  const min = Math.min(one, other), max = Math.max(one, other);
  const input = make("input"), shown = make("span", "", value);
  Object.assign(input, { type: "range", min, max, step: step > 0 ? step : usualStep(min, max, Number(value)), value });
  shown.ariaHidden = "true";
  input.addEventListener("input", () => {
    setText(shown, input.value);
    onChange(name, input.value);
  });
  return [input, shown];
}

function menu({ name, value, choices }: Setting, onChange: OnChange): HTMLElement[] {
  const select = make("select");
  select.append(...[...new Set([...choices, value])].map((choice) => new Option(choice, choice, false, choice === value)));
  select.addEventListener("change", () => { onChange(name, select.value); });
  return [select];
}

function control(setting: Setting, index: number, onChange: OnChange): HTMLElement {
  const numbers = setting.choices.map((choice) => choice.trim() ? Number(choice) : NaN);
  const isRange = (numbers.length === 2 || numbers.length === 3) && numbers.every(Number.isFinite) && numbers[0] !== numbers[1];
  const parts = isRange ? slider(setting, numbers, onChange) : menu(setting, onChange), label = make("label", "", setting.name);
  if (parts[0]) label.htmlFor = parts[0].id = `setting-${index}`;
  return make("div", "setting", label, ...parts);
}

export class Settings {
  /** The values that she has chosen. They hold until the program's own `default` line changes. */
  chosen: Record<string, string> = {};
  private shape = "";

  constructor(private readonly onChange: OnChange) {}

  /** A control that is being dragged must outlive the run that it starts, so they are seldom rebuilt. */
  show(settings: Setting[]): void {
    const shape = JSON.stringify(settings.map(({ name, choices }) => [name, choices]));
    if (shape === this.shape) return;
    this.shape = shape;
    byId("settings").hidden = settings.length === 0;
    byId("settings").replaceChildren(...settings.map((setting, index) => control(setting, index, (name, value) => {
      this.chosen = { ...this.chosen, [name]: value };
      this.onChange(name, value);
    })));
  }

  /** Goes back to the program's own values at the next run. */
  forget(): void {
    this.chosen = {};
    this.shape = "";
  }
}
