// Running other programs: the shell and the editor.
#include <errno.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "read/decode.h"
#include "read/reader.h"
#include "runtime/loader.h"
#include "runtime/sandbox.h"
#include "words/declare.h"
#include "words/workspace/printout.h"

#define TOPIC "files"

extern char **environ;

// Runs `sh -c script`, with `argument` as its $1 so that it is never taken for commands. With a
// pipe, the output goes there. Outputs the child, or -1.
static pid_t start_shell(Logo *logo, const char *script, const char *argument,
                         const int pipe_ends[2]) {
  streams_flush(logo);
  keyboard_take_lines();
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  if (pipe_ends) {
    posix_spawn_file_actions_adddup2(&actions, pipe_ends[1], STDOUT_FILENO);
    for (size_t i = 0; i < 2; i++) posix_spawn_file_actions_addclose(&actions, pipe_ends[i]);
  }
  sigset_t ignored_here;
  sigemptyset(&ignored_here);
  sigaddset(&ignored_here, SIGPIPE);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &ignored_here);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF);
  const char *arguments[] = {"sh", "-c", script, "sh", argument, NULL};
  pid_t child;
  errno = posix_spawn(&child, "/bin/sh", &actions, &attributes, (char **)arguments, environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return errno ? -1 : child;
}

// Did it succeed? It is killed if the run is interrupted by `fatal` or worse.
static bool await_child(Store *store, pid_t child, Interrupt fatal) {
  int status = 0;
  do {
    if (store->interrupt >= (sig_atomic_t)fatal) kill(child, SIGKILL);
  } while (waitpid(child, &status, 0) < 0 && errno == EINTR);
  return WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

static Value command_output(Call *call, const char *command) {
  Store *store = call->store;
  int pipe_ends[2];
  if (pipe(pipe_ends) != 0) fail_file(store, "run", "the shell");
  pid_t child = start_shell(logo_of(call), command, NULL, pipe_ends);
  close(pipe_ends[1]);
  Text *bytes = &logo_of(call)->streams.line;
  text_truncate(bytes, 0);
  bytes->limit = store->heap.limit;
  char block[1 << 12];
  for (ssize_t length = 1; child > 0 && !store->interrupt && !bytes->full &&
                           (length > 0 || (length < 0 && errno == EINTR));)
    if ((length = read(pipe_ends[0], block, sizeof block)) > 0)
      text_add_bytes(bytes, block, (size_t)length);
  close(pipe_ends[0]);
  if (child < 0) fail_file(store, "run", "the shell");
  await_child(store, child, INTERRUPT_KEY);
  store_poll(store);
  if (bytes->full) heap_fail_limit(&store->heap);
  Text *text = store_scratch(store);
  decode_bytes((Span){text_string(bytes), bytes->length}, text);
  return word_from_text(store, text);
}

REPORTER(shell, "shell", "command (raw)",
         "Runs a command in the computer's shell, and outputs a list of its lines: each a list or, "
         "with a second input, a word.",
         "show shell [echo hello there] ; => [[hello there]]") {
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

static const char *editor_of(const Logo *logo) {
  const char *choices[] = {logo->paths.editor, getenv("EDITOR"), getenv("VISUAL")};
  for (size_t i = 0; i < COUNT_OF(choices); i++)
    if (choices[i] && *choices[i]) return choices[i];
  return "\"$(command -v editor || command -v nano || echo vi)\"";
}

// Ctrl-C in the editor is the editor's business.
static bool run_editor(Call *call, const char *path) {
  Logo *logo = logo_of(call);
  const char *script =
      value_string(call->store, word_format(call->store, "%s \"$1\"", editor_of(logo)));
  const char *argument =
      path[0] == '/' ? path : value_string(call->store, word_format(call->store, "./%s", path));
  if (logo->console.lend_terminal) logo->console.lend_terminal(logo->console.data, true);
  pid_t child = start_shell(logo, script, argument, NULL);
  bool succeeded = child > 0 && await_child(call->store, child, INTERRUPT_TIMEOUT);
  if (logo->console.lend_terminal) logo->console.lend_terminal(logo->console.data, false);
  return succeeded;
}

_Noreturn static void fail_editor(Call *call) {
  store_poll(call->store);
  fail(call->store, ERROR_FILE,
       "The editor failed, so nothing was changed\nChoose one with seteditor, or with EDITOR in "
       "the shell.");
}

static Value edit_file(Call *call, const char *path) {
  if (!run_editor(call, path)) fail_editor(call);
  return run_source(call, source_from_file(call->store, path, notation_of(path)));
}

// The text is kept, so that `edit` alone brings it back if it turns out to hold a mistake.
static Value edit_text(Call *call, Text *text) {
  Store *store = call->store;
  const char *temporary = getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp";
  char *folder = (char *)path_in(store, temporary, "elsie-XXXXXX");
  if (strcmp(temporary, ".") == 0 || !mkdtemp(folder)) fail_file(store, "write in", temporary);
  const char *path = path_in(store, folder, "edit.logo");
  Text edited = {0};
  bool succeeded = file_write(path, text_string(text), text->length) && run_editor(call, path) &&
                   file_read(path, &edited);
  unlink(path);
  rmdir(folder);
  text_free(succeeded ? text : &edited);
  if (!succeeded) fail_editor(call);
  *text = edited;
  return run_source(call, source_from_text(store, "edit", (Span){text_string(text), text->length},
                                           NOTATION_LOGO));
}

COMMAND(edit, "edit ed", "contents?",
        "Opens a procedure, or all that a contents list names, in your editor, and takes it back "
        "when you leave. With no input, it opens what was last edited.",
        "seteditor \"true edit \"square") {
  Logo *logo = logo_of(call);
  refuse_if_sandboxed(call, "run an editor");
  if (call->count == 0 && logo->paths.last_edited)
    return edit_file(call, span_string(call->store, span_of(logo->paths.last_edited)));
  if (call->count > 0) {
    const Text *definitions = write_contents(call, call->inputs[0], true);
    text_truncate(&logo->last_edit, 0);
    text_add_bytes(&logo->last_edit, text_string(definitions), definitions->length);
    set_path(&logo->paths.last_edited, NULL);
  }
  return edit_text(call, &logo->last_edit);
}

COMMAND(editfile, "editfile", "file", "Opens a file in your editor, and loads it when you leave.",
        "save \"work.logo seteditor \"true editfile \"work.logo") {
  refuse_if_sandboxed(call, "run an editor");
  const char *path = path_to_write(call, 0);
  set_path(&logo_of(call)->paths.last_edited, path);
  return edit_file(call, path);
}

COMMAND(seteditor, "seteditor", "command",
        "Chooses the editor, in place of the one that EDITOR names.", "seteditor \"nano") {
  set_path(&logo_of(call)->paths.editor, value_string(call->store, call->inputs[0]));
  return NOTHING;
}
