// Reading lines and characters, from the keyboard or from the file that `setread` chose.
#include "read/decode.h"
#include "read/reader.h"
#include "words/declare.h"

#define TOPIC "text"

// What a line leaves open, which makes it run on to the next.
typedef struct {
  bool in_bars, is_escaped;
  size_t brackets;
} Openings;

static void scan_openings(Openings *open, Span line) {
  open->is_escaped = false;
  for (size_t at = 0; at < line.length; at++) {
    char byte = open->is_escaped ? 'a' : line.bytes[at];
    open->is_escaped = byte == '\\';
    open->in_bars ^= byte == '|';
    if (!open->in_bars && (byte == '[' || byte == '{')) open->brackets++;
    if (!open->in_bars && (byte == ']' || byte == '}') && open->brackets > 0) open->brackets--;
  }
}

// A line with those that it runs on to; NOTHING at the end of input.
static Value read_joined_lines(Call *call, bool minds_brackets) {
  Text *text = store_scratch(call->store);
  Openings open = {0};
  for (size_t start = 0; streams_read_line(logo_of(call), text); start = text->length) {
    Span line = {text_string(text) + start, text->length - start};
    scan_openings(&open, line);
    bool has_tilde = line.length > 0 && line.bytes[line.length - 1] == '~' &&
                     (line.length < 2 || line.bytes[line.length - 2] != '\\');
    if (text->full ||
        !(has_tilde || open.is_escaped || open.in_bars || (minds_brackets && open.brackets > 0)))
      return word_from_text(call->store, text);
    text_add_byte(text, '\n');
  }
  return text->length > 0 ? word_from_text(call->store, text) : NOTHING;
}

// The same, but PENDING if the word has paused until more is typed.
static Value read_whole_line(Call *call, bool minds_brackets) {
  if (call->count > 0 && !logo_of(call)->streams.reader) {
    Value prompt = word_format(call->store, "%s ", value_string(call->store, call->inputs[0]));
    streams_write_screen(logo_of(call), word_span(as_text(prompt)));
  }
  call_drop_to(call, 0); // so that trying again does not show the prompt twice
  Value line = read_joined_lines(call, minds_brackets);
  return streams_finish_reading(logo_of(call), WAIT_LINE) ? line : pause_and_retry(call);
}

REPORTER(
    readlist, "readlist rl", "(prompt)",
    "Reads a line, and outputs it as a list. At the end of the input, it outputs the empty word.",
    "print [What is your name?] make \"name readlist", RESERVED) {
  Value line = read_whole_line(call, true);
  if (same(line, PENDING)) return line;
  return same(line, NOTHING) ? call->store->empty_word
                             : read_word_as_list(call->store, line, false);
}

REPORTER(readword, "readword rw", "(prompt)",
         "Reads a line, and outputs it as one word. At the end of the input, it outputs [].",
         "print [Your guess?] make \"guess readword", RESERVED) {
  Value line = read_whole_line(call, false);
  if (same(line, PENDING)) return line;
  if (same(line, NOTHING)) return EMPTY_LIST;
  Span span = word_span(as_text(line));
  Text *word = store_scratch(call->store);
  for (size_t at = 0; at < span.length;) {
    bool is_escaped = span.bytes[at] == '\\' && at + 1 < span.length;
    at += is_escaped;
    (is_escaped ? text_add_barred : text_add_character)(word, span_next(span, &at));
  }
  return word_from_text(call->store, word);
}

REPORTER(readrawline, "readrawline", "",
         "Like readword, but backslashes, bars and ~ are ordinary characters.",
         "make \"line readrawline", RESERVED) {
  Text *line = store_scratch(call->store);
  bool was_read = streams_read_line(logo_of(call), line);
  if (!streams_finish_reading(logo_of(call), WAIT_LINE)) return pause_and_retry(call);
  return was_read ? word_from_text(call->store, line) : EMPTY_LIST;
}

static Value read_characters(Call *call, size_t count) {
  Text *word = store_scratch(call->store);
  for (int byte; count > 0 && !word->full && (byte = streams_read_byte(logo_of(call))) != EOF;
       count--) {
    char bytes[4] = {(char)byte};
    size_t size = 1;
    while (size < character_size(bytes[0]) && (byte = streams_read_byte(logo_of(call))) != EOF)
      bytes[size++] = (char)byte;
    decode_bytes((Span){bytes, size}, word);
  }
  if (!streams_finish_reading(logo_of(call), WAIT_KEY)) return pause_and_retry(call);
  return count > 0 && word->length == 0 ? EMPTY_LIST : word_from_text(call->store, word);
}

REPORTER(readchar, "readchar rc", "",
         "Reads one character; from the keyboard, as soon as its key is pressed. At the end of the "
         "input, it outputs [].",
         "if readchar = \"f [forward 10]", RESERVED) {
  return read_characters(call, 1);
}

REPORTER(readchars, "readchars rcs", "count",
         "Like readchar, but reads that many characters as one word.", "make \"code readchars 4",
         RESERVED) {
  return read_characters(call, count_input(call, 0));
}

// After an ESC from the keyboard, takes the rest of its sequence: ESC [ or ESC O, any numbers, and
// a final character, which it outputs. Outputs 0 if Escape itself was pressed.
static int take_escape_sequence(Logo *logo) {
  InputQueue *queue = logo->streams.reader ? NULL : logo->host.keyboard;
  if (!queue || input_count(queue) < 2) return 0;
  char kind = queue->bytes.bytes[queue->next];
  if (kind != '[' && kind != 'O') return 0;
  queue->next++;
  int last = input_take_byte(queue);
  while (last < '@' && input_count(queue) > 0) last = input_take_byte(queue);
  return last;
}

// NULL for a key that is its character.
static const char *key_name(Logo *logo, Span character) {
  switch (character.bytes[0]) {
  case ' ': return "space";
  case '\r':
  case '\n': return "enter";
  case '\033': break;
  default: return NULL;
  }
  switch (take_escape_sequence(logo)) {
  case 0: return "escape";
  case 'A': return "up";
  case 'B': return "down";
  case 'C': return "right";
  case 'D': return "left";
  default: return "";
  }
}

REPORTER(
    readkey, "readkey", "",
    "Waits for a key. Outputs its character, or left, right, up, down, space, enter or escape; "
    "for a key with neither, such as F1, the empty word. At the end of the input, it outputs "
    "[].",
    "if readkey = \"up [forward 10]") {
  Value character = read_characters(call, 1);
  if (same(character, PENDING) || !is_text(character)) return character;
  const char *name = key_name(logo_of(call), word_span(as_text(character)));
  streams_finish_reading(logo_of(call), WAIT_KEY);
  return name ? word_from_string(call->store, name) : character;
}

REPORTER(eofp, "eofp eof?", "", "Is there nothing left to read?", "until [eofp] [print readword]",
         RESERVED) {
  bool is_at_end = streams_at_end(logo_of(call));
  if (!streams_finish_reading(logo_of(call), WAIT_KEY)) return pause_and_retry(call);
  return truth_result(call, is_at_end);
}

REPORTER(keyp, "keyp key?", "", "Has a key been pressed that readkey or readchar has not yet read?",
         "if keyp [print readkey]", RESERVED) {
  Logo *logo = logo_of(call);
  const Host *host = &logo->host;
  if (logo->streams.reader) return truth_result(call, !streams_at_end(logo));
  streams_flush(logo);
  if (host->keyboard && host->poll_keyboard) host->poll_keyboard(host->data);
  return truth_result(call, host->keyboard && input_count(host->keyboard) > 0);
}
