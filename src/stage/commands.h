// The commands that a cutscene is made of, and what each one's JSON may say. Data only.
#pragma once

#include "base/fields.h"

typedef enum {
  COMMAND_DIALOG,
  COMMAND_DELAY,
  COMMAND_CHOICE, // one option; those that follow each other are offered together
  COMMAND_FADE,
  COMMAND_TURN,
  COMMAND_SHOW,
  COMMAND_PICTURE,
  COMMAND_MUSIC,
  COMMAND_CAMERA,
  COMMAND_SET,
  COMMAND_END,
} command_kind_t;

// Any other needs a cutscene that locks the controls.
static inline bool command_may_play_over(command_kind_t kind) {
  return kind == COMMAND_DIALOG || kind == COMMAND_DELAY || kind == COMMAND_MUSIC ||
         kind == COMMAND_SET;
}

enum { FADE_OUT, FADE_IN };
enum { TURN_LEFT, TURN_RIGHT };
enum { PICTURE_DIM, PICTURE_HIDE };
enum { MOST_OPTIONS = 6, SPOKEN_LINE_TICKS = 240 };

// Holds while one flag is set and another is not. Either may be NONE.
typedef struct {
  const char *if_name, *unless_name;
  int if_flag, unless_flag;
} condition_t;

typedef struct {
  condition_t condition;
  command_kind_t kind;
  const char *line, *speaker; // text keys, or the words themselves if `literal`
  const char *mood;           // picks the speaker's portrait
  const char *name;           // of an option, a picture, a tune, a flag or an ending
  const char *when_name;      // it is run only after this option was chosen
  int when;                   // that option's place among the commands, or NONE
  int flag;
  int variant; // which way it fades or turns, or what becomes of the picture
  vec_t point; // for the camera
  bool literal;
  int ticks; // a line with 0 waits for the player
} command_t;

// A command is known by the first key of its fields.
typedef struct {
  command_t defaults;
  const field_t *fields;
} command_form_t;

extern const command_form_t COMMAND_FORMS[]; // ends with an empty row
extern const field_t COMMAND_CONDITION_FIELDS[];

// For a struct that begins with a condition_t.
#define FLAG_CONDITION_FIELDS                                                                      \
  FIELD(condition_t, if_name, "if", NAME, ), FIELD(condition_t, unless_name, "unless", NAME, )
