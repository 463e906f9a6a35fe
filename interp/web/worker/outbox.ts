// What waits to be sent to the page. The page says when it has shown one update, and only then gets
// another, so however fast a program prints or draws, the page does a bounded amount of work.
import type { Event, Frame, FrameFacts, Reply } from "../protocol";
import { c, jsonAt } from "./wasm";

const MOST_LINES = 2000, MOST_CHARACTERS = 60_000, MOST_EVENTS = 400;
const FRAME_GAP_MS = 12, WORK_FOR_PAINTING = 2; // a busy program gets this many times as long as a frame takes
const LATEST_ONLY = new Set<Event["type"]>(["place", "tone", "settings", "cleartext"]);
const EXPENDABLE = new Set<Event["type"]>(["output", "note"]);

export function post(reply: Reply, transfer: Transferable[] = []): void {
  postMessage(reply, transfer);
}

/** The end of a text that is too long to show. */
function tail(text: string): string {
  let start = text.length;
  for (let lines = 0; lines <= MOST_LINES && start > 0; lines++) start = text.lastIndexOf("\n", start - 1);
  start = Math.max(start, text.length - MOST_CHARACTERS);
  return start > 0 ? `…${text.slice(start)}` : text;
}

export class Outbox {
  /** The picture and the plot, as C shows them. */
  readonly bitmaps: (ImageBitmap | undefined)[] = [];
  private events: Event[] = [];
  private isPageReady = true;
  private nextFrame = 0;

  add(event: Event): void {
    const last = this.events.at(-1);
    if (event.type === "output" && last?.type === "output") {
      last.text += event.text;
      if (last.text.length > 4 * MOST_CHARACTERS) last.text = tail(last.text);
      return;
    }
    if (LATEST_ONLY.has(event.type)) this.events = this.events.filter(({ type }) => type !== event.type);
    if (event.type === "cleartext") this.events = this.events.filter(({ type }) => !EXPENDABLE.has(type));
    const spare = this.events.length > MOST_EVENTS ? this.events.findIndex(({ type }) => EXPENDABLE.has(type)) : -1;
    if (spare >= 0) this.events.splice(spare, 1);
    this.events.push(event);
  }

  /** Drops what belongs to a workspace that she has left. */
  discard(): void {
    this.events = this.events.filter(({ type }) => type === "stored");
  }

  shown(): void {
    this.isPageReady = true;
  }

  /** Sends the events at once, even to a page that is not ready. */
  flush(frame?: Frame): void {
    if (this.events.length === 0 && !frame) return;
    for (const event of this.events) if (event.type === "output") event.text = tail(event.text);
    post({ update: { events: this.events, frame } }, [frame?.picture, frame?.plot].filter((each) => each !== undefined));
    this.events = [];
    this.isPageReady = false;
  }

  /** Sends what is due. Outputs the milliseconds until more will be, or Infinity. */
  send(isBusy: boolean, beforeSending: () => void): number {
    if (!this.isPageReady) return Infinity;
    const start = performance.now(), needsFrame = c.needs_frame() === 1;
    if (!needsFrame && this.events.length === 0) return Infinity;
    if (start < this.nextFrame) return this.nextFrame - start;
    beforeSending();
    this.flush(needsFrame ? this.paint() : undefined);
    const end = performance.now();
    this.nextFrame = Math.max(start + FRAME_GAP_MS, isBusy ? end + WORK_FOR_PAINTING * (end - start) : 0);
    return Infinity;
  }

  private paint(): Frame | undefined {
    const facts = jsonAt(c.paint()) as FrameFacts, [picture, plot] = this.bitmaps.splice(0);
    return picture && { ...facts, picture, plot };
  }
}
