#include "cli/examples.h"

#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/file.h"
#include "data/word.h"

enum { PAGE_WIDTH = 79, NAME_WIDTH = 14, INDENT = NAME_WIDTH + 3 };

static const char *command_name = "";

void examples_set_command(const char *name) { command_name = name; }

// The command's own file, found as the shell found it, for the caller to free; or NULL.
static char *find_command(void) {
  if (strchr(command_name, '/')) return realpath(command_name, NULL);
  char *found = NULL;
  for (const char *folders = getenv("PATH"); folders && !found;) {
    int length = (int)strcspn(folders, ":");
    Text path = {0};
    text_format(&path, "%.*s%s%s", length, folders, length ? "/" : "", command_name);
    if (file_is_regular(text_string(&path)) && access(text_string(&path), X_OK) == 0)
      found = realpath(text_string(&path), NULL);
    text_free(&path);
    folders = folders[length] ? folders + length + 1 : NULL;
  }
  return found;
}

// Adds the command's folder, with a backslash before each character that is special in a pattern.
static void add_command_folder(Text *pattern) {
  char *command = find_command();
  char *folder = file_folder(command ? command : "");
  for (const char *at = folder; *at; at++) {
    if (strchr("*?[\\", *at)) text_add_byte(pattern, '\\');
    text_add_byte(pattern, *at);
  }
  free(command);
  free(folder);
}

bool examples_match(const char *pattern, glob_t *found) {
  static const char *const PLACES[] = {"../share/elsie/examples", "../examples", "../../examples"};
  *found = (glob_t){0};
  for (size_t i = 0; i < COUNT_OF(PLACES) && found->gl_pathc == 0; i++) {
    Text whole = {0};
    add_command_folder(&whole);
    text_format(&whole, "/%s/%s", PLACES[i], pattern);
    globfree(found);
    glob(text_string(&whole), 0, NULL, found);
    text_free(&whole);
  }
  return found->gl_pathc > 0;
}

typedef struct {
  Span theme, name;
  const char *file; // the name, with its ending
} Example;

// False if the path, which ends in theme/file, is not an example's.
static bool parse_path(const char *path, Example *example) {
  const char *file = strrchr(path, '/') + 1, *theme = file - 1, *ending = file_ending(file);
  while (theme[-1] != '/') theme--;
  if (strcmp(ending, "logo") != 0 && strcmp(ending, "tg") != 0) return false;
  *example =
      (Example){{theme, (size_t)(file - 1 - theme)}, {file, (size_t)(ending - 1 - file)}, file};
  return strncmp(theme, "lessons/", strlen("lessons/")) != 0;
}

static bool has_name(const Example *example, const char *name) {
  const char *start = strchr(name, '/') ? example->theme.bytes : example->file;
  size_t length = (size_t)(example->file - start) + example->name.length;
  return strcasecmp(name, start) == 0 ||
         (strlen(name) == length && strncasecmp(name, start, length) == 0);
}

char *example_path(const char *name) {
  glob_t found;
  char *path = NULL;
  examples_match("*/*", &found);
  for (size_t i = 0; i < found.gl_pathc && !path; i++) {
    Example example;
    if (parse_path(found.gl_pathv[i], &example) && has_name(&example, name))
      path = realpath(found.gl_pathv[i], NULL);
  }
  globfree(&found);
  return path;
}

// An example's description is its first comment.
static void print_description(const char *path) {
  Text program = {0}, folded = {0};
  file_read(path, &program);
  const char *comment = text_string(&program);
  comment += strcspn(comment, ";");
  comment += strspn(comment, "; ");
  text_truncate(&program, (size_t)(comment - text_string(&program)) + strcspn(comment, "\r\n"));
  text_add_folded(&folded, comment, PAGE_WIDTH - INDENT, INDENT);
  puts(text_string(&folded));
  text_free(&folded);
  text_free(&program);
}

bool examples_list(void) {
  glob_t found;
  Span theme = span_of("");
  examples_match("*/*", &found);
  for (size_t i = 0; i < found.gl_pathc; i++) {
    Example example;
    if (!parse_path(found.gl_pathv[i], &example)) continue;
    if (strncmp(theme.bytes, example.theme.bytes, example.theme.length + 1) != 0)
      printf("%s%.*s\n", theme.length ? "\n" : "", (int)example.theme.length, example.theme.bytes);
    theme = example.theme;
    printf("  %-*.*s ", NAME_WIDTH, (int)example.name.length, example.name.bytes);
    print_description(found.gl_pathv[i]);
  }
  globfree(&found);
  if (theme.length) puts("\nRun one with: elsie --example NAME");
  return theme.length > 0;
}
