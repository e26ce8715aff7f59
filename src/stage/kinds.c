#include "stage/kinds.h"

const char *const ABILITY_NAMES[] = {"first-portal", "second-portal", NULL};
const char *const DIR_NAMES[] = {"up", "left", "down", "right", NULL};
const char *const PORTAL_NAMES[] = {"first", "second", NULL};

const char *const KIND_NAMES[KIND_COUNT + 1] = {
    [KIND_START] = "start",   [KIND_EXIT] = "exit",       [KIND_CHECKPOINT] = "checkpoint",
    [KIND_PICKUP] = "pickup", [KIND_TRIGGER] = "trigger", [KIND_PROMPT] = "prompt",
    [KIND_PORTAL] = "portal", [KIND_BUTTON] = "button",   [KIND_DOOR] = "door",
    [KIND_CUBE] = "cube",
};

#define PROPERTY(...) FIELD(thing_t, __VA_ARGS__)
#define PROPERTIES(...)                                                                            \
  .fields = (const field_t[]) { __VA_ARGS__, {0} }

const kind_info_t KINDS[KIND_COUNT] = {
    [KIND_START] = {IS_ENTRANCE},
    [KIND_EXIT] = {IS_ENTRANCE,
                   PROPERTIES(PROPERTY(text, "to", NAME, ), PROPERTY(flag_name, "sets", NAME, ),
                              PROPERTY(arrival, "arrive", POINT, ))},
    [KIND_CHECKPOINT] = {IS_ENTRANCE},
    [KIND_PICKUP] = {PROPERTIES(
        PROPERTY(variant, "gives", CHOICE, .choices = ABILITY_NAMES, .required = true))},
    [KIND_TRIGGER] = {PROPERTIES(PROPERTY(text, "cutscene", NAME, .required = true))},
    [KIND_PROMPT] = {PROPERTIES(PROPERTY(text, "text", NAME, .required = true),
                                PROPERTY(abilities, "with", CHOICES, .choices = ABILITY_NAMES))},
    [KIND_PORTAL] = {PROPERTIES(
        PROPERTY(variant, "which", CHOICE, .choices = PORTAL_NAMES, .required = true),
        PROPERTY(facing, "facing", CHOICE, .choices = DIR_NAMES, .required = true))},
    [KIND_BUTTON] = {SENDS_SIGNAL, .size = {80, 8}},
    [KIND_DOOR] = {IS_SOLID | TAKES_SIGNAL, PROPERTIES(PROPERTY(flag_name, "open_if", NAME, ))},
    [KIND_CUBE] = {IS_BODY, .size = {CUBE_SIZE, CUBE_SIZE}},
};
