// Running other programs: the shell and the editor.
#include "read/decode.h"
#include "read/reader.h"
#include "runtime/loader.h"
#include "runtime/sandbox.h"
#include "words/declare.h"
#include "words/workspace/printout.h"

#define TOPIC "files"

static Value command_output(Call *call, const char *command) {
  Store *store = call->store;
  Logo *logo = logo_of(call);
  if (!logo->host.run_shell) fail(store, ERROR_FILE, "There is no shell here to run a command in");
  Text *bytes = &logo->streams.line;
  text_truncate(bytes, 0);
  bytes->limit = store->heap.limit;
  streams_flush(logo);
  if (!logo->host.run_shell(logo->host.data, command, bytes)) fail_file(store, "run", "the shell");
  store_poll(store);
  if (bytes->full) heap_fail_limit(&store->heap);
  Text *text = store_scratch(store);
  decode_bytes((Span){text_string(bytes), bytes->length}, text);
  return word_from_text(store, text);
}

REPORTER(shell, "shell", "command (raw)",
         "Runs a command in the computer's shell, and outputs a list of its lines: each a list or, "
         "with a second input, a word.",
         "show shell [echo hello there] ; => [[hello there]]", RESERVED) {
  refuse_if_sandboxed(call, "run commands");
  const Word *output = as_text(command_output(call, value_string(call->store, call->inputs[0])));
  Span text = word_span(output);
  ListBuilder lines = {0};
  for (size_t start = 0, end; start < text.length; start = end + 1) {
    const char *newline = memchr(text.bytes + start, '\n', text.length - start);
    end = newline ? (size_t)(newline - text.bytes) : text.length;
    Value line = word_slice(call->store, output, start, end);
    list_add(call->store, &lines,
             call->count > 1 ? line : read_word_as_list(call->store, line, false));
  }
  return list_finish(&lines);
}

static void check_editor(Call *call) {
  if (logo_of(call)->wait.has_failed)
    fail(call->store, ERROR_FILE,
         "The editor failed, so nothing was changed\nChoose one with seteditor, or with EDITOR in "
         "the shell.");
}

RESUME(load_edited_file) {
  check_editor(call);
  const char *path = text_string(&logo_of(call)->wait.text);
  return run_source(call, source_from_file(call->store, path, notation_of(path)));
}

// The text is kept, so that `edit` alone brings it back if it turns out to hold a mistake.
RESUME(load_edited_text) {
  check_editor(call);
  Logo *logo = logo_of(call);
  text_free(&logo->last_edit);
  logo->last_edit = logo->wait.text;
  logo->wait.text = (Text){0};
  Span text = {text_string(&logo->last_edit), logo->last_edit.length};
  return run_source(call, source_from_text(call->store, "edit", text, NOTATION_LOGO));
}

// Opens the file that was last edited or, if there is none, the text.
static Value open_editor(Call *call) {
  Logo *logo = logo_of(call);
  const char *path = logo->paths.last_edited;
  if (!logo->host.has_editor) fail(call->store, ERROR_FILE, "There is no editor here");
  logo->has_conversed = true;
  logo_wait_for(logo, path ? WAIT_EDIT_FILE : WAIT_EDIT_TEXT,
                path ? path : text_string(&logo->last_edit));
  return pause_then(call, path ? load_edited_file : load_edited_text);
}

COMMAND(edit, "edit ed", "contents?",
        "Opens a procedure, or all that a contents list names, in your editor, and takes it back "
        "when you leave. With no input, it opens what was last edited.",
        "seteditor \"true edit \"square", RESERVED) {
  Logo *logo = logo_of(call);
  refuse_if_sandboxed(call, "run an editor");
  if (call->count > 0) {
    const Text *definitions = write_contents(call, call->inputs[0], true);
    text_truncate(&logo->last_edit, 0);
    text_add_bytes(&logo->last_edit, text_string(definitions), definitions->length);
    set_path(&logo->paths.last_edited, NULL);
  }
  return open_editor(call);
}

COMMAND(editfile, "editfile", "file", "Opens a file in your editor, and loads it when you leave.",
        "save \"work.logo seteditor \"true editfile \"work.logo", RESERVED) {
  refuse_if_sandboxed(call, "run an editor");
  set_path(&logo_of(call)->paths.last_edited, path_to_write(call, 0));
  return open_editor(call);
}

COMMAND(seteditor, "seteditor", "command",
        "Chooses the editor, in place of the one that EDITOR names.", "seteditor \"nano",
        RESERVED) {
  set_path(&logo_of(call)->paths.editor, value_string(call->store, call->inputs[0]));
  return NOTHING;
}
