#include "edit/play/playtest.h"

#include "edit/document/place.h"
#include "edit/editor/checks.h"
#include "edit/editor/preview.h"
#include "edit/play/proof.h"
#include "screens/menus.h"
#include "screens/opening.h"

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

enum { SEARCH_CELLS = 12, LINGER_TICKS = 60 };

// Takes over `json`.
static bool begin(editor_t *editor, cJSON *json, bool from_start) {
  playtest_t *playtest = &editor->playtest;
  char *text = json_finish(json);
  pack_t pack;
  bool valid = pack_parse(&pack, source_of_text("", text), &editor->refusals);
  free(text);
  if (!valid) {
    return false;
  }
  playtest_free(playtest);
  *playtest = (playtest_t){true, from_start, .inputs = cJSON_CreateArray(), .trail.warps = NONE};
  snprintf(playtest->trail.room, NAME_SIZE, "%s", text_in(editor_room(editor), "id"));
  game_playtest(editor->game, pack);
  editor->scene->backdrop.flat = false;
  return true;
}

void playtest_from_start(editor_t *editor) {
  if (checks_pass_pack(editor)) {
    begin(editor, cJSON_Duplicate(editor->pack, true), true);
  }
}

static bool has_room_at(const stage_t *stage, vec_t feet) {
  rect_t box = rect_standing(feet, PLAYER_WIDTH, PLAYER_HEIGHT);
  bool is_free =
      rect_contains(rect_grown(stage->bounds, -CELL + 1, 0), vec_add(feet, (vec_t){0, -1})) &&
      feet.y >= 2 * CELL &&
      !(stage_traits_under(stage, box) & (STOPS_BODIES | HURTS | SLOPED | NEAR_SOLID));
  EACH_OF_KIND (exit, stage, KIND_EXIT) {
    is_free = is_free && !rect_overlaps(stage->things[exit].box, box);
  }
  return is_free;
}

// The nearest place to the pointer where the player fits.
static bool find_footing(const editor_t *editor, vec_t *feet) {
  vec_t wanted = vec_add(editor->pointer, (vec_t){0, CELL / 2});
  int least = INT32_MAX;
  EACH_CELL (cell, rect_around(wanted, 2 * SEARCH_CELLS * CELL, 2 * SEARCH_CELLS * CELL)) {
    for (int half = 0; half < CELL; half += CELL / 2) {
      vec_t place = {cell.x * CELL + half, cell.y * CELL};
      int distance = vec_length(vec_sub(place, wanted));
      if (distance < least && has_room_at(editor_stage(editor), place)) {
        least = distance;
        *feet = place;
      }
    }
  }
  return least < INT32_MAX;
}

// The pack with the edited room first.
static cJSON *pack_from_here(const editor_t *editor) {
  cJSON *pack = cJSON_Duplicate(editor->pack, true);
  cJSON *rooms = cJSON_GetObjectItem(pack, "rooms");
  for (int i = 0; i < editor->room; i++) {
    cJSON_AddItemToArray(rooms, cJSON_DetachItemFromArray(rooms, 0));
  }
  return pack;
}

void playtest_from_pointer(editor_t *editor) {
  if (!checks_pass_pack(editor)) {
    return;
  }
  cJSON *pack = pack_from_here(editor);
  vec_t feet = {0};
  bool moves = editor->has_pointer && find_footing(editor, &feet);
  if (moves) {
    cJSON *room = cJSON_GetObjectItem(pack, "rooms")->child;
    cJSON *start =
        draft_item(room, LIST_THINGS, thing_place(room, KIND_START, (rect_t){0, 0, 2, 2}));
    thing_set_box(room, start, rect_standing(feet, 2 * CELL, 2 * CELL));
  }
  begin(editor, pack, !moves && !editor->room);
}

void playtest_show(editor_t *editor, const cJSON *inputs, bool of_pack) {
  cJSON *pack = of_pack ? cJSON_Duplicate(editor->pack, true) : pack_from_here(editor);
  cJSON *rooms = cJSON_GetObjectItem(pack, "rooms");
  while (!of_pack && rooms->child->next) {
    cJSON_DeleteItemFromArray(rooms, 1);
  }
  if (begin(editor, pack, false)) {
    editor->playtest.script = pack_read_run(inputs, &editor->playtest.arena);
  }
}

void run_extend(cJSON *inputs, const char *replay) {
  cJSON *json = cJSON_Parse(replay);
  if (cJSON_IsObject(json)) {
    list_take_all(inputs, list_in(json, "inputs"));
  }
  cJSON_Delete(json);
}

static void take_inputs(playtest_t *playtest, const room_session_t *shown) {
  if (playtest->taken == shown->serial) {
    return;
  }
  playtest->taken = shown->serial;
  playtest->ticks_before += shown->now->tick;
  char *text = replay_write(&shown->replay);
  run_extend(playtest->inputs, text);
  free(text);
}

static input_t scripted_input(editor_t *editor) {
  pack_run_t script = editor->playtest.script;
  int tick = editor->playtest.ticks_before + editor->game->own.room.now->tick;
  for (const input_run_t *run = script.inputs; run < script.inputs + script.count; run++) {
    tick -= run->ticks;
    if (tick < 0) {
      return run->input;
    }
  }
  if (tick > LINGER_TICKS) { // its goal was not the pack's
    game_pause(editor->game);
  }
  return (input_t){0};
}

input_t playtest_steer(editor_t *editor, input_t input) {
  playtest_t *playtest = &editor->playtest;
  const room_session_t *shown = &editor->game->own.room;
  if (!playtest->running) {
    return input;
  }
  if (shown->now->exit != NONE) {
    take_inputs(playtest, shown);
    return input; // which the room no longer reads
  }
  if (strcasecmp(shown->stage->id, playtest->trail.room) == 0) {
    trail_follow(&playtest->trail, &shown->now->players[0].body);
  }
  return playtest->script.count ? scripted_input(editor) : input;
}

// Why a run that came to an end does or does not prove the pack.
static const char *judge(editor_t *editor) {
  const session_t *session = &editor->game->own;
  if (session->attempt.assists) {
    return "assisted";
  }
  if (editor->playtest.from_start && !goal_is_whole(session->campaign->pack.goal)) {
    return "unreached";
  }
  return editor->playtest.from_start && editor_adopt_run(editor, editor->playtest.inputs)
             ? "proved"
             : "arrived";
}

void playtest_end(editor_t *editor) {
  playtest_t *playtest = &editor->playtest;
  if (playtest->running && game_screen(editor->game) == SCREEN_END && !playtest->script.count) {
    take_inputs(playtest, &editor->game->own.room);
    editor->notice = judge(editor);
  }
  playtest->running = false;
  preview_refresh(editor);
}

void playtest_follow(editor_t *editor) {
  screen_t screen = game_screen(editor->game);
  bool stops_show = screen == SCREEN_PAUSE && editor->playtest.script.count;
  if (screen == SCREEN_END || screen == SCREEN_TITLE || stops_show) {
    playtest_end(editor);
  }
}
