#include "lessons/lesson.h"

#include <errno.h>
#include <strings.h>

#include "base/file.h"
#include "base/memory.h"
#include "data/procedure.h"
#include "read/decode.h"

#define HEADING "elsie lesson "
#define BLANKS " \t"

enum { LATEST_FORMAT = 2, MOST_BYTES = 1 << 20, LONGEST_QUOTE = 40 };

typedef struct {
  const char *name;
  bool is_logo, repeats;
  bool in_opening, in_step; // where it may be
} PartLabel;

static const PartLabel LABELS[] = {
    [PART_TITLE] = {"title", .in_opening = true},
    [PART_STEP] = {"step", .in_step = true},
    [PART_TRY] = {"try", .is_logo = true, .repeats = true, .in_step = true},
    [PART_TASK] = {"task", .in_step = true},
    [PART_HINT] = {"hint", .repeats = true, .in_step = true},
    [PART_ANSWER] = {"answer", .is_logo = true, .in_step = true},
    [PART_GIVEN] = {"given", .is_logo = true, .in_opening = true, .in_step = true},
    [PART_SCENE] = {"scene", .is_logo = true, .in_opening = true, .in_step = true},
    [PART_TRIAL] = {"trial", .is_logo = true, .repeats = true, .in_step = true},
    [PART_GOAL] = {"goal", .is_logo = true, .repeats = true, .in_step = true},
    [PART_MISS] = {"miss", .repeats = true, .in_opening = true, .in_step = true},
    [PART_DONE] = {"done", .in_step = true},
    [PART_SHOW] = {"show", .is_logo = true, .in_step = true},
    [PART_USES] = {"uses", .repeats = true, .in_step = true},
    [PART_AVOIDS] = {"avoids", .repeats = true, .in_opening = true, .in_step = true},
    [PART_START] = {"start", .is_logo = true, .repeats = true, .in_step = true},
    [PART_ENDS] = {"ends", .in_step = true},
    [PART_ACCEPT] = {"accept", .in_step = true},
};

typedef struct {
  Lesson *lesson;
  Text *error;
  int format;
  size_t line;
  size_t last_line; // the latest that added to the current part
  size_t margin;    // of that part's first indented line; 0 until it has one
} LessonReader;

static const Part *find_part(const Step *step, size_t from, PartKind kind) {
  for (size_t i = from; i < step->count; i++)
    if (step->items[i].kind == kind) return &step->items[i];
  return NULL;
}

const Part *step_part(const Step *step, PartKind kind) { return find_part(step, 0, kind); }

const Part *step_next_part(const Step *step, const Part *part) {
  return find_part(step, (size_t)(part - step->items) + 1, part->kind);
}

const Part *step_miss(const Step *step, const Part *part) {
  return part < &array_last(step) && part[1].kind == PART_MISS ? part + 1 : NULL;
}

const Part *lesson_scene(const Lesson *lesson, const Step *step) {
  const Part *own = step_part(step, PART_SCENE);
  return own ? own : step_part(&lesson->opening, PART_SCENE);
}

Span step_procedure(const Step *step) {
  Span name = span_of("");
  const Part *answer = step_part(step, PART_ANSWER);
  for (const char *at = answer ? part_text(answer) : ""; *at; at += strcspn(at, "\n")) {
    at += strspn(at, BLANKS "\n");
    if (strncasecmp(at, "to ", strlen("to ")) != 0) continue;
    name.bytes = at + strlen("to") + strspn(at + strlen("to"), BLANKS);
    name.length = strcspn(name.bytes, BLANKS "\n;");
  }
  return name;
}

PRINTF_LIKE(3, 4)
static bool refuse(const LessonReader *reading, size_t line, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  text_format(reading->error, "%s:%zu: ", reading->lesson->path, line);
  text_vformat(reading->error, format, arguments);
  va_end(arguments);
  return false;
}

static Step *current_step(const LessonReader *reading) {
  Lesson *lesson = reading->lesson;
  return lesson->steps.count ? &array_last(&lesson->steps) : &lesson->opening;
}

// Logo keeps its blank lines, so that a mistake in it can be traced to its line of the file.
static void add_to_part(LessonReader *reading, const char *words) {
  Part *part = &array_last(current_step(reading));
  size_t gap = reading->line - reading->last_line;
  if (part->text.length == 0)
    part->line = reading->line;
  else if (LABELS[part->kind].is_logo)
    text_repeat(&part->text, '\n', gap);
  else
    text_add_byte(&part->text, gap > 1 ? '\n' : ' ');
  text_add(&part->text, words);
  reading->last_line = reading->line;
}

static bool read_indented(LessonReader *reading, const char *line) {
  const Step *step = current_step(reading);
  if (step->count == 0)
    return refuse(reading, reading->line, "This line is indented, but there is no label above it");
  size_t indent = strspn(line, BLANKS);
  if (!reading->margin) reading->margin = indent;
  bool keeps_shape = LABELS[array_last(step).kind].is_logo && indent > reading->margin;
  add_to_part(reading, line + (keeps_shape ? reading->margin : indent));
  return true;
}

static bool can_be_missed(PartKind kind) {
  return kind == PART_GOAL || kind == PART_USES || kind == PART_AVOIDS;
}

static bool begin_part(LessonReader *reading, PartKind kind) {
  const PartLabel *label = &LABELS[kind];
  if (kind == PART_STEP) array_push(&reading->lesson->steps, (Step){0});
  Step *step = current_step(reading);
  bool is_opening = step == &reading->lesson->opening;
  if (!(is_opening ? label->in_opening : label->in_step))
    return refuse(reading, reading->line, "%s: belongs %s the first step:", label->name,
                  is_opening ? "after" : "before");
  if (!label->repeats && step_part(step, kind))
    return refuse(reading, reading->line, "There is a second %s: here, and one is the most",
                  label->name);
  if (kind == PART_MISS && !(step->count && can_be_missed(array_last(step).kind)))
    return refuse(reading, reading->line, "miss: belongs just after a goal:, uses: or avoids:");
  if (kind >= PART_USES && reading->format < 2)
    return refuse(reading, reading->line, "To use %s:, make the first line: " HEADING "2",
                  label->name);
  array_push(step, (Part){.kind = kind, .line = reading->line});
  reading->margin = 0;
  return true;
}

static bool refuse_label(const LessonReader *reading, const char *line, size_t length) {
  refuse(reading, reading->line, "I don't know the label %.*s. The labels are",
         length < LONGEST_QUOTE ? (int)length : LONGEST_QUOTE, line);
  for (size_t i = 0; i < COUNT_OF(LABELS); i++) text_format(reading->error, " %s:", LABELS[i].name);
  return false;
}

static bool read_labelled(LessonReader *reading, const char *line) {
  size_t length = strcspn(line, ":" BLANKS);
  if (line[length] != ':')
    return refuse(reading, reading->line,
                  "This line needs a label, such as task:, or else a space before it");
  for (PartKind kind = 0; kind < COUNT_OF(LABELS); kind++) {
    if (strlen(LABELS[kind].name) != length || strncasecmp(line, LABELS[kind].name, length) != 0)
      continue;
    if (!begin_part(reading, kind)) return false;
    const char *words = line + length + 1 + strspn(line + length + 1, BLANKS);
    if (*words) add_to_part(reading, words);
    return true;
  }
  return refuse_label(reading, line, length);
}

static bool read_heading(LessonReader *reading, const char *line) {
  if (strncasecmp(line, HEADING, strlen(HEADING)) != 0)
    return refuse(reading, 1, "The first line of a lesson must be: " HEADING "%d", LATEST_FORMAT);
  const char *format = line + strlen(HEADING);
  reading->format = strlen(format) == 1 ? *format - '0' : 0;
  return (reading->format >= 1 && reading->format <= LATEST_FORMAT) ||
         refuse(reading, 1, "This lesson is in format %.*s, and I know only formats 1 to %d",
                LONGEST_QUOTE, format, LATEST_FORMAT);
}

static bool read_line(LessonReader *reading, char *line) {
  for (size_t end = strlen(line); end && strchr(BLANKS, line[end - 1]);) line[--end] = '\0';
  if (++reading->line == 1) return read_heading(reading, line);
  if (*line == '\0' || *line == ';') return true;
  return strchr(BLANKS, *line) ? read_indented(reading, line) : read_labelled(reading, line);
}

static bool has_no_empty_part(const LessonReader *reading, const Step *step) {
  ARRAY_EACH (const Part, part, step)
    if (part->text.length == 0)
      return refuse(reading, part->line, "%s: has nothing after it", LABELS[part->kind].name);
  return true;
}

// Would a part be ignored, given the others in its step? If so, outputs why.
static const char *why_unusable(const Step *step, const Part *part) {
  bool has_trial = step_part(step, PART_TRIAL);
  const char *words = part_text(part);
  switch (part->kind) {
  case PART_START: return has_trial ? NULL : "start: is for a step that has a trial:";
  case PART_ACCEPT:
    if (has_trial) return "accept: is for a step that has no trial:";
    return strcasecmp(words, "any drawing") == 0 ? NULL
                                                 : "accept: must be followed by: any drawing";
  case PART_ENDS:
    if (step_part(step, PART_GOAL) || step_part(step, PART_ACCEPT))
      return "ends: is for a step that has no goal: or accept:";
    for (Span word; next_declared(&words, &word);)
      if (!is_among("place heading pen", word))
        return "ends: takes the words place, heading and pen";
    return NULL;
  default: return NULL;
  }
}

static bool is_only_to_be_read(const Step *step) {
  ARRAY_EACH (const Part, part, step)
    if (part->kind != PART_STEP && part->kind != PART_TRY && part->kind != PART_GIVEN &&
        part->kind != PART_SCENE)
      return false;
  return true;
}

static bool is_whole_step(const LessonReader *reading, const Step *step) {
  if (!has_no_empty_part(reading, step)) return false;
  if (reading->format >= 2 && is_only_to_be_read(step)) return true;
  const Part *answer = step_part(step, PART_ANSWER);
  if (!step_part(step, PART_TASK))
    return refuse(reading, step->items[0].line, "This step has no task:");
  if (!answer && !step_part(step, PART_ACCEPT))
    return refuse(reading, step->items[0].line, "This step has no answer:");
  ARRAY_EACH (const Part, part, step)
    if (why_unusable(step, part))
      return refuse(reading, part->line, "%s", why_unusable(step, part));
  return !step_part(step, PART_TRIAL) || step_procedure(step).length ||
         refuse(reading, answer->line, "This step has a trial, so its answer must use to");
}

static bool is_whole(const LessonReader *reading) {
  const Lesson *lesson = reading->lesson;
  if (!step_part(&lesson->opening, PART_TITLE))
    return refuse(reading, 1, "This lesson has no title:");
  if (!has_no_empty_part(reading, &lesson->opening)) return false;
  ARRAY_EACH (const Step, step, &lesson->steps)
    if (!is_whole_step(reading, step)) return false;
  return lesson->steps.count || refuse(reading, 1, "This lesson has no step:");
}

bool lesson_parse(Lesson *lesson, const char *path, Span bytes, Text *error) {
  *lesson = (Lesson){.path = memory_string(path), .is_not_utf8 = decode_guesses(bytes)};
  LessonReader reading = {.lesson = lesson, .error = error};
  Text decoded = {0};
  const char *fault = decode_file(bytes, &decoded);
  if (fault) text_format(error, "I can't read %s: %s", path, fault);
  char *text = text_take(&decoded);
  bool is_sound = !fault;
  for (char *line = text, *end; is_sound && line; line = end ? end + 1 : NULL) {
    end = strchr(line, '\n');
    if (end) *end = '\0';
    is_sound = read_line(&reading, line);
  }
  free(text);
  return is_sound && is_whole(&reading);
}

bool lesson_read(Lesson *lesson, const char *path, Text *error) {
  *lesson = (Lesson){0};
  Text bytes = {.limit = MOST_BYTES};
  bool was_read = file_read(path, &bytes);
  if (!was_read)
    text_format(error, "I can't read %s: %s", path,
                errno == EFBIG ? "the limit for a lesson is 1 MB" : strerror(errno));
  bool is_sound =
      was_read && lesson_parse(lesson, path, (Span){text_string(&bytes), bytes.length}, error);
  text_free(&bytes);
  return is_sound;
}

static void step_free(Step *step) {
  ARRAY_EACH (Part, part, step) text_free(&part->text);
  array_free(step);
}

void lesson_free(Lesson *lesson) {
  step_free(&lesson->opening);
  ARRAY_EACH (Step, step, &lesson->steps) step_free(step);
  array_free(&lesson->steps);
  free(lesson->path);
  lesson->path = NULL;
}
