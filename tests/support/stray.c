#include "stray.h"

#include "replay/controller.h"

const char *const STRAY_NAMES[] = {"entrance",  "flailing", "part way",
                                   "wandering", "shooting", "carrying"};

enum { SECOND = TICKS_PER_SECOND, REACH = 12 * CELL };

static uint32_t random_state;

static int between(int low, int high) {
  random_state = random_state * 1664525U + 1013904223U;
  return low + (int)((random_state >> 8) % (uint32_t)(high - low + 1));
}

static room_session_t *shown(game_t *game) { return &game_session(game)->room; }

static bool is_inside(game_t *game) {
  return game_screen(game) == SCREEN_PLAY && shown(game)->now->exit == NONE;
}

static void tick(game_t *game, input_t input) {
  if (is_inside(game)) {
    game_tick(game, input);
  }
}

static void rest(game_t *game, int ticks) {
  for (int i = 0; i < ticks; i++) {
    tick(game, (input_t){0});
  }
}

const script_t *puzzle_of(game_t *game, const char *id) {
  campaign_read_graph(&game->campaign);
  const script_t *first =
      game->campaign.graph.rooms[world_find_room(&game->campaign.world, id)].solution.scripts;
  return first->about ? first : NULL;
}

// Counts only the ticks with a cube in hand, if so asked, and gives how many there were.
static int follow(game_t *game, const script_t *script, int ticks, bool with_cube) {
  const room_session_t *room = shown(game);
  int goal = stage_find_thing(room->stage, script->to);
  controller_t controller = controller_begin(script, room->stage, room->now);
  int count = 0;
  while (count < ticks && controller_goes_on(&controller, room->now, goal)) {
    tick(game, controller_step(&controller, room->stage, room->now));
    count += !with_cube || room->now->players[0].carried != NONE;
  }
  return count;
}

static input_t with_shot(game_t *game, input_t input, int portal) {
  vec_t from = rect_centre(shown(game)->now->players[0].body.box);
  input.buttons |= (uint16_t)(INPUT_FIRE_FIRST << portal);
  input.aim_x = (int16_t)(from.x + between(-REACH, REACH));
  input.aim_y = (int16_t)(from.y + between(-REACH, REACH));
  return input;
}

static void wander(game_t *game, int ticks, bool with_hands) {
  input_t held = {.move = between(0, 1) ? 1 : -1};
  for (int i = 0; i < ticks; i++) {
    held.move = (int16_t)(between(0, 40) ? held.move : between(-1, 1));
    held.buttons ^= between(0, 20) ? 0 : INPUT_JUMP;
    input_t input = held;
    if (with_hands) {
      input.buttons |= (between(0, 60) ? 0 : INPUT_GRAB) | (between(0, 90) ? 0 : INPUT_DASH);
      input = between(0, 20) ? input : with_shot(game, input, between(0, 1));
    }
    tick(game, input);
  }
}

static bool move_portals(game_t *game) {
  bool has_moved = false;
  for (int shots = 0; shots < 40 && (!has_moved || shots % 2); shots++) {
    tick(game, with_shot(game, (input_t){0}, shots % 2));
    for (int i = 0; i < SECOND / 3; i++) {
      const events_t *events = &shown(game)->events;
      for (int j = 0; j < events->count; j++) {
        has_moved = has_moved || events->list[j].kind == EVENT_PORTAL_OPENED;
      }
      rest(game, 1);
    }
  }
  return has_moved;
}

static bool go_part_way(game_t *game, const char *id, bool with_cube) {
  const script_t *script = puzzle_of(game, id);
  int length = follow(game, script, REPLAY_MAX_TICKS, with_cube);
  game_practise(game, id);
  return length > 1 && follow(game, script, between(1, length - 1), with_cube);
}

bool stray(game_t *game, const char *id, stray_t how, uint32_t seed) {
  random_state = hash_text(HASH(HASH_START, (int)seed, (int)how), id);
  game_practise(game, id);
  bool could = how < STRAY_PART_WAY || go_part_way(game, id, how == STRAY_CARRYING);
  switch (how) {
  case STRAY_FLAILING: wander(game, 20 * SECOND, true); break;
  case STRAY_WANDERING: wander(game, between(2 * SECOND, 8 * SECOND), false); break;
  case STRAY_SHOOTING: could = could && move_portals(game); break;
  case STRAY_CARRYING:
    wander(game, between(SECOND, 4 * SECOND), false);
    tick(game, (input_t){.buttons = INPUT_GRAB});
    break;
  default: return could && is_inside(game);
  }
  rest(game, SECOND / 2); // while a hand goes to the key
  return could && is_inside(game);
}

int ask_for_step(game_t *game) {
  const hint_t *hint = &shown(game)->hint;
  game_ask_hint(game);
  if (hint->phase == HINT_LINE) {
    rest(game, SECOND / 2);
    game_ask_hint(game);
  }
  int frames = 0;
  for (; hint->phase == HINT_LOOKING && !hint->join.is_done; frames++) {
    game_work(game);
  }
  return frames;
}
