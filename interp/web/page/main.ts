// Gives the page's buttons and keys their work, and opens the first program.
import { button, byId, find, onClick, openDialog, prepareDialogs, setText } from "./dom";
import { prepareDownloads, prepareSharing } from "./giving";
import { keyForProgram } from "./keys";
import { parseLink } from "./link";
import { courseProgram, exampleProgram, fileProgram, linkedProgram, unusedName, welcomeProgram } from "./opening";
import { fillGallery } from "./panels/gallery";
import { listLessons } from "./panels/lesson";
import * as log from "./panels/log";
import { listPrograms } from "./panels/programs";
import * as storage from "./storage";
import { Workbench } from "./workbench";

const bench = new Workbench(), { engine } = bench;
const current = (): storage.Program => bench.program;
const lastProgram = (): storage.Program => storage.allPrograms().find(({ lesson }) => !lesson) ?? welcomeProgram();

function complain(error: unknown): void {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  log.trouble(error instanceof Error ? error.message : String(error));
}

function prepareControls(): void {
  onClick("run", () => { bench.run("run"); });
  onClick("stop", () => { bench.stop(); });
  onClick("step", () => { bench.step(); });
  byId("speed").addEventListener("input", () => { bench.applySpeed(); });
}

function prepareKeys(): void {
  addEventListener("keydown", (event) => {
    const key = keyForProgram(event);
    if (key === undefined || !bench.press(key)) return;
    event.preventDefault();
    event.stopPropagation();
  }, { capture: true });
  addEventListener("keydown", (event) => {
    if (document.querySelector("dialog[open]")) return;
    const isShortCut = event.ctrlKey || event.metaKey;
    if (event.key === "Enter" && isShortCut) bench.run("run");
    else if (event.key === "F8") bench.step();
    else if ((event.key === "Escape" || (event.key === "." && isShortCut)) && bench.activity !== "idle") bench.stop();
    else if (event.key === "s" && isShortCut) byId("open-download").click();
    else return;
    event.preventDefault();
  });
}

function prepareHeading(): void {
  const name = find("name", HTMLInputElement), notation = find("notation", HTMLSelectElement);
  const language = find("language", HTMLSelectElement);
  name.addEventListener("change", () => { bench.keep({ name: unusedName(name.value.trim() || current().name, current().id) }); });
  notation.addEventListener("change", () => { bench.changeDialect({ notation: notation.value === "book" ? "book" : "logo" }); });
  language.addEventListener("change", () => { bench.changeLanguage(language.value); });
  onClick("seed", () => { bench.keep({ seed: undefined }); });
  void engine.languages().then((languages) => {
    language.append(...languages.map((each) => new Option(each.name, each.code, false, each.code === current().language)));
  });
}

async function showLessons(): Promise<void> {
  listLessons(await engine.lessons(), (lesson) => { bench.open(courseProgram(lesson, current().language)); });
  openDialog("lessons");
}

async function showExamples(): Promise<void> {
  if (!byId("gallery").firstChild) {
    await fillGallery((example) => {
      bench.open(exampleProgram(example));
      history.replaceState(null, "", `#example=${example.name}`);
      bench.run("run");
    });
  }
  openDialog("examples");
}

function showPrograms(): void {
  listPrograms(current, (program) => { bench.open(program); }, (id) => {
    if (id !== current().id) return;
    bench.open(lastProgram());
    showPrograms();
  });
  openDialog("programs");
}

function openFile(file: File | undefined): void {
  if (file) fileProgram(file, engine).then((program) => { if (program) bench.open(program); }, complain);
}

function prepareMenus(): void {
  onClick("open-lessons", showLessons);
  onClick("open-examples", showExamples);
  onClick("open-reference", () => { bench.reference.open(""); });
  onClick("open-programs", showPrograms);
  onClick("lesson-leave", () => { bench.open(lastProgram()); });
  onClick("new", () => {
    bench.open(storage.newProgram({ language: current().language, changed: Date.now() }));
    bench.editor.box.view.focus();
  });

  const chooser = find("file", HTMLInputElement);
  for (const id of ["open-file", "lesson-file"]) onClick(id, () => { chooser.click(); });
  chooser.addEventListener("change", () => {
    openFile(chooser.files?.[0]);
    chooser.value = "";
  });
  addEventListener("dragover", (event) => { if (event.dataTransfer?.types.includes("Files")) event.preventDefault(); });
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    openFile(event.dataTransfer.files[0]);
  }, { capture: true });
}

function prepareStorage(): void {
  storage.watchTrouble((trouble) => {
    byId("warning").hidden = !trouble;
    setText(byId("warning-text"), trouble === "full"
      ? "This browser's storage is full, so your latest work is not being kept. Download it, or delete some in My work."
      : "This browser will not let Elsie keep your work. Download it before you leave.");
  });
  storage.watchTutorTexts(() => void engine.setStored(storage.readTutorTexts()));
  storage.watchPrograms((id) => {
    const program = id === current().id ? storage.readProgram(id) : undefined;
    if (program) bench.adopt(program);
  });
}

async function followLink(): Promise<void> {
  const link = await parseLink(location.hash), program = link && await linkedProgram(link, engine);
  if (!program) return;
  bench.open(program, link.settings);
  if (!program.lesson) log.note("This program came from a link. Read it, then press Run. Your own are safe in My work.");
}

prepareDialogs();
prepareControls();
prepareKeys();
prepareHeading();
prepareMenus();
prepareStorage();
prepareDownloads(engine, bench.picture, current);
prepareSharing(() => bench.describeLink());
bench.applySpeed();

const hash = location.hash, last = storage.lastOpen();
bench.open(last ?? welcomeProgram());
if (!last) {
  log.note("New to Logo? ", button("link", showLessons, "Start with the lessons"), ", or ",
    button("link", showExamples, "see what it can do"), ".");
}
if (hash) history.replaceState(null, "", hash);
followLink().catch(complain);
addEventListener("hashchange", () => { followLink().catch(complain); });
