// A contact sheet: a grid of small pictures, each with a caption, written as PNG, PDF, SVG or EPS.
// A picture is passed as a thumbnail, which is plain bytes and so can come from another process.
#ifndef ELSIE_RENDER_NATIVE_CONTACT_SHEET_H
#define ELSIE_RENDER_NATIVE_CONTACT_SHEET_H

#include "render/formats/export.h"

// Adds the bytes of a thumbnail. False if cancelled or short of memory.
bool thumbnail_make(const Picture *picture, Text *thumbnail);

typedef enum { NOTE_PLAIN, NOTE_GOOD, NOTE_BAD } NoteTone;

typedef struct {
  Text thumbnail;
  char *title, *note;
  NoteTone tone;
} SheetEntry;

// A zeroed one is empty.
typedef struct {
  ARRAY(SheetEntry) entries;
  size_t columns; // 0 to suit the page
} ContactSheet;

// Copies its inputs. An empty or broken thumbnail leaves an empty frame. The note may be "", and
// takes up to three lines.
void contact_sheet_add(ContactSheet *sheet, const Text *thumbnail, const char *title,
                       const char *note, NoteTone tone);
void contact_sheet_free(ContactSheet *sheet);

// As `export_check` and `export_picture`. On a zeroed page, the sheet is as big as its grid needs.
bool contact_sheet_check(const char *path, Text *error);
bool contact_sheet_export(const char *path, const ContactSheet *sheet, PageSetup page,
                          Cancel cancel, Text *error);

#endif
