// Writing CSV cells, for code that makes its own tables.
#ifndef ELSIE_RENDER_FORMATS_CSV_H
#define ELSIE_RENDER_FORMATS_CSV_H

#include <stdio.h>

// Writes a user's text as one cell. It is quoted where it must be, and is never taken for a
// formula.
void csv_put_text(FILE *stream, const char *text);

#endif
