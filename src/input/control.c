#include "input/control.h"

#include "base/fields.h"

#include <stdio.h>
#include <string.h>

// Controls with consecutive numbers: each is the stem, and the next word of `endings`.
static const struct {
  int first;
  const char *stem, *endings;
} RUNS[] = {
    {4, "Key", "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z"},
    {30, "Digit", "1 2 3 4 5 6 7 8 9 0"},
    {40, "", "Enter Escape Backspace"},
    {44, "", "Space Minus Equal BracketLeft BracketRight Backslash"},
    {51, "", "Semicolon Quote Backquote Comma Period Slash"},
    {73, "", "Insert Home PageUp Delete End PageDown"},
    {79, "Arrow", "Right Left Down Up"},
    {84, "Numpad", "Divide Multiply Subtract Add Enter 1 2 3 4 5 6 7 8 9 0 Decimal"},
    {100, "", "IntlBackslash"},
    {225, "", "ShiftLeft"},
    {229, "", "ShiftRight"},
    {FIRST_MOUSE_BUTTON, "Mouse", "Left Middle Right"},
    {FIRST_PAD_BUTTON, "Pad", "0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19"},
};

static const char *next_word(const char *words) {
  const char *space = strchr(words, ' ');
  return space ? space + 1 : NULL;
}

const char *control_code(control_t control) {
  static char code[NAME_SIZE];
  for (int run = 0; run < COUNT_OF(RUNS); run++) {
    int number = RUNS[run].first;
    for (const char *word = RUNS[run].endings; word; word = next_word(word), number++) {
      if (number == control) {
        snprintf(code, sizeof code, "%s%.*s", RUNS[run].stem, (int)strcspn(word, " "), word);
        return code;
      }
    }
  }
  return "";
}

control_t control_find(const char *code) {
  size_t length = strlen(code);
  for (int run = 0; run < COUNT_OF(RUNS); run++) {
    size_t stem = strlen(RUNS[run].stem);
    if (strncmp(code, RUNS[run].stem, stem) != 0) {
      continue;
    }
    int number = RUNS[run].first;
    for (const char *word = RUNS[run].endings; word; word = next_word(word), number++) {
      if (stem + strcspn(word, " ") == length && strncmp(code + stem, word, length - stem) == 0) {
        return (control_t)number;
      }
    }
  }
  return NO_CONTROL;
}
