// Starts a worker, and makes its `Engine` callable from the page.
import { unpackFiles } from "../packing";
import type { Engine, Reply, Request, Update } from "../protocol";
import { byId } from "./dom";

declare const WORKER_SOURCE: string; // given by bundle.ts

export type Remote = {
  [Method in keyof Engine]: (...inputs: Parameters<Engine[Method]>) => Promise<Awaited<ReturnType<Engine[Method]>>>;
};

const workerUrl = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

/** The examples and the lessons, by their paths from the top of the project. */
export const resources = (): Promise<Record<string, string>> => unpackFiles(byId("resources").textContent);

const PATIENCE_MS = 5000;
const newStopUrl = (): string => URL.createObjectURL(new Blob());

export class Connection {
  /** A call to a worker that then crashes is never answered. */
  readonly engine = new Proxy({} as Remote, {
    get: (_, method: keyof Engine) => (...inputs: unknown[]) => this.call(method, inputs),
  });

  private worker!: Worker;
  private stopUrl = newStopUrl();
  private readonly waiting = new Map<number, (result: unknown) => void>();
  private calls = 0;

  /** After a crash there is a new worker, which knows nothing. */
  constructor(private readonly onUpdate: (update: Update) => void, private readonly onCrash: (why: string) => void) {
    this.start();
  }

  /**
   * A worker that is deep in one long word reads no messages, and a page opened from a disk can share
   * no memory with it. But it can try to read a blob's URL, so revoking that is the signal to stop.
   */
  stop(): void {
    URL.revokeObjectURL(this.stopUrl);
    this.stopUrl = newStopUrl();
    const worker = this.worker;
    const lastResort = setTimeout(() => { this.restart(worker, "it would not stop"); }, PATIENCE_MS);
    void this.engine.stop(this.stopUrl).then(() => { clearTimeout(lastResort); });
  }

  close(): void {
    this.worker.terminate();
  }

  private start(): void {
    const worker = this.worker = new Worker(workerUrl);
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("update" in data) this.onUpdate(data.update);
      else if ("crash" in data) this.restart(worker, data.crash);
      else {
        this.waiting.get(data.id)?.(data.result);
        this.waiting.delete(data.id);
      }
    };
    // The worker unpacks these itself, while the page is being laid out.
    const inputs = [byId("wasm").textContent, byId("resources").textContent, this.stopUrl];
    worker.postMessage({ id: 0, method: "boot", inputs } satisfies Request);
  }

  private restart(worker: Worker, why: string): void {
    if (worker !== this.worker) return;
    this.close();
    this.waiting.clear();
    this.start();
    this.onCrash(why);
  }

  private call(method: keyof Engine, inputs: unknown[]): Promise<unknown> {
    const id = ++this.calls;
    this.worker.postMessage({ id, method, inputs } satisfies Request);
    return new Promise((resolve) => this.waiting.set(id, resolve));
  }
}
