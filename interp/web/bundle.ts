// Puts the whole page in one file. Its inputs: the script that Emscripten made, and the file to write.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { buildSync, type BuildOptions } from "esbuild";

const [loader, output] = process.argv.slice(2);
if (!loader || !output) throw new Error("Give the path of elsie.js, and of the page to write");

function bundle(entry: string, options: BuildOptions = {}): string {
  const built = buildSync({
    entryPoints: [entry], bundle: true, minify: true, write: false, target: ["chrome110", "firefox115", "safari16.4"], ...options,
  });
  return built.outputFiles?.map((file) => file.text).join("") ?? "";
}

/** Compressed, so that the file is small on a disk too. Base64 then costs little once it is gzipped. */
const packed = (bytes: Buffer | string): string => deflateSync(bytes, { level: 9 }).toString("base64");

function resources(): Record<string, string> {
  const paths = readdirSync("../../examples", { recursive: true, encoding: "utf8" }).sort();
  return Object.fromEntries(paths.filter((path) => /\.(logo|tg|lesson|map)$/.test(path))
    .map((path) => [`examples/${path}`, readFileSync(`../../examples/${path}`, "utf8")]));
}

const wasm = readFileSync(loader.replace(/\.js$/, ".wasm"));
const stubs = new Set(readFileSync(loader, "utf8").match(/(?<=missing function: )\w+/g));
const missing = WebAssembly.Module.imports(new WebAssembly.Module(wasm)).filter((each) => each.module === "env" && stubs.has(each.name));
if (missing.length > 0) throw new Error(`The page's C lacks: ${missing.map(({ name }) => name).join(", ")}`);

const worker = bundle("worker/main.ts", { alias: { "emscripten-loader": loader } });
// CodeMirror makes a Segmenter as it loads, which is slow, for commands that the page does not use.
const script = bundle("page/start.ts", { define: { WORKER_SOURCE: JSON.stringify(worker), "Intl.Segmenter": "undefined" } });
const parts: Record<string, string> = {
  "script": script,
  "script-hash": `sha256-${createHash("sha256").update(script).digest("base64")}`,
  "style": bundle("page/page.css"),
  "wasm": packed(wasm),
  "resources": packed(JSON.stringify(resources())),
};
writeFileSync(output, readFileSync("page/page.html", "utf8").replace(/\{\{([\w-]+)\}\}/g, (whole, name: string) => parts[name] ?? whole));
