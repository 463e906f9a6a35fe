// Takes her lines and runs in turn, and gives C slices of time between the page's messages.
import type { Outbox } from "./outbox";
import { c } from "./wasm";

/** It may start a run, or set the tutor to work. `after` is called once both are over. */
export interface Job { start: () => void; after?: () => void; line?: string }

interface Hooks {
  /** Before each update to the page. */
  beforeSending: () => void;
  /** When the run in hand may be waiting for her. */
  onWait: () => void;
  onIdle: () => void;
  guard: (work: () => void) => void;
}

const SLICE_MS = 8;

export class Scheduler {
  readonly queue: Job[] = [];
  private current: Job | undefined;
  private timer: number | undefined;
  private isAwake = false;
  private readonly channel = new MessageChannel(); // unlike a timer, it has no least delay

  constructor(private readonly outbox: Outbox, private readonly hooks: Hooks) {
    this.channel.port1.onmessage = () => { hooks.guard(() => { this.work(); }); };
  }

  get isBusy(): boolean {
    return this.current !== undefined || this.queue.length > 0;
  }

  wake(): void {
    clearTimeout(this.timer);
    if (!this.isAwake) this.channel.port2.postMessage(null);
    this.isAwake = true;
  }

  /** Ends the run in hand, and drops those that were to follow. */
  stop(): void {
    this.queue.length = 0;
    c.stop_judging();
    while (c.is_running()) {
      c.stop();
      c.advance();
    }
  }

  /** As `stop`, for when the workspace is about to be replaced, so the tutor need not finish. */
  abandon(): void {
    this.stop();
    this.current = undefined;
  }

  /** Does a slice of work. Outputs the milliseconds until there is more to do. */
  slice(): number {
    const end = performance.now() + SLICE_MS;
    let delay = this.advance();
    while (delay === 0 && performance.now() < end) delay = this.advance();
    return delay;
  }

  private advance(): number {
    if (c.is_running()) {
      if (this.queue.length > 0) c.hurry();
      const seconds = c.advance();
      if (seconds < 0) this.hooks.onWait();
      return seconds >= 0 ? seconds * 1000 : c.is_running() ? Infinity : 0;
    }
    if (!this.isBusy) return Infinity;
    if (c.advance_lesson()) return 0;
    this.current?.after?.();
    this.current = this.queue.shift();
    if (this.current) this.current.start();
    else this.hooks.onIdle();
    return 0;
  }

  private work(): void {
    this.isAwake = false;
    const rest = this.slice(), due = performance.now() + rest;
    const delay = Math.min(this.outbox.send(rest === 0, this.hooks.beforeSending), due - performance.now());
    if (delay <= 0) this.wake();
    else if (delay < Infinity) this.timer = setTimeout(() => { this.wake(); }, Math.min(Math.ceil(delay), 1000));
  }
}
