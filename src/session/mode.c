#include "session/mode.h"

#include <stddef.h>

enum { ADVENTURE = TAKES_INPUT | GATHERS | HAS_CURTAIN };

const int MODE_TRAITS[MODE_COUNT] = {
    [MODE_STORY] = ADVENTURE | FOLLOWS_EXITS | EARNS | OFFERS_HELP,
    [MODE_PRACTICE] = ADVENTURE | FOLLOWS_EXITS | LENDS_ABILITIES | SKIPS_TALK | OFFERS_HELP,
    [MODE_TRIAL] = TAKES_INPUT | SKIPS_TALK | IS_RACE,
    [MODE_LINK] = ADVENTURE | FOLLOWS_EXITS | LENDS_ABILITIES | HAS_GOAL | IS_RACE | OFFERS_HELP,
    [MODE_PLAYTEST] = ADVENTURE | FOLLOWS_EXITS | LENDS_ABILITIES | HAS_GOAL | IS_RACE,
    [MODE_STAGE] = ADVENTURE | LENDS_ABILITIES | HAS_GOAL | OFFERS_HELP,
};

const char *const MODE_NAMES[] = {"title", "story",    "practice", "trial",   "replay",
                                  "link",  "playtest", "stage",    "preview", NULL};
