// Starts a worker, and makes its `Engine` callable from the page.
import { unpackFiles } from "../packing";
import type { Engine, Reply, Request, Update } from "../protocol";
import { makeStopUrls } from "../stop-signal";
import { byId } from "./dom";

declare const WORKER_SOURCE: string; // given by bundle.ts

export type Remote = {
  [Method in keyof Engine]: (...inputs: Parameters<Engine[Method]>) => Promise<Awaited<ReturnType<Engine[Method]>>>;
};

// From a disk, only a data: URL gives the worker an origin that it can share with its helper.
const isFromDisk = location.protocol === "file:";
const source = WORKER_SOURCE; // each use of that name is replaced by the whole text
const workerUrl = isFromDisk ? `data:text/javascript,${encodeURIComponent(source)}`
  : URL.createObjectURL(new Blob([source], { type: "text/javascript" }));

/** The examples and the lessons, by their paths from the top of the project. */
export const resources = (): Promise<Record<string, string>> => unpackFiles(byId("resources").textContent);

const PATIENCE_MS = 5000;

export class Connection {
  /** A call to a worker that then crashes is never answered. */
  readonly engine = new Proxy({} as Remote, {
    get: (_, method: keyof Engine) => (...inputs: unknown[]) => this.call(method, inputs),
  });

  private worker!: Worker;
  private presses!: MessagePort;
  private readonly waiting = new Map<number, (result: unknown) => void>();
  private calls = 0;

  onUpdate: (update: Update) => void = () => undefined;
  /** After a crash there is a new worker, which knows nothing. */
  onCrash: (why: string) => void = () => undefined;
  /** Settles once the first worker has begun to get ready, or has failed to. */
  readonly started = this.start();

  stop(): void {
    this.presses.postMessage(null);
    const worker = this.worker;
    const lastResort = setTimeout(() => { this.restart(worker, "it would not stop"); }, PATIENCE_MS);
    void this.engine.stop().then(() => { clearTimeout(lastResort); });
  }

  close(): void {
    this.worker.terminate();
  }

  private start(): Promise<unknown> {
    const worker = this.worker = new Worker(workerUrl);
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("update" in data) this.onUpdate(data.update);
      else if ("crash" in data) this.restart(worker, data.crash);
      else {
        this.waiting.get(data.id)?.(data.result);
        this.waiting.delete(data.id);
      }
    };
    const failed = new Promise((resolve) => { worker.onerror = resolve; });
    const { port1, port2 } = new MessageChannel(), forHelper = isFromDisk ? [port2] : [];
    const begun = this.call("boot", [byId("wasm").textContent, byId("resources").textContent, ...forHelper], forHelper);
    this.presses = port1;
    if (!isFromDisk) makeStopUrls(port2, (url) => void this.engine.addStopUrl(url));
    return Promise.race([failed, begun]);
  }

  private restart(worker: Worker, why: string): void {
    if (worker !== this.worker) return;
    this.close();
    this.waiting.clear();
    void this.start();
    this.onCrash(why);
  }

  private call(method: keyof Engine, inputs: unknown[], transfer: Transferable[] = []): Promise<unknown> {
    const id = ++this.calls;
    this.worker.postMessage({ id, method, inputs } satisfies Request, transfer);
    return new Promise((resolve) => this.waiting.set(id, resolve));
  }
}

/** To her own workspace. */
export const connection = new Connection();
