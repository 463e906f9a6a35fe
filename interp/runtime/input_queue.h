// What has been typed but not yet read. The front end adds to it, and words take from it. A zeroed
// one is empty.
//
// A word such as `readlist` may find that only part of its input has come. It then puts back what
// it took, and tries again from the start once there is more. So no word has to remember how far
// it had got.
#ifndef ELSIE_RUNTIME_INPUT_QUEUE_H
#define ELSIE_RUNTIME_INPUT_QUEUE_H

#include "data/word.h"

typedef struct {
  Text bytes;
  size_t start, next; // the word in hand has taken the bytes between these
  bool has_ended;     // nothing follows the bytes; cleared once a word has met that end
  bool ran_dry;       // the word in hand wanted more than there was
} InputQueue;

static inline size_t input_count(const InputQueue *queue) {
  return queue->bytes.length - queue->next;
}

void input_add(InputQueue *queue, Span bytes);

// EOF if there is none.
int input_take_byte(InputQueue *queue);

// Adds the next line to `line`, as text and with no line end. False if there is no whole line.
bool input_take_line(InputQueue *queue, Text *line);

// Ends the reading of one word. If the queue ran dry before its end, all that was taken is put back
// and this is false.
bool input_commit(InputQueue *queue);

#endif
