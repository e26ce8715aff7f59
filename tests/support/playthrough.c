#include "playthrough.h"

#include "replay/proof.h"

#include <string.h>

CAUSE(playthrough_failed, (const char *, from), (const char *, to), (int, move))
CAUSE(playthrough_has_no_route)

static void tick(const playthrough_t *play, input_t input) {
  game_tick(play->game, input);
  if (play->each_tick) {
    play->each_tick();
  }
}

bool playthrough_run(const playthrough_t *play, const script_t *run) {
  game_t *game = play->game;
  const visit_t *visit = &game->visit;
  script_t script = *run;
  script.chooses = play->chooses ? play->chooses : script.chooses;
  int goal = stage_find_thing(visit->stage, script.to);
  kind_t kind = visit->stage->things[goal].kind;
  controller_t controller = controller_begin(&script, visit->stage, visit->now);
  while (visit->now->exit == NONE && !controller_has_reached(visit->now, goal) &&
         !controller.stuck && visit->now->player.body.present) {
    tick(play, controller_step(&controller, visit->stage, visit->now));
  }
  if (!controller_has_reached(visit->now, goal)) {
    problems_add(
        &game->problems, visit->stage->id, WHOLE_FILE,
        cause_playthrough_failed(visit->replay.conditions.from, script.to, controller.move));
    return false;
  }
  if (play->each_run) {
    play->each_run(run);
  }
  if (kind == KIND_BENCH) {
    game_return_to_bench(game);
  } else if (kind != KIND_EXIT) {
    game_restart_room(game);
  }
  while (game->screen == SCREEN_PLAY && visit->now->exit != NONE) {
    tick(play, (input_t){0});
  }
  return true;
}

static bool would_work(const game_t *game, const script_t *script) {
  static problems_t ignored;
  proof_t proof;
  const room_t *room = game->visit.now;
  bool works = proof_play(&proof, script, game->visit.stage,
                          (extras_t){room->abilities, room->flags}, &ignored);
  replay_free(&proof.replay);
  return works;
}

// A room that has been solved may need its other run between the same two places.
static const script_t *choose_run(const game_t *game, int planned) {
  const world_graph_t *world_graph = &game->world_graph;
  const script_t *script = world_graph_script(world_graph, planned);
  tokens_t held = world_graph_tokens(world_graph, game->progress.abilities, game->progress.flags);

  EACH_LINK (link, world_graph->graph.out, world_graph->graph.edges[planned].from) {
    const script_t *other = world_graph_script(world_graph, *link);
    if (other != script && strcmp(other->to, script->to) == 0 &&
        !(world_graph_run_finds(script, game->visit.stage) &
          ~world_graph_run_finds(other, game->visit.stage)) &&
        tokens_cover(held, world_graph->graph.edges[*link].needs) && !would_work(game, script) &&
        would_work(game, other)) {
      return other;
    }
  }
  return script;
}

bool playthrough_go(const playthrough_t *play, const char *room, bool collecting_everything) {
  game_t *game = play->game;
  if (!game_finish_reading(game)) {
    return false;
  }
  const world_graph_t *world_graph = &game->world_graph;
  const world_graph_room_t *here =
      &world_graph->rooms[world_find_room(&game->world, game->progress.room)];
  walk_t walk = {here->nodes.first + game->visit.now->checkpoint,
                 world_graph_tokens(world_graph, game->progress.abilities, game->progress.flags)};
  if (collecting_everything) {
    world_graph_collect_everything(world_graph, &walk);
  }
  nodes_t targets = room ? world_graph->rooms[world_find_room(&game->world, room)].nodes
                         : (nodes_t){world_graph->goal, 1};
  bool going = walk_to(&walk, &world_graph->graph, targets, 0);
  if (!going) {
    problems_add(&game->problems, "world.json", WHOLE_FILE, cause_playthrough_has_no_route());
  }
  for (int i = 0; going && i < walk.length; i++) {
    going = playthrough_run(play, choose_run(game, walk.edges[i]));
  }
  walk_free(&walk);
  return going;
}
