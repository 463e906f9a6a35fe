// The examples. Their pictures are not carried in the page: a second worker draws those in sight.
import { Connection, resources } from "../connection";
import { button, byId, find, make, showBitmap } from "../dom";

export interface Example { path: string; theme: string; name: string; code: string }

const FIRST_THEMES = ["geometry", "games", "growth", "smell", "sight", "animals", "vehicles", "steering", "ecology"];
const SIDE = 160;

export async function allExamples(): Promise<Example[]> {
  return Object.entries(await resources()).flatMap(([path, code]) => {
    const [, theme, name] = /^examples\/([^/]+)\/([^/]+)\.(?:logo|tg)$/.exec(path) ?? [];
    return theme && name && theme !== "lessons" ? { path, theme, name, code } : [];
  });
}

const rank = (theme: string): number => (FIRST_THEMES.indexOf(theme) + 1) || FIRST_THEMES.length + 1;
const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Paints the blank canvases that are in sight, one at a time, while the gallery is open. */
class Thumbnails {
  private readonly paths = new Map<Element, string>();
  private readonly inSight = new Set<Element>();
  private connection: Connection | undefined;
  private readonly observer = new IntersectionObserver((changes) => {
    for (const { target, isIntersecting } of changes) this.inSight[isIntersecting ? "add" : "delete"](target);
    if (!this.connection) void this.paint();
  }, { root: byId("gallery"), rootMargin: "200px" });

  add(path: string): HTMLCanvasElement {
    const canvas = make("canvas");
    canvas.width = canvas.height = 1;
    this.paths.set(canvas, path);
    this.observer.observe(canvas);
    return canvas;
  }

  private async paint(): Promise<void> {
    for (const canvas of this.inSight) {
      const path = this.paths.get(canvas);
      if (!path || !(canvas instanceof HTMLCanvasElement) || !find("examples", HTMLDialogElement).open) continue;
      this.paths.delete(canvas);
      this.connection ??= new Connection();
      this.connection.onCrash = () => void this.paint();
      const picture = await this.connection.engine.thumbnail(path, 2 * SIDE);
      if (picture) showBitmap(canvas, picture);
    }
    this.connection?.close();
    this.connection = undefined;
  }
}

export async function fillGallery(open: (example: Example) => void): Promise<void> {
  const examples = await allExamples(), thumbnails = new Thumbnails();
  const card = (example: Example): HTMLElement => make("li", "", button("", () => { open(example); },
    thumbnails.add(example.path), make("b", "", example.name), " ", make("small", "", /^;\s*(.*)/.exec(example.code)?.[1] ?? "")));
  const themes = [...new Set(examples.map(({ theme }) => theme))].sort((one, other) => rank(one) - rank(other));
  byId("gallery").replaceChildren(...themes.flatMap((theme) => [
    make("h3", "", capitalised(theme)), make("ul", "", ...examples.filter((each) => each.theme === theme).map(card)),
  ]));
}
