// Our kinds of file, and what to say when one is given in place of another.
#pragma once

#include "base/json.h"

// Bits, since the workshop takes more than one.
typedef enum {
  FORMAT_STAGE = 1 << 0,
  FORMAT_PACK = 1 << 1,
  FORMAT_SOLUTION = 1 << 2,
  FORMAT_REPLAY = 1 << 3,
  FORMAT_SAVE = 1 << 4,
  FORMAT_WORLD = 1 << 5,
  FORMAT_TEXT = 1 << 6,
  FORMAT_WORKBOOK = 1 << 7,
  FORMAT_CLASSIC = 1 << 8, // the view or the cutscenes that go with a classic workbook
} format_t;

// As json_open, but a file of another of our kinds is refused by its name, with where it opens.
json_t format_open(json_document_t *document, source_t source, int wanted, int newest_version,
                   arena_t *arena, problems_t *problems);

// Whether it has the key by which that kind is known.
bool format_is(source_t source, format_t format);

// That refusal by itself. True if the source is of a wanted kind, or of none that we know.
bool format_check(source_t source, int wanted, problems_t *problems);
