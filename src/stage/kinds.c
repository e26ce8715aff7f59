#include "stage/kinds.h"

const char *const ABILITY_NAMES[] = {"first-portal", "second-portal", "dash", "double-jump",
                                     "wall-jump",    "super-dash",    NULL};
const char *const DIR_NAMES[] = {"up", "left", "down", "right", NULL};
const char *const PORTAL_NAMES[] = {"first", "second", NULL};
const char *const GEL_NAMES[] = {"water", "blue", "orange", "white", NULL};
static const char *const LOGIC_NAMES[] = {"and", "or", "not", "latch", NULL};
static const char *const SHUT_NAMES[] = {"unpowered", "in-fight", NULL};
const char *const BOSS_NAMES[] = {"brayer", "platen", "proofreader", NULL};

const char *const KIND_NAMES[KIND_COUNT + 1] = {
    [KIND_START] = "start",
    [KIND_EXIT] = "exit",
    [KIND_CHECKPOINT] = "checkpoint",
    [KIND_BENCH] = "bench",
    [KIND_PICKUP] = "pickup",
    [KIND_ERRATUM] = "erratum",
    [KIND_LAMP] = "lamp",
    [KIND_TRIGGER] = "trigger",
    [KIND_PROMPT] = "prompt",
    [KIND_PORTAL] = "portal",
    [KIND_PAINT] = "paint",
    [KIND_GEL_DISPENSER] = "gel-dispenser",
    [KIND_ROPE] = "rope",
    [KIND_BUTTON] = "button",
    [KIND_SENSOR] = "sensor",
    [KIND_SWITCH] = "switch",
    [KIND_TIMER] = "timer",
    [KIND_GATE] = "gate",
    [KIND_FIZZLER] = "fizzler",
    [KIND_LAUNCHER] = "launcher",
    [KIND_LASER] = "laser",
    [KIND_RECEIVER] = "receiver",
    [KIND_BRIDGE] = "bridge",
    [KIND_BOSS] = "boss",
    [KIND_DOOR] = "door",
    [KIND_PLATFORM] = "platform",
    [KIND_CRUSHER] = "crusher",
    [KIND_CRUMBLING] = "crumbling",
    [KIND_CRACKED] = "cracked",
    [KIND_CUBE] = "cube",
    [KIND_CUBE_DISPENSER] = "cube-dispenser",
    [KIND_WALKER] = "walker",
    [KIND_FLYER] = "flyer",
    [KIND_TURRET] = "turret",
};

enum { LONGEST_TICKS = 60 * 60 };

#define KEY(...) FIELD(thing_t, __VA_ARGS__)
#define KEYS(...)                                                                                  \
  .fields = (const field_t[]) { __VA_ARGS__, {0} }
#define FACING(...) KEY(facing, "facing", CHOICE, .choices = DIR_NAMES, __VA_ARGS__)
#define GEL KEY(variant, "gel", CHOICE, .choices = GEL_NAMES, .required = true)
#define TICKS(member, key, least) KEY(member, key, INT, .min = (least), .max = LONGEST_TICKS)
#define SPEED(most) KEY(speed, "speed", PERCENT, .max = 100 * (most))
#define CUE(cue, key) KEY(cue_names[cue], key, NAME, )
#define CUBE_KEYS KEYS(KEY(prism, "prism", BOOL, ), FACING())

const kind_info_t KINDS[KIND_COUNT] = {
    [KIND_START] = {IS_ENTRANCE},
    [KIND_EXIT] = {IS_ENTRANCE | IS_TOUCHED,
                   KEYS(KEY(text, "to", NAME, ), KEY(flag_name, "sets", NAME, ),
                        KEY(point, "arrive", POINT, ), KEY(next, "next", TEXT, ))},
    [KIND_CHECKPOINT] = {IS_ENTRANCE | IS_TOUCHED},
    [KIND_BENCH] = {IS_ENTRANCE | IS_TOUCHED, .size = {120, 80}},
    [KIND_PICKUP] = {IS_TOUCHED, KEYS(KEY(variant, "gives", CHOICE, .choices = ABILITY_NAMES,
                                          .required = true))},
    [KIND_ERRATUM] = {IS_TOUCHED | SENDS_SIGNAL, KEYS(KEY(flag_name, "sets", NAME, ))},
    [KIND_LAMP] = {SENDS_SIGNAL, KEYS(FACING(), KEY(flag_name, "sets", NAME, )),
                   .defaults = {.facing = DIR_LEFT}},
    [KIND_TRIGGER] = {IS_TOUCHED, KEYS(KEY(text, "cutscene", NAME, .required = true),
                                       KEY(on_press, "press", BOOL, ))},
    [KIND_PROMPT] = {KEYS(KEY(text, "text", NAME, .required = true),
                          KEY(abilities, "with", CHOICES, .choices = ABILITY_NAMES))},
    [KIND_PORTAL] = {KEYS(KEY(variant, "which", CHOICE, .choices = PORTAL_NAMES, .required = true),
                          FACING(.required = true))},

    [KIND_PAINT] = {KEYS(GEL, FACING())},
    [KIND_GEL_DISPENSER] = {TAKES_SIGNAL,
                            KEYS(GEL, FACING(), SPEED(30), TICKS(ticks, "every", 1),
                                 TICKS(delay, "delay", 0)),
                            .defaults = {.facing = DIR_DOWN, .ticks = 60, .delay = 30}},
    [KIND_ROPE] = {IS_TOUCHED, .size = {8, 0}},

    [KIND_BUTTON] = {IS_TOUCHED | SENDS_SIGNAL, .size = {0, 8}},
    [KIND_SENSOR] = {IS_TOUCHED | SENDS_SIGNAL},
    [KIND_SWITCH] = {SENDS_SIGNAL, .size = {40, 56}, KEYS(TICKS(ticks, "ticks", 1))},
    [KIND_TIMER] = {TAKES_SIGNAL | SENDS_SIGNAL,
                    KEYS(TICKS(ticks, "ticks", 1), KEY(repeats, "repeat", BOOL, )),
                    .defaults = {.ticks = 180}},
    [KIND_GATE] = {TAKES_SIGNAL | SENDS_SIGNAL,
                   KEYS(KEY(variant, "logic", CHOICE, .choices = LOGIC_NAMES, .required = true),
                        KEY(flag_name, "sets", NAME, ))},
    [KIND_FIZZLER] = {IS_TOUCHED | TAKES_SIGNAL},
    [KIND_LAUNCHER] = {IS_TOUCHED | TAKES_SIGNAL, .size = {64, 8},
                       KEYS(KEY(point, "to", POINT, .required = true),
                            KEY(distance, "height", CELLS, )),
                       .defaults = {.distance = 2 * CELL}},
    [KIND_LASER] = {TAKES_SIGNAL, KEYS(FACING(.required = true))},
    [KIND_RECEIVER] = {SENDS_SIGNAL},
    [KIND_BRIDGE] = {TAKES_SIGNAL, KEYS(FACING(.required = true))},
    [KIND_BOSS] = {SENDS_SIGNAL,
                   KEYS(KEY(variant, "which", CHOICE, .choices = BOSS_NAMES, .required = true),
                        KEY(flag_name, "sets", NAME, ), CUE(CUE_WAKE, "on_wake"),
                        CUE(CUE_SECOND, "on_second"), CUE(CUE_THIRD, "on_third"),
                        CUE(CUE_BEATEN, "on_beaten"), CUE(CUE_LOSS, "on_loss"))},

    [KIND_DOOR] = {IS_SOLID | TAKES_SIGNAL,
                   KEYS(KEY(flag_name, "open_if", NAME, ),
                        KEY(variant, "shut", CHOICE, .choices = SHUT_NAMES))},
    [KIND_PLATFORM] = {IS_SOLID | TAKES_SIGNAL,
                       KEYS(KEY(path, "path", PATH, .required = true), SPEED(12),
                            TICKS(ticks, "pause", 0)),
                       .defaults = {.speed = 200, .ticks = 30}},
    [KIND_CRUSHER] = {IS_SOLID | TAKES_SIGNAL,
                      KEYS(FACING(), KEY(distance, "stroke", CELLS, .required = true),
                           TICKS(ticks, "rest", 1), TICKS(delay, "delay", 0)),
                      .defaults = {.facing = DIR_DOWN, .ticks = 80}},
    [KIND_CRUMBLING] = {IS_SOLID},
    [KIND_CRACKED] = {IS_SOLID | SENDS_SIGNAL, KEYS(KEY(flag_name, "sets", NAME, ))},

    [KIND_CUBE] = {IS_BODY, .size = {CUBE_SIZE, CUBE_SIZE}, CUBE_KEYS,
                   .defaults = {.facing = DIR_RIGHT}},
    [KIND_CUBE_DISPENSER] = {IS_BODY | TAKES_SIGNAL, .size = {CUBE_SIZE, CUBE_SIZE}, CUBE_KEYS,
                             .defaults = {.facing = DIR_RIGHT}},
    [KIND_WALKER] = {IS_BODY | SENDS_SIGNAL, .size = {40, 40},
                     KEYS(FACING(), KEY(path, "route", PATH, )), .defaults = {.facing = DIR_LEFT}},
    [KIND_FLYER] = {IS_BODY | SENDS_SIGNAL, .size = {28, 28}, .defaults = {.facing = DIR_LEFT}},
    [KIND_TURRET] = {IS_BODY | SENDS_SIGNAL, .size = {32, 56}, KEYS(FACING()),
                     .defaults = {.facing = DIR_LEFT}},
};
