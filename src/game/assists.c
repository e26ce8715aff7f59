#include "game/assists.h"

#include "game/guide.h"
#include "sim/cutscene.h"
#include "sim/physics/harm.h"

#include <string.h>

enum { REWIND_GATHERS_OVER = 2 * TICKS_PER_SECOND };

#define FASTEST_REWIND 2.5

assists_t game_assists(const game_t *game) {
  const int *values = game->settings.values;
  return (assists_t){values[SETTING_INVULNERABLE], values[SETTING_EXTRA_DASHES]};
}

bool game_can_give_in(const game_t *game) {
  const room_t *room = game->visit.now;
  return room->assists.invulnerable && room->player.body.present && room->player.body.grounded &&
         harm_in_terrain(game->visit.stage, room, THE_PLAYER);
}

input_t game_assist_input(const game_t *game, input_t input) {
  assists_t assists = game_assists(game);
  if ((input.buttons & INPUT_DOWN) && game_can_give_in(game)) {
    assists.invulnerable = false;
  }
  int wanted = assists_buttons(assists);
  if (wanted != assists_buttons(game->visit.now->assists)) {
    input.buttons |= (uint16_t)(INPUT_ASSISTS | wanted);
  }
  return input;
}

// A short press of rewind is exact, and a long one gathers speed.
double game_speed(const game_t *game) {
  if (game->screen != SCREEN_PLAY) {
    return 1;
  }
  double gathered = (double)int_min(game->rewound, REWIND_GATHERS_OVER) / REWIND_GATHERS_OVER;
  return game->settings.values[SETTING_SPEED] / 100.0 *
         (1 + (FASTEST_REWIND - 1) * gathered * gathered);
}

// Rewinding

void game_set_rewinding(game_t *game, bool held) {
  game->rewinding = held;
  game->rewound = 0;
}

// What was counted in a tick is taken back with it. The clock, records and finds are not.
bool game_rewind(game_t *game) {
  visit_t *visit = &game->visit;
  if (!game->rewinding || visit->now->exit != NONE) {
    game->rewound = 0;
    return false;
  }
  statistics_t undone = {0};
  visit_recall_events(visit);
  statistics_count(&undone, visit);
  if (visit_step_back(visit)) {
    statistics_take_back(&game->progress.statistics, &undone);
    game->rewound++;
  }
  if (visit->hint.step) {
    visit->hint.leads = false;
    hint_step(&visit->hint, &visit->ghost, visit->stage);
  }
  return true;
}

// Hints

// As the player would find the room now; failing that, as the run was proved.
static bool rehearse(game_t *game, const script_t *script, bool as_proved) {
  visit_t *visit = &game->visit;
  room_start_t start = conditions_resolve(&script->conditions, visit->stage);
  if (!as_proved) {
    start.abilities = visit->now->abilities;
    start.flags = visit->now->flags;
  }
  return hint_rehearse(&visit->hint, &visit->ghost, visit->stage, script, start);
}

// A room that has been solved may need its other run between the same two places.
static void rehearse_edge(game_t *game, int edge, tokens_t held) {
  const world_graph_t *world_graph = &game->world_graph;
  const script_t *script = world_graph_script(world_graph, edge);
  if (rehearse(game, script, false)) {
    return;
  }
  EACH_LINK (link, world_graph->graph.out, world_graph->graph.edges[edge].from) {
    const script_t *other = world_graph_script(world_graph, *link);
    if (strcmp(other->to, script->to) == 0 &&
        tokens_cover(held, world_graph->graph.edges[*link].needs) && rehearse(game, other, false)) {
      return;
    }
  }
  rehearse(game, script, true);
}

static void choose_in_world(game_t *game, const world_graph_room_t *room) {
  const progress_t *progress = &game->progress;
  hint_t *hint = &game->visit.hint;
  int entrance = stage_find_entrance(room->stage, progress->entrance);
  entrance = entrance == NONE ? stage_find_entrance(room->stage, NULL) : entrance;
  tokens_t held =
      world_graph_tokens(&game->world_graph, game->visit.now->abilities, progress->flags);
  advice_t advice = guide_advise(&game->world_graph, progress, room->nodes.first + entrance, held);
  int rested_at = room->nodes.first + game->visit.now->checkpoint;
  if (advice.edge != NONE && advice.detour &&
      game->world_graph.graph.edges[advice.edge].to == rested_at) {
    advice = guide_advise(&game->world_graph, progress, rested_at, held); // on from the bench
  }
  hint->lacks = advice.lacks;
  hint->detour = advice.detour;
  if (advice.edge != NONE) {
    rehearse_edge(game, advice.edge, held);
  }
}

static void choose_in_sample(game_t *game) {
  solution_t solution;
  if (solution_load(&solution, asset_path(game->assets, "solutions/", game->progress.room).text,
                    &(problems_t){0})) {
    if (solution.script_count && !rehearse(game, solution.scripts, false)) {
      rehearse(game, solution.scripts, true);
    }
    solution_free(&solution);
  }
}

static void choose_hint(game_t *game) {
  visit_t *visit = &game->visit;
  ghost_end(&visit->ghost);
  visit->hint = (hint_t){.asked = true, .abilities = visit->now->abilities};
  int room = world_find_room(&game->world, game->progress.room);
  if (game->draft.text) {
    return;
  }
  if (game->speedrun.trial.course) {
    rehearse(game, game->speedrun.trial.course, true);
  } else if (room == NONE) {
    choose_in_sample(game);
  } else if (game_finish_reading(game)) {
    choose_in_world(game, &game->world_graph.rooms[room]);
  }
}

static void put_hint_away(visit_t *visit) {
  ghost_end(&visit->ghost);
  visit->hint = (hint_t){0};
}

// Once from each checkpoint: a player who asks again may have missed something before it.
static void take_up_from_checkpoint(visit_t *visit) {
  int checkpoint = visit->now->checkpoint;
  if (visit->stage->things[checkpoint].kind == KIND_CHECKPOINT &&
      checkpoint != visit->hinted_from) {
    hint_skip_to(&visit->hint, &visit->ghost, visit->stage, checkpoint);
    visit->hinted_from = checkpoint;
  }
}

void game_ask_hint(game_t *game) {
  game->screen = game->screen == SCREEN_PAUSE ? SCREEN_PLAY : game->screen;
  visit_t *visit = &game->visit;
  if (game->screen != SCREEN_PLAY || visit->now->exit != NONE) {
    return;
  }
  bool first = !visit->hint.asked;
  if (first) {
    choose_hint(game);
    take_up_from_checkpoint(visit);
  }
  if (!hint_show_next(&visit->hint, &visit->ghost, visit->stage) && !first) {
    put_hint_away(visit);
  }
}

const room_t *game_watched_room(const game_t *game) {
  const visit_t *visit = &game->visit;
  bool follows_ghost = visit->hint.leads || (game->screen == SCREEN_REPLAY && visit->ghost.now);
  return follows_ghost ? visit->ghost.now : visit->now;
}

void game_follow_assists(game_t *game, input_t input) {
  visit_t *visit = &game->visit;
  const command_t *options[MOST_OPTIONS];
  if (input.buttons & INPUT_ANY_OPTION && cutscenes_options(visit->stage, visit->before, options)) {
    visit->settled = visit->now->tick; // an answer stands, or a save could come to hold two
  }
  if (visit->hint.asked && (visit->now->abilities & ~visit->hint.abilities)) {
    put_hint_away(visit); // a new ability calls for another run
  } else if (visit->hint.step) {
    visit->hint.leads = visit->hint.leads && !input.move && !input.buttons;
    hint_step(&visit->hint, &visit->ghost, visit->stage);
  }
}
