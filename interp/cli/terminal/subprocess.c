#include "cli/terminal/subprocess.h"

#include <errno.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "cli/terminal/keyboard.h"
#include "cli/terminal/signals.h"

extern char **environ; // NOLINT(readability-redundant-declaration): only Linux's headers have it

// Runs `sh -c script`, with `argument` as its $1 so that it is never taken for commands. With a
// pipe, the output goes there. Outputs the child, or -1.
static pid_t start_shell(const char *script, const char *argument, const int pipe_ends[2]) {
  keyboard_use_line_mode();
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

// Waits for the child, and outputs whether it succeeded. It is killed if the run is interrupted by
// `fatal`, or by a cause that comes after that in the enum.
static bool await_child(pid_t child, Interrupt fatal) {
  int status = 0;
  do {
    if (signals_interrupt() >= fatal) kill(child, SIGKILL);
  } while (waitpid(child, &status, 0) < 0 && errno == EINTR);
  return WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

static void read_to_end(int descriptor, Text *output) {
  char block[1 << 12];
  while (!signals_interrupt() && !output->full) {
    ssize_t length = read(descriptor, block, sizeof block);
    if (length == 0 || (length < 0 && errno != EINTR)) return;
    if (length > 0) text_add_bytes(output, block, (size_t)length);
  }
}

bool subprocess_run_shell(const char *command, Text *output) {
  int pipe_ends[2];
  if (pipe(pipe_ends) != 0) return false;
  pid_t child = start_shell(command, NULL, pipe_ends);
  close(pipe_ends[1]);
  if (child > 0) read_to_end(pipe_ends[0], output);
  close(pipe_ends[0]);
  if (child > 0) await_child(child, INTERRUPT_KEY);
  return child > 0;
}

static const char USUAL_EDITOR[] = "\"$(command -v editor || command -v nano || echo vi)\"";

static const char *choose_editor(const char *wanted) {
  const char *choices[] = {wanted, getenv("EDITOR"), getenv("VISUAL")};
  for (size_t i = 0; i < COUNT_OF(choices); i++)
    if (choices[i] && *choices[i]) return choices[i];
  return USUAL_EDITOR;
}

// The shell finds the program, and `realpath` sees through Debian's links, such as `editor`.
static void add_editor_name(const char *editor, Text *name) {
  Text script = {0}, found = {0};
  const char *command = choose_editor(editor);
  size_t length = command == USUAL_EDITOR ? strlen(command) : strcspn(command, " \t;&|");
  text_format(&script, "exec 2>/dev/null\ncommand -v %.*s", (int)length, command);
  subprocess_run_shell(text_string(&script), &found);
  text_truncate(&found, strcspn(text_string(&found), "\n"));
  char *path = realpath(text_string(&found), NULL);
  const char *file = path ? strrchr(path, '/') + 1 : "";
  text_add_bytes(name, file, strcspn(file, ".-"));
  free(path);
  text_free(&script);
  text_free(&found);
}

const char *subprocess_editor_exit_keys(const char *editor) {
  static const char NANO[] = "press Ctrl-O, then Enter, then Ctrl-X";
  static const char VI[] = "press Esc, type :wq and press Enter. To start typing, press i";
  static const char *const KNOWN[][2] = {{"nano", NANO},
                                         {"pico", NANO},
                                         {"vi", VI},
                                         {"vim", VI},
                                         {"nvim", VI},
                                         {"nvi", VI},
                                         {"emacs", "press Ctrl-X, Ctrl-S, Ctrl-X, Ctrl-C"},
                                         {"micro", "press Ctrl-S, then Ctrl-Q"},
                                         {"joe", "press Ctrl-K, then X"},
                                         {"mcedit", "press F2, then Enter, then F10"}};
  Text name = {0};
  add_editor_name(editor, &name);
  const char *keys = NULL;
  for (size_t i = 0; i < COUNT_OF(KNOWN); i++)
    if (strcmp(text_string(&name), KNOWN[i][0]) == 0) keys = KNOWN[i][1];
  text_free(&name);
  return keys;
}

// While the editor runs, Ctrl-C is meant for it.
bool subprocess_edit_file(const char *editor, const char *path) {
  Text script = {0}, argument = {0};
  text_format(&script, "%s \"$1\"", choose_editor(editor));
  text_format(&argument, "%s%s", path[0] == '/' ? "" : "./", path);
  signals_ignore_key(true);
  pid_t child = start_shell(text_string(&script), text_string(&argument), NULL);
  bool succeeded = child > 0 && await_child(child, INTERRUPT_TIMEOUT);
  signals_ignore_key(false);
  text_free(&script);
  text_free(&argument);
  return succeeded;
}

bool subprocess_edit_text(const char *editor, Text *text) {
  Text folder = {0}, path = {0};
  text_format(&folder, "%s/elsie-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
  bool succeeded = !folder.full && mkdtemp(folder.bytes);
  if (succeeded) {
    text_format(&path, "%s/edit.logo", folder.bytes);
    succeeded = file_write(text_string(&path), text_string(text), text->length) &&
                subprocess_edit_file(editor, text_string(&path));
    text_free(text);
    succeeded = succeeded && file_read(text_string(&path), text);
    unlink(text_string(&path));
    rmdir(folder.bytes);
  }
  text_free(&folder);
  text_free(&path);
  return succeeded;
}
