// The ways in which her work leaves the page: as files, on paper, and as a link.
import type { Format } from "../protocol";
import type { Remote } from "./connection";
import { byId, closeDialogs, download, find, onClick, openDialog, setText, showBitmap } from "./dom";
import { formatLink, type Link } from "./link";
import type { Picture } from "./panels/picture";
import { readTutorTexts, type Program } from "./storage";

export function fileName(name: string, ending: string): string {
  return `${name.replace(/[\p{Cc}\\/:*?"<>|]/gu, "-").replace(/^[\s.]+|\s+$/g, "") || "program"}.${ending}`;
}

/** The program, after whatever it was taught at the prompt, so that it runs anywhere as it does here. */
export function wholeText({ code, taught, notation, language }: Program): string {
  const definitions = Object.values(taught).map((text) => `${text.trimEnd()}\n`);
  const heading = language && (definitions.length > 0 || !code.includes(`language: ${language}`)) ? `; language: ${language}\n` : "";
  return heading + (definitions.length > 0 && notation === "logo" ? `${definitions.join("\n")}\n` : "") + code;
}

export const programFileName = ({ name, notation }: Program): string => fileName(name, notation === "book" ? "tg" : "logo");

function downloadText(name: string, text: string): void {
  download(name, new Blob([text], { type: "application/octet-stream" })); // or a browser may add .txt
}

/** A long program goes in smaller type and more columns, so as to stay on the one sheet. */
function fillSheet(program: Program, picture: Picture): void {
  const COLUMN_POINTS = 420, PAGE_POINTS = 510, LETTER = 0.61, LEADING = 1.25;
  const text = wholeText(program), lengths = text.split("\n").map((line) => line.length);
  const fits = (size: number, columns: number): boolean => {
    const across = Math.floor((PAGE_POINTS / columns - size) / (size * LETTER));
    const rows = lengths.reduce((sum, length) => sum + Math.max(Math.ceil(length / across), 1), 0);
    return rows / columns * size * LEADING <= COLUMN_POINTS;
  };
  const layouts = [11, 10, 9, 8, 7, 6, 5, 4, 3].flatMap((size) => [1, 2, 3, 4].map((columns) => ({ size, columns })))
    .filter(({ size, columns }) => size * columns <= 16);
  const { size, columns } = layouts.find((each) => fits(each.size, each.columns)) ?? { size: 3, columns: 4 };
  setText(byId("sheet-name"), program.name);
  setText(byId("sheet-code"), text);
  Object.assign(byId("sheet-code").style, { fontSize: `${size}pt`, columnCount: columns });
  if (picture.bitmap) showBitmap(find("sheet-picture", HTMLCanvasElement), picture.bitmap);
}

export function prepareDownloads(engine: Remote, picture: Picture, current: () => Program): void {
  const lessonWork = (): string => readTutorTexts()["lessons.logo"] ?? "";
  const downloadProgram = (): void => { downloadText(programFileName(current()), wholeText(current())); };
  const downloadLessons = (): void => { downloadText("lessons.logo", lessonWork()); };
  onClick("download-program", downloadProgram);
  onClick("download-lessons", downloadLessons);
  onClick("warning-download", () => { (current().lesson && lessonWork() ? downloadLessons : downloadProgram)(); });
  const choices = [...byId("download").querySelectorAll<HTMLElement>("[data-export]")];
  for (const choice of choices) {
    const [subject, format] = (choice.dataset.export ?? "").split(" ") as ["picture" | "plot", Format];
    choice.addEventListener("click", () => void engine.export(subject, format).then((content) => {
      if (content) download(fileName(current().name + (subject === "plot" ? " plot" : ""), format), content);
    }));
  }
  byId("download").querySelector(".choices")?.addEventListener("click", closeDialogs);
  onClick("open-download", () => {
    for (const choice of choices) choice.hidden = choice.dataset.export?.startsWith("plot") === true && !picture.hasPlot;
    byId("download-lessons").hidden = !lessonWork();
    byId("download-program").hidden = current().lesson !== undefined && !current().code.trim();
    openDialog("download");
  });
  onClick("print", () => { setTimeout(print); });
  addEventListener("beforeprint", () => { fillSheet(current(), picture); });
}

export function prepareSharing(describe: () => Link): void {
  const box = find("link", HTMLInputElement), note = byId("share-note");
  onClick("open-share", async () => {
    const link = describe();
    box.value = location.href.replace(/#.*/s, "") + await formatLink(link);
    setText(byId("share-about"), link.seed === undefined ? "This link opens the lesson."
      : "This link holds the whole program. Whoever opens it gets a copy, which draws the same picture.");
    setText(note, location.protocol === "file:"
      ? "This page is a file on your computer, so the link works only where that file is in the same place." : "");
    openDialog("share");
    box.select();
  });
  onClick("copy", async () => {
    box.select();
    try {
      await navigator.clipboard.writeText(box.value);
      setText(note, "Copied.");
    } catch {
      setText(note, "The link is selected: copy it as you would any text.");
    }
  });
}
