// The C half of the worker: loading it, calling it, and reading its memory.
import load, { type FileSystem } from "emscripten-loader";

/** An address in its memory. */
export type Pointer = number;
/** C's `bool`, as it comes out. */
export type Bool = 0 | 1;

/** Each is an EXPORT in interp/web/host. A string goes in as UTF-8; JSON comes out as a pointer. */
export interface Exports {
  open(seed: number, isBook: boolean, language: string): void;
  run_unseen(program: string): void;
  teach(definition: string): void;
  definitions(): Pointer;
  send_settings(): void;
  set_variable(name: string, value: string): void;

  check(code: string, known: string): Pointer;
  decode(path: string): Pointer;
  complete(line: string): Pointer;
  is_unfinished(text: string): Bool;
  words(): Pointer;
  languages(): Pointer;

  begin_task(): void;
  start(text: string, isProgram: boolean, manner: number): void;
  advance(): number;
  is_running(): Bool;
  is_hers_running(): Bool;
  stop(): void;
  step(): void;
  end_stepping(): void;
  set_speed(notch: number): void;
  hurry(): void;
  wants_line(): Bool;
  type(keys: string): void;
  finish_editing(text: string | null): void;

  lessons(): Pointer;
  open_lesson(wanted: string): void;
  advance_lesson(): Bool;
  ask_tutor(word: string): Bool;
  set_scene(): void;
  stop_judging(): void;

  set_viewport(width: number, height: number, ratio: number, plotWidth: number, plotHeight: number): void;
  set_framing(framing: number, x: number, y: number, zoom: number): void;
  needs_frame(): Bool;
  paint(): Pointer;
  grab(x: number, y: number, reach: number, button: number): number;
  point(x: number, y: number): void;
  release(): void;
  choose_next(): void;
  nudge(x: number, y: number): void;
  export(path: string, isPlot: boolean): Bool;
  thumbnail(path: string, side: number): void;
}

interface Runtime { memory: WebAssembly.Memory; malloc(size: number): Pointer; free(block: Pointer): void }
type Raw = Runtime & Record<keyof Exports, (...inputs: unknown[]) => unknown>;

let raw: Raw;
const decoder = new TextDecoder("utf-8", { ignoreBOM: true }), encoder = new TextEncoder();

// The memory's buffer is replaced whenever it grows, so no view of it is kept.
export const bytesAt = (at: Pointer, length?: number): Uint8Array => new Uint8Array(raw.memory.buffer, at, length);
export const doublesAt = (at: Pointer, count: number): Float64Array => new Float64Array(raw.memory.buffer, at, count);
export const textAt = (at: Pointer, length = bytesAt(at).indexOf(0)): string => decoder.decode(bytesAt(at, length));
export const jsonAt = (at: Pointer): unknown => JSON.parse(textAt(at));

/** For C, or the caller, to free. */
export function newString(text: string): Pointer {
  const bytes = encoder.encode(`${text}\0`), at = raw.malloc(bytes.length);
  if (!at) throw new Error("memory ran out");
  bytesAt(at).set(bytes);
  return at;
}

export const c = new Proxy({} as Exports, {
  get: (_, name: keyof Exports) => (...inputs: unknown[]) => {
    const passed = inputs.map((input) => typeof input === "string" ? newString(input) : Number(input));
    const result = raw[name](...passed);
    passed.forEach((block, i) => { if (typeof inputs[i] === "string") raw.free(block); });
    return result;
  },
});

export function instantiate(wasm: ArrayBuffer, browser: WebAssembly.ModuleImports): Promise<FileSystem> {
  return new Promise((resolve, reject) => {
    load({
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(wasm, { ...imports, browser }).then(({ instance }) => {
          raw = instance.exports as unknown as Raw;
          receive(instance);
        }, reject);
        return {};
      },
    }).then(({ FS }) => { resolve(FS); }, reject);
  });
}
