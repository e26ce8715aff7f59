#include "stage/commands.h"

enum { LONGEST_WAIT = 60 * 60, FADE_TICKS = 30, PAN_TICKS = 90 };

static const char *const FADE_NAMES[] = {"out", "in", NULL};
static const char *const TURN_NAMES[] = {"left", "right", NULL};
static const char *const PICTURE_NAMES[] = {"dim", "hide", NULL};

#define KEY(...) FIELD(command_t, __VA_ARGS__)
#define KEYS(...)                                                                                  \
  (const field_t[]) { __VA_ARGS__, {0} }
#define TICKS(key) KEY(ticks, key, INT, .min = 1, .max = LONGEST_WAIT)

const field_t COMMAND_CONDITION_FIELDS[] = {
    FLAG_CONDITION_FIELDS, KEY(when_name, "when", NAME, ), {0}};

const command_form_t COMMAND_FORMS[] = {
    {{.kind = COMMAND_CHOICE}, KEYS(KEY(name, "choice", NAME, ), KEY(line, "say", TEXT, ))},
    {{.kind = COMMAND_DIALOG},
     KEYS(KEY(line, "dialog", NAME, ), KEY(speaker, "speaker", NAME, .required = true),
          KEY(mood, "mood", NAME, ), TICKS("ticks"))},
    {{.kind = COMMAND_DIALOG, .speaker = ""},
     KEYS(KEY(line, "say", TEXT, ), KEY(speaker, "speaker", TEXT, ), TICKS("ticks"))},
    {{.kind = COMMAND_DELAY}, KEYS(TICKS("delay"))},
    {{.kind = COMMAND_FADE, .ticks = FADE_TICKS},
     KEYS(KEY(variant, "fade", CHOICE, .choices = FADE_NAMES))},
    {{.kind = COMMAND_TURN}, KEYS(KEY(variant, "turn", CHOICE, .choices = TURN_NAMES))},
    {{.kind = COMMAND_SHOW, .ticks = FADE_TICKS}, KEYS(KEY(name, "show", NAME, ))},
    {{.kind = COMMAND_PICTURE, .ticks = FADE_TICKS},
     KEYS(KEY(variant, "picture", CHOICE, .choices = PICTURE_NAMES))},
    {{.kind = COMMAND_MUSIC}, KEYS(KEY(name, "music", NAME, ))},
    {{.kind = COMMAND_CAMERA, .ticks = PAN_TICKS},
     KEYS(KEY(point, "camera", POINT, ), TICKS("ticks"))},
    {{.kind = COMMAND_SET}, KEYS(KEY(name, "set", NAME, ))},
    {{.kind = COMMAND_END}, KEYS(KEY(name, "end", NAME, ))},
    {{{0}}},
};
