#include "read/decode.h"

#include <utf8proc.h>

enum { REPLACEMENT = 0xfffd, BYTE_ORDER_MARK = 0xfeff, DOS_END_OF_FILE = 0x1a };

// Windows-1252 differs from Latin-1 only from 0x80 to 0x9f.
static int32_t from_windows(unsigned char byte) {
  static const uint16_t HIGH[] = {0x20ac, 0xfffd, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021,
                                  0x02c6, 0x2030, 0x0160, 0x2039, 0x0152, 0xfffd, 0x017d, 0xfffd,
                                  0xfffd, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022, 0x2013, 0x2014,
                                  0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0xfffd, 0x017e, 0x0178};
  return byte >= 0x80 && byte < 0xa0 ? HIGH[byte - 0x80] : byte;
}

void decode_bytes(Span bytes, Text *text) {
  const unsigned char *unsigned_bytes = (const unsigned char *)bytes.bytes;
  size_t start = 0;
  for (size_t at = 0; at < bytes.length;) {
    int32_t character;
    utf8proc_ssize_t size =
        unsigned_bytes[at] < 0x80
            ? 1
            : utf8proc_iterate(unsigned_bytes + at, (utf8proc_ssize_t)(bytes.length - at),
                               &character);
    if (size > 0) {
      at += (size_t)size;
      continue;
    }
    text_add_bytes(text, bytes.bytes + start, at - start);
    text_add_character(text, from_windows(unsigned_bytes[at]));
    start = ++at;
  }
  text_add_bytes(text, bytes.bytes + start, bytes.length - start);
}

static int32_t unit_at(Span bytes, size_t at, bool big_endian) {
  if (at + 1 >= bytes.length) return REPLACEMENT;
  return (unsigned char)bytes.bytes[at + !big_endian] << 8 |
         (unsigned char)bytes.bytes[at + big_endian];
}

static void decode_utf16(Span bytes, bool big_endian, Text *text) {
  for (size_t at = 0; at < bytes.length; at += 2) {
    int32_t unit = unit_at(bytes, at, big_endian), next = unit_at(bytes, at + 2, big_endian);
    if ((unit & 0xfc00) == 0xd800 && (next & 0xfc00) == 0xdc00) {
      text_add_character(text, 0x10000 + ((unit & 0x3ff) << 10) + (next & 0x3ff));
      at += 2;
    } else {
      text_add_character(text, (unit & 0xf800) == 0xd800 ? REPLACEMENT : unit);
    }
  }
}

// With no mark to say so, UTF-16 shows itself by the zero byte beside each ASCII character.
static bool is_utf16(Span bytes, bool big_endian) {
  size_t ascii = 0, units = 0;
  for (; units < 64 && units * 2 + 1 < bytes.length; units++) {
    int32_t unit = unit_at(bytes, units * 2, big_endian);
    ascii += unit > 0 && unit < 0x80;
  }
  return unit_at(bytes, 0, big_endian) == BYTE_ORDER_MARK || ascii * 2 > units;
}

static bool starts_with(Span bytes, const char *start) {
  return bytes.length >= strlen(start) && memcmp(bytes.bytes, start, strlen(start)) == 0;
}

// A carriage return after a backslash is kept if the file's lines end in line feeds alone, which
// is how `save` writes one.
static void tidy(Text *text) {
  Span span = {text_string(text), text->length};
  size_t length = 0, at = starts_with(span, "\xef\xbb\xbf") ? 3 : 0;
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
  if (is_utf16(bytes, false) || is_utf16(bytes, true))
    decode_utf16(bytes, !is_utf16(bytes, false), text);
  else
    decode_bytes(bytes, text);
  tidy(text);
  return has_bare_zero(text) ? "it is not a text file: it holds zero bytes" : NULL;
}
