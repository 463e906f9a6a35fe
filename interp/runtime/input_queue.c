#include "runtime/input_queue.h"

#include <stdio.h>

#include "read/decode.h"

void input_add(InputQueue *queue, Span bytes) {
  if (queue->start > 0) {
    memmove(queue->bytes.bytes, queue->bytes.bytes + queue->start,
            queue->bytes.length - queue->start);
    text_truncate(&queue->bytes, queue->bytes.length - queue->start);
    queue->next -= queue->start;
    queue->start = 0;
  }
  text_add_bytes(&queue->bytes, bytes.bytes, bytes.length);
}

int input_take_byte(InputQueue *queue) {
  if (input_count(queue) > 0) return (unsigned char)queue->bytes.bytes[queue->next++];
  queue->ran_dry = true;
  return EOF;
}

bool input_take_line(InputQueue *queue, Text *line) {
  Span rest = {text_string(&queue->bytes) + queue->next, input_count(queue)};
  const char *newline = memchr(rest.bytes, '\n', rest.length);
  queue->ran_dry |= !newline;
  if (!newline && !(queue->has_ended && rest.length > 0)) return false;
  if (newline) rest.length = (size_t)(newline - rest.bytes);
  queue->next += rest.length + (newline != NULL);
  rest.length -= rest.length > 0 && rest.bytes[rest.length - 1] == '\r';
  decode_bytes(rest, line);
  return true;
}

bool input_commit(InputQueue *queue) {
  bool is_whole = !queue->ran_dry || queue->has_ended;
  if (queue->ran_dry) queue->has_ended = queue->ran_dry = false;
  queue->start = queue->next = is_whole ? queue->next : queue->start;
  return is_whole;
}
