// Colours and indenting for Logo and book notation. This only guesses from the look of the text;
// which words exist, and what is a mistake, the interpreter says.
import { HighlightStyle, StreamLanguage, syntaxHighlighting, type StringStream } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { tags } from "@lezer/highlight";
import type { Notation, Word } from "../../protocol";

export interface Vocabulary {
  /** By each of their names. */
  words: Map<string, Word>;
  /** The words for `to` and `end`. */
  openers: string[];
  closers: string[];
}

export function vocabularyOf(words: Word[]): Vocabulary {
  const byName = new Map(words.flatMap((word) => word.names.split(" ").map((name) => [name, word] as const)));
  const namesOf = (name: string): string[] => byName.get(name)?.names.split(" ") ?? [name];
  return { words: byName, openers: [...namesOf("to"), ".macro"], closers: namesOf("end") };
}

interface State { brackets: number; inDefinition: boolean; wantsTitle: boolean; lineIndent: number; opensBlock: boolean }

const INDENT = 2;
const NAME = /^[^\s[\](){};+\-*/=<>^,←]+/;
const NUMBER = /^(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i;
const BOOK_KEYWORDS = /^(?:if|then|else|repeat|forever|until|while|return|for|and|or|not|local)$/;

function nameToken(name: string, isFirst: boolean, state: State, vocabulary: Vocabulary, notation: Notation): string | null {
  if (state.wantsTitle) {
    state.wantsTitle = false;
    return "title";
  }
  if (isFirst && vocabulary.openers.includes(name)) {
    Object.assign(state, { inDefinition: true, wantsTitle: true, opensBlock: true, brackets: 0 });
    return "keyword";
  }
  if (isFirst && vocabulary.closers.includes(name)) {
    Object.assign(state, { inDefinition: false, brackets: 0 });
    return "keyword";
  }
  if (NUMBER.test(name)) return "number";
  if (notation === "book" && BOOK_KEYWORDS.test(name)) return "keyword";
  return vocabulary.words.has(name) ? "word" : null;
}

function token(stream: StringStream, state: State, vocabulary: Vocabulary, notation: Notation): string | null {
  if (stream.sol()) {
    state.lineIndent = stream.indentation();
    state.wantsTitle = false;
    state.opensBlock = /^\s*(?:(?:repeat|until|while|for)\s[^[]*|if\s(?!.*\bthen\b).*|.*\b(?:then|else)\s*)$/i.test(stream.string);
  }
  if (stream.eatSpace()) return null;
  if (stream.match(/^;.*/) || (stream.sol() && stream.match(/^#[ !].*/))) return "comment";
  if (stream.match(notation === "book" ? /^"[^"]*"?/ : /^"(?:\|[^|]*\|?|\\.|[^\s[\]();])*/)) return "quoted";
  if (stream.match(/^\|[^|]*\|?/)) return "quoted";
  const isFirst = stream.string.slice(0, stream.pos).trim() === "";
  if (stream.match(NAME)) {
    const name = stream.current().toLowerCase();
    return name.startsWith(":") ? "variable" : nameToken(name, isFirst, state, vocabulary, notation);
  }
  const sign = stream.next() ?? "";
  if ("[({".includes(sign)) state.brackets++;
  if ("])}".includes(sign)) state.brackets = Math.max(0, state.brackets - 1);
  return null;
}

function indent(state: State, line: string, vocabulary: Vocabulary, notation: Notation): number {
  if (notation === "book") return state.lineIndent + (state.opensBlock ? INDENT : 0);
  if (vocabulary.closers.includes(line.trim().toLowerCase())) return 0;
  const closing = /^\s*[\])}]/.test(line) ? 1 : 0;
  return INDENT * (Number(state.inDefinition) + Math.max(0, state.brackets - closing));
}

const TOKENS = {
  word: tags.standard(tags.name), keyword: tags.keyword, number: tags.number, quoted: tags.string,
  variable: tags.variableName, comment: tags.comment, title: tags.definition(tags.name),
};

const colours = syntaxHighlighting(
  HighlightStyle.define(Object.entries(TOKENS).map(([name, tag]) => ({ tag, class: `t-${name}` }))));

export function logoMode(vocabulary: Vocabulary, notation: Notation): Extension {
  // One more letter indents again, since "end" may turn out to be "endless".
  const closers = vocabulary.closers.map((word) => word.replace(/[^\p{L}]/gu, ".")).join("|");
  const indenting = notation === "book" ? {} : { indentOnInput: new RegExp(`^\\s*(?:[\\])}]|(?:${closers}).?)$`, "i") };
  return [colours, StreamLanguage.define<State>({
    startState: () => ({ brackets: 0, inDefinition: false, wantsTitle: false, lineIndent: 0, opensBlock: false }),
    token: (stream, state) => token(stream, state, vocabulary, notation),
    indent: (state, line) => indent(state, line, vocabulary, notation),
    blankLine: (state) => { Object.assign(state, { lineIndent: 0, opensBlock: false }); },
    tokenTable: TOKENS,
    languageData: { commentTokens: { line: ";" }, ...indenting },
  })];
}
