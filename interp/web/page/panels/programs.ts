// The list of her programs.
import { ask, button, byId, make } from "../dom";
import { allPrograms, removeProgram, type Program } from "../storage";

function when(time: number): string {
  const date = new Date(time), isToday = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(undefined, isToday ? { timeStyle: "short" } : { dateStyle: "medium" });
}

/** A lesson of the course is listed only if she has written something in its editor. */
export function listPrograms(current: () => Program, open: (program: Program) => void, onRemoved: (id: string) => void): void {
  const remove = async ({ id, name }: Program): Promise<void> => {
    if (!await ask("Delete it?", `“${name}” will be gone for good.`, "Delete")) return;
    removeProgram(id);
    onRemoved(id);
    listPrograms(current, open, onRemoved);
  };
  const programs = allPrograms().filter(({ lesson, code }) => !lesson || lesson.text !== undefined || code.trim());
  byId("program-list").replaceChildren(...programs.map((program) => {
    const opener = button("open", () => { open(program); }, make("b", "", program.name), " ", make("small", "", when(program.changed)));
    const remover = button("", () => remove(program), "Delete");
    opener.ariaCurrent = String(program.id === current().id);
    remover.ariaLabel = `Delete ${program.name}`;
    return make("li", "", opener, remover);
  }));
}
