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
  const room_session_t *shown = &game->own.room;
  script_t script = *run;
  script.chooses = play->chooses ? play->chooses : script.chooses;
  int goal = stage_find_thing(shown->stage, script.to);
  kind_t kind = shown->stage->things[goal].kind;
  controller_t controller = controller_begin(&script, shown->stage, shown->now);
  while (shown->now->exit == NONE && !controller_has_reached(shown->now, goal) &&
         !controller.stuck && shown->now->players[0].body.present) {
    tick(play, controller_step(&controller, shown->stage, shown->now));
  }
  if (!controller_has_reached(shown->now, goal)) {
    problems_add(
        &game->problems, shown->stage->id, WHOLE_FILE,
        cause_playthrough_failed(shown->replay.conditions.from, script.to, controller.move));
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
  while (game_screen(game) == SCREEN_PLAY && shown->now->exit != NONE) {
    tick(play, (input_t){0});
  }
  return true;
}

static bool would_work(const game_t *game, const script_t *script) {
  static problems_t ignored;
  proof_t proof;
  const room_t *room = game->own.room.now;
  bool works = proof_play(&proof, script, game->own.room.stage,
                          (extras_t){room->abilities, room->flags}, &ignored);
  replay_free(&proof.replay);
  return works;
}

// A room that has been solved may need its other run between the same two places.
static const script_t *choose_run(const game_t *game, int planned) {
  const world_graph_t *world_graph = &game->campaign.graph;
  const script_t *script = world_graph_script(world_graph, planned);
  tokens_t held =
      world_graph_tokens(world_graph, game->own.progress.abilities, game->own.progress.flags);

  EACH_LINK (link, world_graph->graph.out, world_graph->graph.edges[planned].from) {
    const script_t *other = world_graph_script(world_graph, *link);
    if (other != script && strcmp(other->to, script->to) == 0 &&
        !(world_graph_run_finds(script, game->own.room.stage) &
          ~world_graph_run_finds(other, game->own.room.stage)) &&
        tokens_cover(held, world_graph->graph.edges[*link].needs) && !would_work(game, script) &&
        would_work(game, other)) {
      return other;
    }
  }
  return script;
}

bool playthrough_go(const playthrough_t *play, const char *room, bool collecting_everything) {
  game_t *game = play->game;
  if (!game_read_graph(game)) {
    return false;
  }
  const world_graph_t *world_graph = &game->campaign.graph;
  const world_graph_room_t *here =
      &world_graph->rooms[world_find_room(&game->campaign.world, game->own.progress.room)];
  walk_t walk = {
      here->nodes.first + game->own.room.now->players[0].checkpoint,
      world_graph_tokens(world_graph, game->own.progress.abilities, game->own.progress.flags)};
  if (collecting_everything) {
    world_graph_collect_everything(world_graph, &walk);
  }
  nodes_t targets = room ? world_graph->rooms[world_find_room(&game->campaign.world, room)].nodes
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
