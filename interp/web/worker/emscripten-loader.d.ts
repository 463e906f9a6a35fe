// The script that Emscripten writes beside the WebAssembly. It gives C its files, clock and longjmp.
declare module "emscripten-loader" {
  export interface FileSystem {
    mkdirTree(path: string): void;
    chdir(path: string): void;
    readdir(path: string): string[];
    readFile(path: string): Uint8Array<ArrayBuffer>;
    writeFile(path: string, content: string | Uint8Array): void;
    stat(path: string): { ino: number; mode: number; size: number; mtime: Date };
    isFile(mode: number): boolean;
  }

  export default function load(options: {
    instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): object;
  }): Promise<{ FS: FileSystem }>;
}
