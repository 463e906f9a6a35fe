// Text as people save it, in any common encoding and with any line ends, made into plain UTF-8.
#ifndef ELSIE_READ_DECODE_H
#define ELSIE_READ_DECODE_H

#include "data/word.h"

// Adds a whole file's bytes to `text`. Outputs NULL, or why they are not the text of a program.
const char *decode_file(Span bytes, Text *text);

// Adds bytes that are UTF-8 or else Windows-1252, such as a line of data or an argument.
void decode_bytes(Span bytes, Text *text);

#endif
