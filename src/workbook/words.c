#include "workbook/words.h"

#include "base/fixed.h"

#include <string.h>

typedef struct {
  const char *fancy;
  char plain;
} lookalike_t;

// A Chinese keyboard types the last four for [ ] . and a comma.
static const lookalike_t LOOKALIKES[] = {
    {" ", ' '},      {"\t", ' '},     {"\r", ' '},     {"\n", ' '},     {"\u00A0", ' '},
    {"\u202F", ' '}, {"\u3000", ' '}, {"\u200B", ' '}, {"\uFEFF", ' '}, {"\u2212", '-'},
    {"\u2013", '-'}, {"\u201C", '"'}, {"\u201D", '"'}, {"\u201E", '"'}, {"\u3010", '['},
    {"\u3011", ']'}, {"\u3002", '.'}, {"\u3001", ','},
};

// Takes a character off `text`, or a byte of one that has no lookalike, and gives its plain form.
static char take(const char **text) {
  const unsigned char *bytes = (const unsigned char *)*text;
  if (bytes[0] == 0xEF && (bytes[1] == 0xBC || bytes[1] == 0xBD) && bytes[2]) {
    int ascii = ' ' + (bytes[1] - 0xBC) * 64 + (bytes[2] & 0x3F); // U+FF01 to U+FF5E are ! to ~
    if (ascii > ' ' && ascii <= '~') {
      *text += 3;
      return (char)ascii;
    }
  }
  for (int i = 0; i < COUNT_OF(LOOKALIKES) && (bytes[0] <= ' ' || bytes[0] > '~'); i++) {
    if (strncmp(*text, LOOKALIKES[i].fancy, strlen(LOOKALIKES[i].fancy)) == 0) {
      *text += strlen(LOOKALIKES[i].fancy);
      return LOOKALIKES[i].plain;
    }
  }
  return *(*text)++;
}

char *words_trimmed(arena_t *arena, const char *text) {
  const char *first = NULL;
  const char *end = text;
  while (*text) {
    const char *at = text;
    if (take(&text) != ' ') {
      first = first ? first : at;
      end = text;
    }
  }
  size_t length = first ? (size_t)(end - first) : 0;
  return memcpy(arena_take(arena, length + 1), end - length, length);
}

char *words_plain(arena_t *arena, const char *text) {
  char *plain = words_trimmed(arena, text);
  char *end = plain;
  for (const char *rest = plain; *rest;) {
    *end++ = take(&rest);
  }
  *end = '\0';
  return plain;
}
