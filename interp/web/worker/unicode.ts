// What platform/utf8proc.c asks of the browser.
import { bytesAt, textAt, type Bool, type Pointer } from "./wasm";

const WIDE = /[\p{Emoji_Presentation}\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff01-\uff60\u{20000}-\u{3ffff}]/u;

/** Where the browser gives several characters, utf8proc gives these. */
const UPPER: Partial<Record<string, string>> = { "ß": "ẞ" }, LOWER: Partial<Record<string, string>> = { "İ": "i" };

export const unicodeImports = {
  change_case(code: number, isUpper: Bool): number {
    const character = String.fromCodePoint(code);
    const changed = isUpper ? UPPER[character] ?? character.toUpperCase() : LOWER[character] ?? character.toLowerCase();
    return changed.length === character.length ? changed.codePointAt(0) ?? code : code;
  },

  category(code: number): number {
    const character = String.fromCodePoint(code);
    return /[\p{L}\p{M}\p{Nd}]/u.test(character) ? 1 : /\p{Zs}/u.test(character) ? 3 : 0;
  },

  columns(code: number): number {
    const character = String.fromCodePoint(code);
    return /[\p{M}\p{Cc}\p{Cf}]/u.test(character) ? 0 : WIDE.test(character) ? 2 : 1;
  },

  compose(bytes: Pointer, length: number, stripsMarks: Bool, out: Pointer): number {
    const text = textAt(bytes, length), bare = stripsMarks ? text.normalize("NFD").replace(/\p{M}/gu, "") : text;
    return new TextEncoder().encodeInto(bare.normalize("NFC"), bytesAt(out)).written;
  },
};
