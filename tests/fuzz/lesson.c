// Any bytes, as a lesson file. One that is accepted must have all that the tutor relies on.
#include "lessons/lesson.h"

#include <assert.h>

#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  Lesson lesson;
  Text error = {0};
  if (lesson_parse(&lesson, "fuzz", (Span){(const char *)data, size}, &error)) {
    assert(*lesson_title(&lesson) && lesson.steps.count);
    ARRAY_EACH (const Step, step, &lesson.steps) {
      assert(step_part(step, PART_STEP));
      assert(step_part(step, PART_TASK) || !step_part(step, PART_ANSWER));
      assert(step_procedure(step).length || !step_part(step, PART_TRIAL));
    }
  } else {
    assert(strstr(text_string(&error), "fuzz"));
  }
  lesson_free(&lesson);
  text_free(&error);
  return 0;
}
