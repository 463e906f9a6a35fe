// The part of a link after its #; docs/web.md gives the format.
import type { Notation } from "../protocol";
import { deflate, fromBase64, inflate, toBase64 } from "../packing";

const VERSION = "1";
export const MOST_BYTES = 2 << 20;

export interface Link {
  /** A program, or a teacher's lesson. */
  text?: string;
  /** The name of one of Elsie's own. */
  example?: string;
  lesson?: string;
  name?: string;
  notation?: Notation;
  language?: string;
  seed?: number;
  settings: Record<string, string>;
}

// People write these links by hand, so a + stays a plus, and an & that starts no field is itself.
const FIELD_START = /&(?=(?:v|code|z|example|lesson|name|notation|language|seed|set\.[^=&]+)=)/;

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw new Error("This link is damaged. A % in a program must be written as %25.");
  }
}

async function expand(packed: string): Promise<string> {
  try {
    return new TextDecoder().decode(await inflate(fromBase64(packed), MOST_BYTES));
  } catch {
    throw new Error("This link is damaged or too large. Perhaps only part of it was copied.");
  }
}

function parseSeed(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (!/^\d{1,15}$/.test(text)) throw new Error("This link's seed is not a whole number of up to 15 digits.");
  return Number(text);
}

/** Undefined if it names nothing to open. Rejects with a sentence for the user. */
export async function parseLink(hash: string): Promise<Link | undefined> {
  const fields = new Map(hash.replace(/^#/, "").split(FIELD_START).filter((field) => field.includes("=")).map((field) => {
    const cut = field.indexOf("=");
    return [decode(field.slice(0, cut)), decode(field.slice(cut + 1))];
  }));
  if ((fields.get("v") ?? VERSION) !== VERSION) throw new Error("This link needs a newer Elsie than this page.");
  const packed = fields.get("z");
  const link: Link = {
    text: packed === undefined ? fields.get("code") : await expand(packed),
    example: fields.get("example"),
    lesson: fields.get("lesson"),
    name: fields.get("name"),
    notation: fields.get("notation") === "book" ? "book" : "logo",
    language: fields.get("language"),
    seed: parseSeed(fields.get("seed")),
    settings: Object.fromEntries([...fields].filter(([key]) => key.startsWith("set."))
      .map(([key, value]) => [key.slice("set.".length), value])),
  };
  return (link.text ?? link.example ?? link.lesson) === undefined ? undefined : link;
}

export async function formatLink(link: Link): Promise<string> {
  const fields: [string, string | undefined][] = [
    ["v", VERSION], ["name", link.name], ["lesson", link.lesson], ["language", link.language],
    ["notation", link.notation === "book" ? "book" : undefined], ["seed", link.seed?.toString()],
    ...Object.entries(link.settings).map(([name, value]): [string, string] => [`set.${name}`, value]),
    ["z", link.text === undefined ? undefined : toBase64(await deflate(link.text))],
  ];
  return `#${fields.flatMap(([key, value]) => value ? `${encodeURIComponent(key)}=${encodeURIComponent(value)}` : []).join("&")}`;
}
