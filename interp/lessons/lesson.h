// A lesson file, read into its steps. docs/lessons.md describes the format.
#ifndef ELSIE_LESSONS_LESSON_H
#define ELSIE_LESSONS_LESSON_H

#include "data/word.h"

#define LESSON_ENDING "lesson"

typedef enum {
  PART_TITLE,
  PART_STEP,
  PART_TRY,
  PART_TASK,
  PART_HINT,
  PART_ANSWER,
  PART_GIVEN,
  PART_SCENE,
  PART_TRIAL,
  PART_GOAL,
  PART_MISS,
  PART_DONE,
  PART_SHOW,

  // These came with format 2.
  PART_USES,
  PART_AVOIDS,
  PART_START,
  PART_ENDS,
  PART_ACCEPT,
} PartKind;

// What follows a label such as "task:". Prose is joined into paragraphs; Logo keeps its lines.
typedef struct {
  PartKind kind;
  size_t line; // where the text starts
  Text text;
} Part;

typedef ARRAY(Part) Step;

typedef struct {
  char *path;
  Step opening;      // what comes before the first step
  ARRAY(Step) steps; // at least one
  bool is_not_utf8;  // so its encoding was guessed
} Lesson;

// A failure adds a sentence to `error`, with the file and line. Either way, `lesson_free` follows.
bool lesson_read(Lesson *lesson, const char *path, Text *error);
bool lesson_parse(Lesson *lesson, const char *path, Span bytes, Text *error);
void lesson_free(Lesson *lesson);

// The first of that kind, or NULL.
const Part *step_part(const Step *step, PartKind kind);

// The next of the same kind, or NULL.
const Part *step_next_part(const Step *step, const Part *part);

// The `miss:` that follows a part, or NULL.
const Part *step_miss(const Step *step, const Part *part);

#define PART_EACH(part, step, kind) \
  for (const Part *part = step_part(step, kind); part; part = step_next_part(step, part))

static inline const char *part_text(const Part *part) { return text_string(&part->text); }

static inline const char *lesson_title(const Lesson *lesson) {
  return part_text(step_part(&lesson->opening, PART_TITLE));
}

// The step's own, or else the lesson's, or else NULL.
const Part *lesson_scene(const Lesson *lesson, const Step *step);

// The name of the last procedure that the step's answer defines; empty if it defines none.
Span step_procedure(const Step *step);

#endif
