#include "replay/goal.h"

#include "sim/cutscene.h"
#include "stage/scenes.h"

#include <string.h>

static int doorway_of(goal_exit_t *exits, int exit) {
  while (exits[exit].doorway != exit) {
    exit = exits[exit].doorway = exits[exits[exit].doorway].doorway;
  }
  return exit;
}

static void join_doorways(goal_exit_t *exits, const thing_t *things, int count) {
  for (int i = 0; i < count; i++) {
    for (int earlier = 0; earlier < i; earlier++) {
      if (rect_overlaps(rect_grown(things[i].box, 1, 1), things[earlier].box)) {
        int one = doorway_of(exits, i);
        int other = doorway_of(exits, earlier);
        exits[int_max(one, other)].doorway = int_min(one, other);
      }
    }
  }
  for (int i = 0; i < count; i++) {
    exits[i].doorway = doorway_of(exits, i);
  }
}

static bool is_prize(kind_t kind) { return kind_has(kind, IS_PRIZE) || kind == KIND_BOSS; }

static const char *copy_if_any(arena_t *arena, const char *text) {
  return text ? arena_copy_text(arena, text) : NULL;
}

void goal_add_room(goal_t *goal, const stage_t *stage, arena_t *arena) {
  range_t range = stage->kinds[KIND_EXIT];
  const thing_t *things = stage->things + range.first;
  goal_room_t *room = &goal->rooms[goal->room_count++];
  *room = (goal_room_t){arena_copy_text(arena, stage->id),
                        ARENA_ARRAY(arena, goal_exit_t, range.count), range};
  for (int i = 0; i < range.count; i++) {
    room->exits[i] = (goal_exit_t){copy_if_any(arena, things[i].to_room),
                                   copy_if_any(arena, things[i].to_entrance), i};
  }
  join_doorways(room->exits, things, range.count);
  room->entrances.names = ARENA_ARRAY(arena, const char *, stage->thing_count);
  for (int i = 0; i < stage->thing_count; i++) {
    bool enters = KINDS[stage->things[i].kind].traits & IS_ENTRANCE;
    room->entrances.names[room->entrances.count++] =
        enters ? arena_copy_text(arena, stage->things[i].id) : "";
  }
  for (int i = 0; i < stage->cutscene_count; i++) {
    room->has_ending |= scenes_can_end(&stage->cutscenes[i]) && scenes_is_queued(stage, i);
  }
  for (const thing_t *thing = stage->things; thing < stage->things + stage->thing_count; thing++) {
    bool is_given = thing->kind == KIND_PICKUP && (stage->abilities >> thing->variant & 1);
    room->prize_count += is_prize(thing->kind) && !is_given;
  }
}

static void mark_way_in(const goal_room_t *room, int entrance) {
  int exit = entrance - room->exit_things.first;
  if (exit >= 0 && exit < room->exit_things.count) {
    room->exits[room->exits[exit].doorway].is_way_in = true;
  }
}

static void follow(goal_t *goal, goal_room_t *from, goal_exit_t *exit) {
  for (int index = 0; exit->to_room && index < goal->room_count; index++) {
    const goal_room_t *beyond = &goal->rooms[index];
    if (strcmp(beyond->id, exit->to_room) == 0) {
      // As in play, an entrance that is not there stands for the first.
      mark_way_in(beyond, int_max(names_find(beyond->entrances, exit->to_entrance), 0));
      exit->leads_on = true;
      from->leads_to |= 1ULL << index;
    }
  }
}

uint64_t rooms_reached(const uint64_t *leads_to, int count) {
  uint64_t reached = 1;
  for (uint64_t before = 0; reached != before;) {
    before = reached;
    for (int room = 0; room < count; room++) {
      reached |= reached >> room & 1 ? leads_to[room] : 0;
    }
  }
  return reached;
}

void goal_settle(goal_t *goal, int entrance) {
  uint64_t leads_to[GOAL_MAX_ROOMS] = {0};
  mark_way_in(goal->rooms, entrance);
  for (int index = 0; index < goal->room_count; index++) {
    goal_room_t *room = &goal->rooms[index];
    for (int i = 0; i < room->exit_things.count; i++) {
      follow(goal, room, &room->exits[i]);
    }
    leads_to[index] = room->leads_to;
  }
  for (int index = 0; index < goal->room_count; index++) {
    const goal_room_t *room = &goal->rooms[index];
    for (int i = 0; i < room->exit_things.count; i++) {
      goal->has_way_out |= goal_is_way_out(goal, index, room->exit_things.first + i);
    }
    goal->has_ending |= room->has_ending;
    goal->prize_count += room->prize_count;
  }
  goal->reached = rooms_reached(leads_to, goal->room_count);
}

goal_t *goal_of_stage(const stage_t *stage, int entrance, arena_t *arena) {
  goal_t *goal = ARENA_ARRAY(arena, goal_t, 1);
  goal_add_room(goal, stage, arena);
  goal_settle(goal, entrance);
  return goal;
}

static bool ends_play(const goal_room_t *room, int exit) {
  return !room->exits[exit - room->exit_things.first].leads_on;
}

bool goal_is_way_in(const goal_t *goal, int room, int exit) {
  const goal_room_t *here = &goal->rooms[room];
  return ends_play(here, exit) && here->exits[goal_doorway(goal, room, exit)].is_way_in;
}

bool goal_is_way_out(const goal_t *goal, int room, int exit) {
  return ends_play(&goal->rooms[room], exit) && !goal_is_way_in(goal, room, exit);
}

bool goal_is_met(const goal_t *goal, int index, const stage_t *stage, const room_t *room,
                 prizes_t prizes) {
  bool has_left = room->exit != NONE;
  if (goal_is_dead_end(goal)) {
    bool is_out = has_left && goal_is_way_in(goal, index, room->exit);
    return prizes.won && (is_out || !prizes.left);
  }
  const command_t *command = cutscenes_command(stage, room);
  return has_left ? goal_is_way_out(goal, index, room->exit)
                  : command && command->kind == COMMAND_END;
}

bool goal_has_taken(const stage_t *stage, const room_t *room, int thing) {
  const thing_t *taken = &stage->things[thing];
  bool lasts = is_prize(taken->kind) ||
               (taken->flag_name && (taken->kind == KIND_GATE || taken->kind == KIND_CRACKED));
  return lasts && room->things[thing].on && room->things[thing].changed_at != LONG_AGO;
}

static void count_prize(prizes_t *prizes, const stage_t *stage, const room_t *room, int prize) {
  prizes->won += goal_has_taken(stage, room, prize);
  prizes->left += !room->things[prize].on;
}

prizes_t goal_count_prizes(const stage_t *stage, const room_t *room) {
  prizes_t prizes = {0};
  EACH_PRIZE (prize, stage) {
    count_prize(&prizes, stage, room, prize);
  }
  EACH_OF_KIND (boss, stage, KIND_BOSS) {
    count_prize(&prizes, stage, room, boss);
  }
  return prizes;
}
