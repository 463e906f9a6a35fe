// The ways in which a program or a lesson comes into the page. None of them replaces her work: each
// makes a new program, or finds the one that it made before.
import type { LessonEntry } from "../protocol";
import type { Remote } from "./connection";
import { ask } from "./dom";
import { MOST_BYTES, type Link } from "./link";
import { allExamples, type Example } from "./panels/gallery";
import * as log from "./panels/log";
import { allPrograms, newProgram, readProgram, type Program } from "./storage";

const WELCOME = `; Press Run. Then change a number, and run it again.

setpencolor "teal
setpensize 2
repeat 12 [
  repeat 4 [forward 150 right 90]
  right 30
]
`;

export const welcomeProgram = (): Program => newProgram({ code: WELCOME });

/** So that no two of her programs have one name. */
export function unusedName(wanted: string, except?: string): string {
  const names = new Set(allPrograms().flatMap(({ id, name }) => id === except ? [] : name));
  let name = wanted;
  for (let number = 2; names.has(name); number++) name = `${wanted} ${number}`;
  return name;
}

/** Its comments suggest flags, such as -D turn=20, which mean nothing here. */
export function exampleProgram({ name, path, code }: Example): Program {
  const plain = code.replace(/^;.*/gm, (comment) => comment.replace(/-D (?:'(\w+)=([^']*)'|(\w+)=)/g, "$1$3 = $2"));
  return newProgram({ name, code: plain, notation: path.endsWith(".tg") ? "book" : "logo" });
}

export function courseProgram({ name, title }: LessonEntry, language: string): Program {
  const id = `lesson-${name}`;
  return readProgram(id) ?? newProgram({ id, name: title, language, lesson: { name } });
}

const isLesson = (text: string): boolean => /^\s*elsie lesson\b/.test(text);

/** Her progress knows a teacher's lesson by its title, so a corrected copy keeps her place. */
function teachersProgram(text: string, language = ""): Program {
  const title = /^title:(.*)/m.exec(text)?.[1]?.trim().slice(0, 60) ?? "Lesson";
  const name = `/lessons/${title.replaceAll(/[/\p{Cc}]/gu, "-")}.lesson`, id = `lesson-${name}`;
  return { ...readProgram(id) ?? newProgram({ id, name: title, language }), lesson: { name, text } };
}

/** Undefined if she declines it. Rejects with a sentence for her. */
export async function linkedProgram(link: Link, engine: Remote): Promise<Program | undefined> {
  const { text, notation, language = "", seed } = link;
  const lessonText = [text, link.lesson].find((each) => each && isLesson(each));
  if (lessonText) {
    const program = teachersProgram(lessonText, language);
    const isKnown = readProgram(program.id)?.lesson?.text === lessonText;
    return isKnown || await ask("Start this lesson?", `This link holds a lesson: “${program.name}”.`, "Start") ? program : undefined;
  }
  if (text !== undefined) return newProgram({ name: link.name?.slice(0, 80) ?? "Shared program", code: text, notation, language, seed });
  const example = (await allExamples()).find(({ name }) => name === link.example);
  if (example) return { ...exampleProgram(example), seed };
  const lesson = (await engine.lessons()).find(({ name }, i) => link.lesson === name || link.lesson === String(i + 1));
  if (lesson) return { ...courseProgram(lesson, language), ...language ? { language } : {} };
  throw new Error(`This link asks for ${link.example ?? link.lesson ?? ""}, which this page does not have.`);
}

/** A file that is neither a program nor a lesson, such as a map, is only put where Logo can read it. */
export async function fileProgram(file: File, engine: Remote): Promise<Program | undefined> {
  const [, stem = file.name, ending = ""] = /^(.+)\.([^.]+)$/.exec(file.name) ?? [];
  const isData = /^(?:map|csv|tsv|pict|dat)$/i.test(ending), most = isData ? 16 * MOST_BYTES : MOST_BYTES;
  if (file.size > most) throw new Error(`${file.name} is too large for this page, which takes up to ${most >> 20} MB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (isData || /^txt$/i.test(ending)) await engine.putFiles({ [file.name]: bytes });
  if (isData) {
    log.note(`Your programs can read ${file.name} until this tab is closed.`);
    return undefined;
  }
  const { text, fault } = await engine.decode(bytes);
  if (fault) throw new Error(`I can't read ${file.name}: ${fault}`);
  if (isLesson(text) || /^lesson$/i.test(ending)) return teachersProgram(text);
  return newProgram({ name: stem.slice(0, 80), code: text, notation: /^tg$/i.test(ending) ? "book" : "logo", changed: Date.now() });
}
