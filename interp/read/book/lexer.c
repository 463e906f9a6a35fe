#include "read/book/lexer.h"

#include <utf8proc.h>

#include "data/number.h"
#include "read/reader.h"

enum { TAB_WIDTH = 8 };

// Longer spellings come before those that they start with.
static const struct {
  const char *printed, *text;
} SYMBOLS[] = {
    {"<=", "<="}, {">=", ">="}, {"<>", "<>"}, {"!=", "<>"}, {"/=", "<>"},  {"=<", "<="},
    {"==", "="},  {"**", "^"},  {":=", "←"},  {"(", "("},   {")", ")"},    {"[", "["},
    {"]", "]"},   {",", ","},   {"+", "+"},   {"*", "*"},   {"/", "/"},    {"^", "^"},
    {"=", "="},   {"<", "<"},   {">", ">"},   {"←", "←"},   {"⟵", "←"},    {"↑", "^"},
    {"≤", "<="},  {"⩽", "<="},  {"≥", ">="},  {"⩾", ">="},  {"≠", "<>"},   {"×", "*"},
    {"∗", "*"},   {"·", "*"},   {"⋅", "*"},   {"÷", "/"},   {"√", "sqrt"},
};

static Span text_from(const Token *token, size_t at) {
  return (Span){token->source->text + at, token->source->length - at};
}

static bool is_one_of(int32_t character, const char *set) {
  if (character < 0x80) return character > 0 && strchr(set, character);
  Span members = span_of(set);
  for (size_t at = 0; at < members.length;)
    if (span_next(members, &at) == character) return true;
  return false;
}

static bool is_in_name(int32_t character) {
  utf8proc_category_t category = utf8proc_category(character);
  return (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ND) ||
         is_one_of(character, "._?#'′");
}

static size_t name_size(Span text) {
  size_t size = 0;
  for (size_t at = 0; at < text.length && is_in_name(span_next(text, &at));) size = at;
  return size;
}

// A degree sign, and a colon that ends a heading, are skipped like spaces.
static size_t blank_size(Span text) {
  size_t size = 0;
  int32_t character = span_next(text, &size);
  if (character == ':') return text.bytes[1] == '=' || name_size(span_from(text, 1)) ? 0 : size;
  bool is_blank = space_size(text) || is_one_of(character, "°\u200b") ||
                  utf8proc_category(character) == UTF8PROC_CATEGORY_ZS;
  return is_blank ? size : 0;
}

static void pass_line_end(Token *token, bool has_comment) {
  token->follows_blank_line |= token->starts_line && !has_comment;
  token->starts_line = true;
  token->has_tab = false;
  token->column = 0;
  token->from++;
}

static void skip_blanks(Token *token) {
  bool has_comment = false;
  for (Span text; (text = text_from(token, token->from)).length; token->follows_space = true) {
    char next = text.bytes[0];
    if (next == '\n') {
      pass_line_end(token, has_comment);
      has_comment = false;
    } else if (next == ';' || (token->from == 0 && next == '#' && text.bytes[1] == '!')) {
      const char *end = memchr(text.bytes, '\n', text.length);
      token->from += end ? (size_t)(end - text.bytes) : text.length;
      has_comment = true;
    } else if (blank_size(text)) {
      token->from += blank_size(text);
      token->column += next == '\t' ? TAB_WIDTH - token->column % TAB_WIDTH : 1;
      token->has_tab |= next == '\t' && token->starts_line;
    } else {
      return;
    }
  }
}

static void finish_token(Token *token, TokenKind kind, Span text, size_t size) {
  token->kind = kind;
  token->text = text;
  token->to = token->from + size;
}

// text = quote {character} quote, on one line
static bool read_text(Token *token, Span text) {
  static const char DOUBLE[] = "\"“”„", SINGLE[] = "'‘’";
  size_t start = 0;
  int32_t opening = span_next(text, &start);
  const char *quotes = is_one_of(opening, DOUBLE) ? DOUBLE : SINGLE;
  if (!is_one_of(opening, quotes)) return false;
  finish_token(token, TOKEN_UNCLOSED_TEXT, (Span){text.bytes, start}, start);
  for (size_t at = start; at < text.length && text.bytes[at] != '\n';) {
    Span inside = {text.bytes + start, at - start};
    if (!is_one_of(span_next(text, &at), quotes)) continue;
    finish_token(token, TOKEN_TEXT, inside, at);
    break;
  }
  return true;
}

static bool read_symbol(Token *token, Span text) {
  size_t size = minus_size(text);
  const char *spelling = "-";
  for (size_t i = 0; i < COUNT_OF(SYMBOLS) && size == 0; i++) {
    spelling = SYMBOLS[i].text;
    if (text.bytes[0] == SYMBOLS[i].printed[0] &&
        strncmp(text.bytes, SYMBOLS[i].printed, strlen(SYMBOLS[i].printed)) == 0)
      size = strlen(SYMBOLS[i].printed);
  }
  if (size)
    finish_token(token, name_size(span_of(spelling)) ? TOKEN_NAME : TOKEN_SYMBOL, span_of(spelling),
                 size);
  return size > 0;
}

// A name may start with digits, as 3D.FORWARD does.
static bool read_word(Token *token, Span text) {
  size_t colon = text.bytes[0] == ':', numeral = numeral_length(text);
  size_t size = numeral + name_size(span_from(text, colon + numeral));
  TokenKind kind = colon ? TOKEN_VARIABLE : size == numeral ? TOKEN_NUMBER : TOKEN_NAME;
  if (size) finish_token(token, kind, (Span){text.bytes + colon, size}, colon + size);
  return size > 0;
}

static Token read_token(Token token) {
  skip_blanks(&token);
  if (token.starts_line) token.indent = token.column;
  Span text = text_from(&token, token.from);
  if (text.length == 0) {
    finish_token(&token, TOKEN_END, text, 0);
    token.starts_line = true;
  } else if (!read_text(&token, text) && !read_word(&token, text) && !read_symbol(&token, text)) {
    size_t size = character_size(text.bytes[0]);
    finish_token(&token, TOKEN_STRAY, (Span){text.bytes, size}, size);
  }
  return token;
}

Token token_first(const Source *source, size_t at) {
  return read_token((Token){.source = source, .from = at, .starts_line = true});
}

Token token_after(const Token *token) {
  Token next = {token->source, .from = token->to, .column = token->column, .indent = token->indent,
                .has_tab = token->has_tab};
  for (size_t at = token->from; at < token->to; at += character_size(token->source->text[at]))
    next.column++;
  return read_token(next);
}

static char ascii_lower(char byte) {
  return byte >= 'A' && byte <= 'Z' ? (char)(byte | 0x20) : byte;
}

bool token_among(const Token *token, const char *choices) {
  if (token->kind != TOKEN_NAME && token->kind != TOKEN_SYMBOL) return false;
  for (const char *at = choices; *at; at += *at == ' ') {
    size_t size = 0;
    while (size < token->text.length && at[size] == ascii_lower(token->text.bytes[size])) size++;
    if (size == token->text.length && (at[size] == ' ' || at[size] == '\0')) return true;
    while (*at && *at != ' ') at++;
  }
  return false;
}

bool token_starts_arrow(const Token *token) {
  return token_among(token, "←") ||
         (token_among(token, "<") && minus_size(text_from(token, token->to)));
}

bool token_skip_target(Token *token) {
  size_t depth = 0;
  do {
    if (token_among(token, "["))
      depth++;
    else if (depth > 0 && token_among(token, "]"))
      depth--;
    else if (!token_is_name(token) && !(depth > 0 && token_among(token, ",")))
      return false;
    *token = token_after(token);
  } while (depth > 0 && !token->starts_line);
  return depth == 0;
}

size_t token_line_start(const Token *token) {
  size_t at = token->from;
  while (token->kind != TOKEN_END && at > 0 && token->source->text[at - 1] != '\n') at--;
  return at;
}
