// Finding and making elements. Text always goes in as text: nothing here parses HTML.

export function find<T extends HTMLElement>(id: string, type: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no ${type.name} called ${id}`);
  return found;
}

export const byId = (id: string): HTMLElement => find(id, HTMLElement);

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag, className = "", ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

export function button(className: string, action: () => unknown, ...children: (Node | string)[]): HTMLButtonElement {
  const element = make("button", className, ...children);
  element.addEventListener("click", () => action());
  return element;
}

export function onClick(id: string, action: () => unknown): void {
  byId(id).addEventListener("click", () => action());
}

/** Leaves it alone if it has that text already, so that a screen reader does not say it again. */
export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function drawingContext(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser cannot draw");
  return context;
}

export function showBitmap(canvas: HTMLCanvasElement, bitmap: ImageBitmap): void {
  canvas.width = bitmap.width;
  canvas.height = bitmap.height;
  drawingContext(canvas).drawImage(bitmap, 0, 0);
}

export function download(name: string, content: Blob): void {
  const link = make("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => { URL.revokeObjectURL(link.href); }, 60_000);
}

export const openDialog = (id: string): void => { find(id, HTMLDialogElement).showModal(); };

export function closeDialogs(): void {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** Gives each dialog a Close button. A click beside it closes it too, unless it holds an edit. */
export function prepareDialogs(): void {
  for (const dialog of document.querySelectorAll("dialog")) {
    const close = button("icon", () => { dialog.close(); }, byId("lesson-leave").firstChild?.cloneNode(true) ?? "×");
    close.setAttribute("aria-label", "Close");
    dialog.querySelector(".bar")?.append(close);
    dialog.addEventListener("pointerdown", (event) => {
      if (event.target === dialog && dialog.id !== "edit") dialog.close();
    });
  }
}

export function ask(title: string, text: string, yes: string): Promise<boolean> {
  const dialog = find("question", HTMLDialogElement);
  setText(byId("question-title"), title);
  setText(byId("question-text"), text);
  setText(byId("question-yes"), yes);
  byId("question-yes").onclick = () => { dialog.close("yes"); };
  byId("question-no").onclick = () => { dialog.close(); };
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => { dialog.onclose = () => { resolve(dialog.returnValue === "yes"); }; });
}
