// Opens the built page in Chromium, and uses it as a pupil would: by the names of its controls.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
export const PAGE_PATH = process.env.ELSIE_PAGE ?? `${ROOT}build/elsie.html`;
export const PAGE_URL = pathToFileURL(PAGE_PATH).href;
export const require = createRequire(`${ROOT}interp/web/`);

export const SPEEDS = { verySlow: 0, slow: 1, normal: 2, fast: 3, instant: 4 };
const PATIENCE_MS = 30_000;

export function launch() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  return require("playwright-core").chromium.launch({ executablePath, args: ["--disable-gpu"] });
}

/** Puts the page on a web site of its own, and outputs the address. */
export async function serve() {
  const server = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(readFileSync(PAGE_PATH)));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve).unref());
  return `http://127.0.0.1:${server.address().port}/`;
}

/** Tries `check` again and again until it stops throwing. */
export async function eventually(check) {
  for (const end = Date.now() + PATIENCE_MS; ;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > end) throw error;
      await new Promise((resolve) => setTimeout(resolve, 25));
    }
  }
}

export const linkTo = (code, more = "") => `#code=${encodeURIComponent(code)}${more}`;

export class Tab {
  errors = [];

  constructor(page, url = PAGE_URL) {
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => this.errors.push(error));
    this.page = page;
    this.url = url;
    this.program = page.getByRole("textbox", { name: "Program", exact: true });
    this.prompt = page.getByRole("textbox", { name: "Prompt", exact: true });
    this.log = page.getByRole("log", { includeHidden: true });
    this.picture = page.getByRole("img", { name: /^Picture/ });
  }

  async open(hash = "", speed = SPEEDS.instant) {
    await this.page.goto(this.url + hash);
    await this.ready();
    await this.setSpeed(speed);
    return this;
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  ready() {
    return this.page.waitForFunction(() => document.getElementById("caption").textContent);
  }

  async reload() {
    await this.page.reload();
    await this.ready();
    await this.setSpeed(SPEEDS.instant);
  }

  setSpeed(notch) {
    return this.page.getByRole("slider", { name: "Speed" }).fill(String(notch));
  }

  /** Waits until the page is in one of these states, such as "idle". */
  until(...activities) {
    return this.page.waitForFunction((each) => each.includes(document.body.dataset.activity), activities);
  }

  /** By keys: `fill` selects without telling the editor, whose next redraw would drop the selection. */
  async write(code) {
    await this.program.press("ControlOrMeta+a");
    await (code ? this.page.keyboard.insertText(code) : this.page.keyboard.press("Delete"));
  }

  /** The editor shows only the lines in sight, so this suits a short program. */
  async code() {
    return (await this.program.locator(".cm-line:not(:has(.cm-placeholder))").allTextContents()).join("\n");
  }

  async start(code) {
    await this.write(code);
    await this.press("Run");
  }

  async run(code) {
    await this.start(code);
    await this.until("idle");
    return this.printed();
  }

  async type(line) {
    await this.prompt.fill(line);
    await this.prompt.press("Enter");
  }

  /** Enters a whole entry, waits until it has run, and outputs what it printed. */
  async say(entry) {
    const echoes = await this.log.locator(".typed").count(), before = await this.printed();
    await this.type(entry);
    await this.page.waitForFunction((count) => document.querySelectorAll("#log .typed").length > count, echoes);
    await this.until("idle");
    return (await this.printed()).slice(before.length);
  }

  async printed() {
    return (await this.log.locator(".output").allTextContents()).join("");
  }

  shows(locator, pattern) {
    return eventually(async () => assert.match(await locator.textContent(), pattern));
  }

  describes(pattern) {
    return eventually(async () => assert.match(await this.picture.getAttribute("aria-label"), pattern));
  }

  /** How many of the picture's pixels are near this colour, and where their middle is in the page. */
  ink(colour) {
    return this.picture.evaluate((canvas, wanted) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height), box = canvas.getBoundingClientRect();
      let count = 0, x = 0, y = 0;
      for (let i = 0; i < data.length; i += 4) {
        if (data[i + 3] < 255 || wanted.some((part, k) => Math.abs(data[i + k] - part) > 30)) continue;
        count++;
        x += i / 4 % canvas.width;
        y += Math.floor(i / 4 / canvas.width);
      }
      const scale = box.width / canvas.width;
      return { count, x: box.left + x / count * scale, y: box.top + y / count * scale };
    }, colour);
  }

  async middle() {
    const { x, y, width, height } = await this.picture.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Presses the buttons, and outputs the file that is downloaded. */
  async download(...names) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(...names)]);
    return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
  }

  async openFile(name, content) {
    await this.press("My work");
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press("Open a file")]);
    await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
  }
}
