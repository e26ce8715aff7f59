// A cell's text, as keyboards and spreadsheets' autocorrection leave it.
#pragma once

#include "base/arena.h"

// Without the spaces round it, of any width.
char *words_trimmed(arena_t *arena, const char *text);

// Trimmed, and with ASCII in place of full-width characters, dashes and curly quotes.
char *words_plain(arena_t *arena, const char *text);
