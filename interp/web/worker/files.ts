// The files that Logo sees. They are in memory, and last as long as the tab: her programs are put
// there for `load`, and what a program writes is offered as a download.
import type { FileSystem } from "emscripten-loader";

const FOLDER = "/work";
const TICKET = /^elsie image (\d+)$/; // see platform/canvas_surface.c

let fs: FileSystem;
const stamps = new Map<string, string>();
const images: (Promise<Blob> | undefined)[] = [];

export const ticketFor = (image: Promise<Blob> | undefined): number => images.push(image) - 1;

export function mount(system: FileSystem): void {
  fs = system;
  fs.mkdirTree(FOLDER);
  fs.chdir(FOLDER);
}

function changedNames(): string[] {
  return fs.readdir(FOLDER).filter((name) => {
    const { ino, mode, size, mtime } = fs.stat(`${FOLDER}/${name}`), stamp = `${ino} ${size} ${mtime.getTime()}`;
    const isChanged = fs.isFile(mode) && !name.startsWith(".") && stamps.get(name) !== stamp;
    stamps.set(name, stamp);
    return isChanged;
  });
}

export function putFiles(files: Record<string, string | Uint8Array>): void {
  for (const [path, content] of Object.entries(files)) {
    if (path.startsWith("/")) fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    fs.writeFile(path, content);
  }
  changedNames();
}

export async function contentOf(path: string): Promise<Blob> {
  const bytes = fs.readFile(path), [, ticket] = TICKET.exec(new TextDecoder().decode(bytes.subarray(0, 40))) ?? [];
  return await images[Number(ticket)] ?? new Blob([bytes], { type: "application/octet-stream" });
}

/** The last `most` of those that have been written since this was last called. */
export function takeWritten(most: number): { name: string; content: Promise<Blob> }[] {
  const written = changedNames().slice(-most).map((name) => ({ name, content: contentOf(name) }));
  images.length = 0;
  return written;
}
