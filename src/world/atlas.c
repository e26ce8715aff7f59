#include "world/atlas.h"

#include <string.h>

void atlas_start(atlas_t *atlas, const world_t *world) {
  *atlas = (atlas_t){.world = world};
  atlas->rooms = ARENA_ARRAY(&atlas->arena, atlas_room_t, world->room_count);
  atlas->flags.names = ARENA_ARRAY(&atlas->arena, const char *, ATLAS_MAX_FLAGS);
}

void atlas_free(atlas_t *atlas) {
  for (int i = 0; i < atlas->loaded; i++) {
    stage_free(atlas->rooms[i].stage);
    solution_free(&atlas->rooms[i].solution);
  }
  arena_free(&atlas->arena);
  *atlas = (atlas_t){0};
}

static tokens_t token_of_flag(const atlas_t *atlas, const char *flag) {
  int index = flag ? names_find(atlas->flags, flag) : NONE;
  return index == NONE ? 0 : token(FIRST_FLAG_TOKEN + index);
}

tokens_t atlas_tokens(const atlas_t *atlas, int abilities, names_t flags) {
  tokens_t tokens = (tokens_t)abilities;
  for (int i = 0; i < flags.count; i++) {
    tokens |= token_of_flag(atlas, flags.names[i]);
  }
  return tokens;
}

bool atlas_run_takes(const script_t *script, const thing_t *thing) {
  return strcmp(script->to, thing->id) == 0 || names_have(script->takes, thing->id);
}

uint64_t atlas_run_finds(const script_t *script, const stage_t *stage) {
  uint64_t flags = 0;
  EACH_OF_KINDS (i, stage, KIND_ERRATUM, KIND_LAMP) {
    const thing_t *prize = &stage->things[i];
    flags |= prize->flag != NONE && atlas_run_takes(script, prize) ? 1ULL << prize->flag : 0;
  }
  return flags;
}

// A door's flag is one that it reads.
static bool sets_flag(const thing_t *thing) { return thing->flag_name && thing->kind != KIND_DOOR; }

static void note_flags(atlas_t *atlas, const atlas_room_t *room, problems_t *problems) {
  for (int run = 0; run < room->solution.script_count; run++) {
    names_t flags = room->solution.scripts[run].conditions.flags;
    for (int i = 0; i < flags.count; i++) {
      if (names_have(atlas->flags, flags.names[i])) {
        continue;
      }
      if (atlas->flags.count == ATLAS_MAX_FLAGS) {
        problems_add(problems, room->stage->file, "",
                     "its solution needs one flag too many; a world's can need %d",
                     ATLAS_MAX_FLAGS);
        return;
      }
      atlas->flags.names[atlas->flags.count++] = flags.names[i];
    }
  }
}

static int node_beyond(const atlas_t *atlas, const thing_t *exit) {
  int room = exit->to_room ? world_find_room(atlas->world, exit->to_room) : NONE;
  int entrance =
      room == NONE ? NONE : stage_find_entrance(atlas->rooms[room].stage, exit->to_entrance);
  if (entrance != NONE) {
    return atlas->rooms[room].nodes.first + entrance;
  }
  return exit->to_room ? NONE : atlas->goal;
}

// A run that ends at a prize goes back to where it began, by restarting the room.
static crossing_t crossing_of(const atlas_t *atlas, const atlas_room_t *room,
                              const script_t *script, problems_t *problems) {
  const stage_t *stage = room->stage;
  if (!script_fits(script, stage, problems)) {
    return (crossing_t){0};
  }
  int entrance = stage_find_entrance(stage, script->conditions.from);
  int end = stage_find_thing(stage, script->to);
  crossing_t crossing = {
      room->nodes.first + entrance, room->nodes.first + entrance,
      atlas_tokens(atlas, script->conditions.abilities, script->conditions.flags)};
  if (stage->things[end].kind == KIND_EXIT) {
    crossing.to = node_beyond(atlas, &stage->things[end]);
  } else if (stage_thing_ends_game(stage, end)) {
    crossing.to = atlas->goal;
  } else if (end < room->nodes.count) {
    crossing.to = room->nodes.first + end;
  }
  if (crossing.to == NONE) {
    problems_add(problems, stage->file, "", "its exit \"%s\" leads out of the world, to \"%s\"",
                 script->to, stage->things[end].text);
  }
  for (const thing_t *thing = stage->things; thing < stage->things + stage->thing_count; thing++) {
    if (thing->kind == KIND_PICKUP && atlas_run_takes(script, thing)) {
      crossing.gives |= token(thing->variant);
    } else if (sets_flag(thing) && atlas_run_takes(script, thing)) {
      crossing.gives |= token_of_flag(atlas, thing->flag_name);
    }
  }
  return crossing;
}

static void build_graph(atlas_t *atlas, problems_t *problems) {
  int earlier_problems = problems->count;
  int node_count = 0;
  int crossing_count = 0;
  for (atlas_room_t *room = atlas->rooms; room < atlas->rooms + atlas->loaded; room++) {
    room->nodes = (nodes_t){node_count, room->stage->kinds[KIND_PICKUP].first};
    room->first_crossing = crossing_count;
    node_count += room->nodes.count;
    crossing_count += room->solution.script_count;
    note_flags(atlas, room, problems);
  }
  atlas->goal = node_count++;
  atlas->start = atlas->rooms[world_find_room(atlas->world, atlas->world->start)].nodes.first;
  atlas->room_of_node = ARENA_ARRAY(&atlas->arena, int, node_count);
  atlas->room_of_node[atlas->goal] = NONE;
  crossing_t *crossings = ARENA_ARRAY(&atlas->arena, crossing_t, crossing_count);
  for (int index = 0; index < atlas->loaded; index++) {
    const atlas_room_t *room = &atlas->rooms[index];
    for (int i = 0; i < room->nodes.count; i++) {
      atlas->room_of_node[room->nodes.first + i] = index;
    }
    for (int i = 0; i < room->solution.script_count; i++) {
      crossings[room->first_crossing + i] =
          crossing_of(atlas, room, &room->solution.scripts[i], problems);
    }
  }
  if (problems->count == earlier_problems) {
    atlas->graph = graph_build(&atlas->arena, node_count, crossings, crossing_count);
  }
}

bool atlas_load_next(atlas_t *atlas, const char *assets, problems_t *problems) {
  int earlier_problems = problems->count;
  const char *id = atlas->world->rooms[atlas->loaded].id;
  atlas_room_t *room = &atlas->rooms[atlas->loaded];
  room->stage = stage_load(asset_path(assets, "stages/", id).text, problems);
  if (!room->stage ||
      !solution_load(&room->solution, asset_path(assets, "solutions/", id).text, problems)) {
    stage_free(room->stage);
    return false;
  }
  if (++atlas->loaded == atlas->world->room_count) {
    build_graph(atlas, problems);
  }
  return problems->count == earlier_problems;
}

bool atlas_load_rest(atlas_t *atlas, const char *assets, problems_t *problems) {
  bool sound = true;
  while (sound && atlas->loaded < atlas->world->room_count) {
    sound = atlas_load_next(atlas, assets, problems);
  }
  return atlas->graph.node_count > 0;
}

// Marks what the crossing takes in `taken`, if it is to be `kept`. True if any of that was new.
static bool takes_more(const atlas_t *atlas, int crossing, bool *const *taken, bool kept) {
  int room = atlas_room_of(atlas, crossing);
  const stage_t *stage = atlas->rooms[room].stage;
  bool more = false;
  for (int i = 0; i < stage->thing_count; i++) {
    const thing_t *thing = &stage->things[i];
    bool prize = (thing->kind >= KIND_BENCH && thing->kind <= KIND_LAMP) || sets_flag(thing);
    if (prize && !taken[room][i] && atlas_run_takes(atlas_script(atlas, crossing), thing)) {
      taken[room][i] = kept;
      more = true;
    }
  }
  return more;
}

void atlas_collect_everything(const atlas_t *atlas, walk_t *walk) {
  const graph_t *graph = &atlas->graph;
  arena_t scratch = {0};
  bool **taken = ARENA_ARRAY(&scratch, bool *, atlas->loaded);
  for (int room = 0; room < atlas->loaded; room++) {
    taken[room] = ARENA_ARRAY(&scratch, bool, atlas->rooms[room].stage->thing_count);
  }
  bool *wanted = ARENA_ARRAY(&scratch, bool, graph->crossing_count);
  for (int i = 0; i < graph->crossing_count; i++) {
    wanted[i] = graph->crossings[i].to != atlas->goal && takes_more(atlas, i, taken, false);
  }
  for (int done = walk->length; walk_to_nearest(walk, graph, wanted, 0);) {
    for (; done < walk->length; done++) {
      const atlas_room_t *room = &atlas->rooms[atlas_room_of(atlas, walk->crossings[done])];
      takes_more(atlas, walk->crossings[done], taken, true);
      for (int i = room->first_crossing; i < room->first_crossing + room->solution.script_count;
           i++) {
        wanted[i] = wanted[i] && takes_more(atlas, i, taken, false);
      }
    }
  }
  arena_free(&scratch);
}
