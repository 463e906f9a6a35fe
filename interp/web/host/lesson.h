// Joins the tutor to the page. With no lesson open, these do nothing.
#ifndef ELSIE_WEB_HOST_LESSON_H
#define ELSIE_WEB_HOST_LESSON_H

#include "web/host/page.h"

void lesson_before_line(void);
void lesson_after_line(const char *line, Outcome outcome);
void lesson_leave(void);

#endif
