#include "read/decode.h"

#include <errno.h>
#include <iconv.h>

#include "base/unicode.h"

enum { REPLACEMENT = 0xfffd, DOS_END_OF_FILE = 0x1a, SNIFFED_BYTES = 128 };

static const char UTF8_MARK[] = "\xef\xbb\xbf";

static bool starts_with(Span bytes, const char *start) {
  return bytes.length >= strlen(start) && memcmp(bytes.bytes, start, strlen(start)) == 0;
}

// Each unit of `unit_size` bytes that cannot be converted becomes U+FFFD.
static void convert(Span bytes, const char *encoding, size_t unit_size, Text *text) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  bool is_open = (intptr_t)converter != -1;
  for (char *in = (char *)bytes.bytes, block[4096]; bytes.length > 0;) {
    char *out = block;
    size_t room = sizeof block;
    bool is_stuck = !is_open || (iconv(converter, &in, &bytes.length, &out, &room) == (size_t)-1 &&
                                 errno != E2BIG);
    text_add_bytes(text, block, (size_t)(out - block));
    if (!is_stuck) continue;
    text_add_character(text, REPLACEMENT);
    size_t skipped = unit_size < bytes.length ? unit_size : bytes.length;
    in += skipped;
    bytes.length -= skipped;
  }
  if (is_open) iconv_close(converter);
}

// How many of the first bytes are valid UTF-8.
static size_t utf8_length(Span bytes) {
  size_t at = 0;
  for (size_t size = 1; at < bytes.length && size > 0; at += size)
    size = bytes.bytes[at] & 0x80 ? utf8_decode(bytes.bytes + at, bytes.length - at, &(int32_t){0})
                                  : 1;
  return at;
}

bool decode_bytes(Span bytes, Text *text) {
  for (bool is_utf8 = true;; is_utf8 = false) {
    size_t valid = utf8_length(bytes);
    text_add_bytes(text, bytes.bytes, valid);
    if (valid == bytes.length) return is_utf8;
    convert((Span){bytes.bytes + valid, 1}, "WINDOWS-1252", 1, text);
    bytes = span_from(bytes, valid + 1);
  }
}

// The name of the UTF-16 that the bytes are in, or NULL. Where there is no byte order mark, UTF-16
// shows itself by the zero byte beside each ASCII character.
static const char *utf16_form(Span bytes) {
  size_t units = 0, little = 0, big = 0;
  for (size_t at = 0; at + 1 < bytes.length && at < SNIFFED_BYTES; at += 2, units++) {
    signed char first = (signed char)bytes.bytes[at], second = (signed char)bytes.bytes[at + 1];
    little += first > 0 && second == 0;
    big += first == 0 && second > 0;
  }
  if (starts_with(bytes, "\xff\xfe") || 2 * little > units) return "UTF-16LE";
  return starts_with(bytes, "\xfe\xff") || 2 * big > units ? "UTF-16BE" : NULL;
}

bool decode_needs_whole_file(Span start) {
  return starts_with(start, UTF8_MARK) || utf16_form(start);
}

bool decode_guesses(Span bytes) { return !utf16_form(bytes) && utf8_length(bytes) < bytes.length; }

// Drops a byte order mark and DOS's end-of-file byte, and ends every line with a line feed. But
// `save` writes a carriage return inside a word as a backslash and that byte, so such a pair is
// kept in a file whose own lines end in line feeds.
static void normalise_lines(Text *text) {
  Span span = {text_string(text), text->length};
  size_t length = 0, at = starts_with(span, UTF8_MARK) ? 3 : 0;
  bool ends_in_line_feed =
      span.length > 1 && span.bytes[span.length - 1] == '\n' && span.bytes[span.length - 2] != '\r';
  if (span.length > 0 && span.bytes[span.length - 1] == DOS_END_OF_FILE) span.length--;
  for (; at < span.length; at++) {
    char byte = span.bytes[at];
    bool escaped = ends_in_line_feed && length > 0 && text->bytes[length - 1] == '\\';
    if (byte == '\r' && !escaped) {
      byte = '\n';
      at += span.bytes[at + 1] == '\n';
    }
    text->bytes[length++] = byte;
  }
  if (!text->full) text_truncate(text, length);
}

static const char *foreign_format(Span bytes) {
  if (starts_with(bytes, "{\\rtf")) return "it is rich text (RTF): save it as plain text";
  if (starts_with(bytes, "PK\3\4") || starts_with(bytes, "\xd0\xcf\x11\xe0"))
    return "it is a word processor's document or an archive: save the program as plain text";
  if (starts_with(bytes, "%PDF-")) return "it is a PDF: copy the program into a plain text file";
  return NULL;
}

static bool has_bare_zero(const Text *text) {
  for (size_t at = 0; at < text->length; at++)
    if (text->bytes[at] == '\0' && (at == 0 || text->bytes[at - 1] != '\\')) return true;
  return false;
}

const char *decode_file(Span bytes, Text *text) {
  if (foreign_format(bytes)) return foreign_format(bytes);
  if (utf16_form(bytes))
    convert(bytes, utf16_form(bytes), 2, text);
  else
    decode_bytes(bytes, text);
  normalise_lines(text);
  return has_bare_zero(text) ? "it is not a text file: it holds zero bytes" : NULL;
}
