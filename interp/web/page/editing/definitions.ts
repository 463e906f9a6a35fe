// The dialog that `edit` opens.
import type { Word } from "../../protocol";
import { byId, find, onClick, openDialog } from "../dom";
import { TextBox, type Helpers } from "./text-box";

const dialog = find("edit", HTMLDialogElement);
onClick("edit-done", () => { dialog.close("done"); });

/** Outputs the text as she left it, or null if she gave up. */
export async function editDefinitions(text: string, words: Word[], helpers: Helpers): Promise<string | null> {
  const box = new TextBox(byId("edit-text"), "Definitions", helpers, []);
  box.setDialect(words, "logo");
  box.load(text);
  dialog.returnValue = "";
  openDialog("edit");
  box.view.focus();
  await new Promise((resolve) => { dialog.onclose = resolve; });
  box.view.destroy();
  return dialog.returnValue === "done" ? box.text : null;
}
