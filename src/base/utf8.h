// Cutting text without cutting a character.
#pragma once

#include <string.h>

// The length of as much of `text` as fits in `most` bytes, as "%.*s" wants it.
static inline int utf8_fit(const char *text, int most) {
  int length = (int)strnlen(text, (size_t)most);
  while (length > 0 && (text[length] & 0xC0) == 0x80) {
    length--;
  }
  return length;
}
