// The three bosses, in their own arenas.

#include "harness.h"
#include "problems.h"
#include "replay/controller.h"
#include "sim/bosses/brayer.h"
#include "sim/bosses/platen.h"
#include "sim/bosses/proofreader.h"
#include "sim/cutscene.h"
#include "sim/physics/harm.h"
#include "sim/physics/projectile.h"
#include "sim/things/gel.h"

#include <stdlib.h>
#include <string.h>

static const char *const ARENAS[BOSS_COUNT] = {"ink-09", "press-09", "bind-13"};

enum { FLOOR = 16 * CELL, CEILING = 2 * CELL, WEST_WALL = 7 * CELL, EAST_WALL = 37 * CELL };
enum { MINUTE = 60 * TICKS_PER_SECOND, MOST_PLACES = 64 };

#define BOSS room_boss(stage, room)
#define EACH_BOSS(which) for (int which = 0; (which) < BOSS_COUNT; (which)++)

static void restart(uint64_t flags) {
  room_start(room, stage, (room_start_t){0, stage->abilities, flags});
}

static void open_arena(int which) {
  open_stage(stage_load(text_of("assets/stages/%s.json", ARENAS[which]), &problems));
  restart(stage_cutscene_flags(stage));
}

static void stand_at(int x) { put(&PLAYER, (vec_t){x, FLOOR - PLAYER_HEIGHT / 2}, (vec_t){0}); }

static void step_unharmed(void) {
  room->players[0].invulnerable = INVULNERABLE_TICKS;
  step(1, 0, 0);
}

static void step_to_mode(boss_mode_t mode) {
  for (int tick = 0; tick < MINUTE && BOSS->mode != mode; tick++) {
    step_unharmed();
  }
  EXPECT_INT(mode, BOSS->mode);
}

static void open_fight(int which, int hits) {
  open_arena(which);
  stand_at(600);
  step_to_mode(BOSS_WAKING);
  BOSS->hits = hits;
}

// The arena with two scenes of the test's own: "talk", which runs over play for that long, and
// "speech", which takes the controls when the boss wakes.
static void open_talkative_arena(int which, int talk) {
  arena_t arena = {0};
  source_t source;
  EXPECT(source_read(&source, text_of("assets/stages/%s.json", ARENAS[which]), &arena, &problems));
  cJSON *json = cJSON_Parse(source.text);
  cJSON *scenes = cJSON_GetObjectItem(json, "cutscenes");
  cJSON_InsertItemInArray(
      scenes, 0, cJSON_Parse(quoted("{'id':'talk','commands':[{'delay':%d}]}", talk).text));
  cJSON_AddItemToArray(
      scenes, cJSON_Parse(quoted("{'id':'speech','lock':true,'commands':[{'say':'Ahem.'}]}").text));
  cJSON *entry = NULL;
  cJSON_ArrayForEach (entry, cJSON_GetObjectItem(json, "things")) {
    if (cJSON_HasObjectItem(entry, "which")) {
      cJSON_DeleteItemFromObject(entry, "on_wake");
      cJSON_AddStringToObject(entry, "on_wake", "speech");
    }
  }
  char *text = json_finish(json);
  stage_t *parsed = stage_parse(source_of_text(ARENAS[which], text), &problems);
  free(text);
  arena_free(&arena);
  open_stage(parsed);
  restart(0);
  cutscenes_enqueue(SIM, 0);
}

typedef struct {
  int counts[EVENT_BOSS_BEATEN + 1];
  int fight_ticks;
} tally_t;

// Plays the first run, by someone who reads each line that waits for that long.
static tally_t play_solution(int reading) {
  solution_t solution;
  EXPECT(solution_load(&solution, text_of("assets/solutions/%s.json", stage->id), &problems));
  controller_t controller = controller_begin(solution.scripts, stage, room);
  tally_t tally = {0};
  while (room->exit == NONE && !controller.stuck && PLAYER.present) {
    input_t input = controller_step(&controller, stage, room);
    bool reads = cutscenes_lock_controls(stage, room) && room->cutscenes.elapsed < reading;
    room_step(room, stage, reads ? &(input_t){0} : &input, &events);
    tally.fight_ticks += boss_fight_is_on(stage, room);
    for (int i = 0; i < events.count; i++) {
      if (events.list[i].kind <= EVENT_BOSS_BEATEN) {
        tally.counts[events.list[i].kind]++;
      }
    }
  }
  solution_free(&solution);
  TEST_ASSERT_EQUAL_MESSAGE(thing("east"), room->exit, stage->id);
  return tally;
}

TEST(each_fight_is_won_in_three_phases_and_under_two_minutes) {
  EACH_BOSS(which) {
    open_arena(which);
    tally_t tally = play_solution(0);
    EXPECT_INT(1, tally.counts[EVENT_BOSS_WOKE]);
    EXPECT_INT(BOSS_HITS, tally.counts[EVENT_BOSS_HURT]);
    EXPECT_INT(BOSS_PHASES - 1, tally.counts[EVENT_BOSS_PHASE]);
    EXPECT_INT(1, tally.counts[EVENT_BOSS_BEATEN]);
    EXPECT(tally.fight_ticks >= 45 * TICKS_PER_SECOND && tally.fight_ticks <= 2 * MINUTE);
    EXPECT(room_flag(room, fight_thing(stage)->flag));
  }
}

TEST(the_solutions_win_however_long_the_talk_lasts) {
  static const int DELAYS[] = {1, 2, 3, 5, 7, 58, 64, 81, 96, 241, 1300};
  EACH_BOSS(which) {
    for (int i = 0; i < COUNT_OF(DELAYS); i++) {
      open_talkative_arena(which, DELAYS[i]);
      play_solution(DELAYS[i * 4 % COUNT_OF(DELAYS)]);
    }
  }
}

TEST(a_fight_waits_for_the_player_and_for_the_controls) {
  EACH_BOSS(which) {
    open_talkative_arena(which, 1);
    step(600, 0, 0);
    EXPECT(is_on("way-in") && !is_on("way-on") && BOSS->mode == BOSS_ASLEEP);
    step(600, 1, 0);
    EXPECT(cutscenes_lock_controls(stage, room) && !is_on("way-in"));
    EXPECT_NOT(boss_fight_is_on(stage, room));
    step(1, 0, INPUT_ADVANCE);
    EXPECT(happened(EVENT_BOSS_WOKE));
    EXPECT(boss_fight_is_on(stage, room));
    EXPECT_INT(0, BOSS->hits);
  }
}

TEST(losing_starts_it_afresh_without_the_same_talk) {
  EACH_BOSS(which) {
    open_arena(which);
    restart(0);
    step(1, 0, 0);
    boss_t asleep = *BOSS;
    EXPECT(step_until(EVENT_BOSS_WOKE, 1, INPUT_SKIP) != NONE);
    BOSS->hits = BOSS_HITS_A_PHASE;
    step_to_mode(BOSS_ATTACKING);
    projectile_fire_mark(SIM, (vec_t){900, 200}, (vec_t){0}, MARK_INK);
    cutscenes_cancel(room);
    harm_kill(SIM, ref_player(0));
    EXPECT_INT(RESPAWN_TICKS, step_until(EVENT_RESPAWNED, 0, 0));
    EXPECT_INT(thing("wings"), room->players[0].checkpoint);
    EXPECT(BOSS->mode == BOSS_ASLEEP && BOSS->hits == 0 && vec_equal(BOSS->at, asleep.at));
    EXPECT(is_on("way-in"));
    for (int i = 0; i < room->projectile_count; i++) {
      EXPECT(room_projectiles(stage, room)[i].is_blob);
    }
    int loss = fight_thing(stage)->cues[CUE_LOSS];
    EXPECT_INT(loss, room->cutscenes.count ? room->cutscenes.queue[0] : NONE);
    cutscenes_cancel(room);
    EXPECT(step_until(EVENT_BOSS_WOKE, 1, 0) != NONE);
    EXPECT_INT(0, room->cutscenes.count);
  }
}

TEST(a_beaten_boss_is_gone_for_good) {
  EACH_BOSS(which) {
    open_arena(which);
    restart(1ULL << fight_thing(stage)->flag);
    EXPECT(is_on("way-in") && is_on("way-on"));
    EXPECT(cutscenes_playing(stage, room) ==
           &stage->cutscenes[fight_thing(stage)->cues[CUE_BEATEN]]);
    step(1, 0, INPUT_SKIP); // its last words, which were still owed
    restart(room->flags);
    EXPECT_INT(0, room->cutscenes.count);
    stand_at(600);
    step(600, 0, 0);
    EXPECT(!boss_fight_is_on(stage, room) && !room->projectile_count && !room->cutscenes.count);
  }
}

TEST(every_attack_comes_after_half_a_second_or_more_of_warning) {
  int seen = 0;
  for (int fight = 0; fight < BOSS_COUNT * BOSS_PHASES; fight++) {
    open_fight(fight / BOSS_PHASES, fight % BOSS_PHASES * BOSS_HITS_A_PHASE);
    int warned_at = NONE;
    for (int tick = 0; tick < MINUTE / 2; tick++) {
      bool was_attacking = BOSS->mode == BOSS_ATTACKING;
      step_unharmed();
      warned_at = happened(EVENT_BOSS_WARNED) ? tick : warned_at;
      if (BOSS->mode == BOSS_ATTACKING && !was_attacking) {
        EXPECT(warned_at != NONE && tick - warned_at >= TICKS_PER_SECOND / 2);
        warned_at = NONE;
        seen |= 1 << BOSS->attack;
      }
    }
  }
  EXPECT_INT((1 << ATTACK_COUNT) - 1, seen);
}

// Side by side along all the paper there is.
static int list_portal_places(portal_t places[MOST_PLACES]) {
  int count = 0;
  for (const edge_t *edge = stage->edges; edge < stage->edges + stage->edge_count; edge++) {
    dir_t along = dir_along(edge->facing);
    rect_t surface = rect_side(edge->box, edge->facing, 0);
    vec_t start = {surface.x, surface.y};
    for (int at = PORTAL_LENGTH; edge->tile == TILE_PAPER && at <= rect_extent(surface, along);
         at += PORTAL_LENGTH) {
      vec_t centre = vec_add(start, dir_vec(along, at - PORTAL_LENGTH / 2));
      if (rect_contains(rect_grown(fight_arena(stage), 1, 1), centre) && count < MOST_PLACES) {
        places[count++] = (portal_t){centre, edge->facing};
      }
    }
  }
  return count;
}

TEST(standing_still_behind_one_placement_wins_no_fight) {
  EACH_BOSS(which) {
    open_arena(which);
    portal_t places[MOST_PLACES];
    int count = list_portal_places(places);
    EXPECT(count >= 14 && count < MOST_PLACES);
    for (int pair = 0; pair < count * count; pair++) {
      if (pair / count >= pair % count) {
        continue;
      }
      restart(stage_cutscene_flags(stage));
      put_portal(0, places[pair / count].centre, places[pair / count].facing);
      put_portal(1, places[pair % count].centre, places[pair % count].facing);
      stand_at(random_between(WEST_WALL + BOSS_THRESHOLD, EAST_WALL - BOSS_THRESHOLD - 1));
      while (PLAYER.present && room->tick < 2 * MINUTE) {
        room_step(room, stage, &(input_t){0}, &events);
      }
      EXPECT(BOSS->round > 0 || BOSS->hits > 0);
      EXPECT(BOSS->hits <= BOSS_HITS_A_PHASE);
    }
  }
}

static void paint_floor(int x, gel_t gel) {
  int face = stage_face_id(stage, cell_of((vec_t){x, FLOOR}), DIR_UP);
  gel_paint(SIM, face, x - SPLASH_LENGTH / 2, x + SPLASH_LENGTH / 2, gel);
}

TEST(the_brayer_falls_only_for_the_right_gel_laid_after_it_has_chosen) {
  for (int hits = 0; hits < BOSS_HITS - 1; hits++) {
    gel_t right = brayer_weakness(hits);
    for (int late = 0; late < 2; late++) {
      open_fight(BOSS_BRAYER, hits);
      paint_floor(600, right);
      step_to_mode(BOSS_WARNING);
      EXPECT_INT(right == GEL_BLUE ? ATTACK_LEAP : ATTACK_CHARGE, BOSS->attack);
      paint_floor(BOSS->to.x, late ? right : GEL_BLUE + GEL_ORANGE - right);
      step_to_mode(late ? BOSS_REELING : BOSS_SPENT);
      EXPECT_INT(hits + late, BOSS->hits);
    }
  }
}

static void hold_beam_on(vec_t centre, dir_t facing) {
  put_portal(0, (vec_t){EAST_WALL, CEILING + CELL}, DIR_LEFT);
  put_portal(1, centre, facing);
  for (int tick = 0; tick < PLATEN_BURN_TICKS; tick++) {
    step_unharmed();
  }
}

TEST(the_platen_is_burnt_only_through_its_open_hatch) {
  open_fight(BOSS_PLATEN, 0);
  step_to_mode(BOSS_SPENT);
  int height = rect_centre(platen_hatch(BOSS)).y - 10;
  EXPECT_INT(DIR_LEFT, BOSS->side);
  hold_beam_on((vec_t){EAST_WALL, height}, DIR_LEFT);
  hold_beam_on((vec_t){WEST_WALL, height - 100}, DIR_RIGHT);
  EXPECT_INT(0, BOSS->heat + BOSS->hits);
  hold_beam_on((vec_t){WEST_WALL, height}, DIR_RIGHT);
  EXPECT(BOSS->hits == 1 && room->portals[0].open && !room->portals[1].open);
}

TEST(the_platens_last_phase_takes_its_belly_and_then_a_flank) {
  open_fight(BOSS_PLATEN, 2 * BOSS_HITS_A_PHASE);
  step_to_mode(BOSS_SPENT);
  stand_at(1200);
  step(PLATEN_RISE_TICKS, 0, 0);
  hold_beam_on((vec_t){BOSS->at.x, FLOOR}, DIR_UP);
  EXPECT(BOSS->hits == 2 * BOSS_HITS_A_PHASE && BOSS->side == DIR_LEFT);
  step(PLATEN_RISE_TICKS, 0, 0);
  hold_beam_on((vec_t){WEST_WALL, rect_centre(platen_hatch(BOSS)).y}, DIR_RIGHT);
  EXPECT_INT(2 * BOSS_HITS_A_PHASE + 1, BOSS->hits);
}

// Sends a mark aslant into a portal in the floor, and out of one on that side of the boss.
static int heat_from(dir_t side) {
  int gap = rect_lead(fight_arena(stage), side) - vec_toward(BOSS->at, side);
  put_portal(0, (vec_t){WEST_WALL + CELL, FLOOR}, DIR_UP);
  put_portal(1, vec_add(BOSS->at, dir_vec(side, gap)), dir_opposite(side));
  projectile_fire_mark(SIM, (vec_t){WEST_WALL + 20, FLOOR - 20}, (vec_t){FIXED(4), FIXED(4)},
                       MARK_DELE);
  BOSS->heat = 0;
  while (room->projectile_count) {
    BOSS->timer = 0;
    step_unharmed();
  }
  return BOSS->heat;
}

TEST(the_proofreader_is_hurt_only_by_returned_marks_on_a_side_that_it_does_not_guard) {
  open_fight(BOSS_PROOFREADER, BOSS_HITS_A_PHASE);
  projectile_fire_mark(SIM, BOSS->at, (vec_t){FIXED(4), 0}, MARK_DELE);
  step(2, 0, 0);
  EXPECT_INT(0, BOSS->heat);
  projectiles_disarm(SIM);
  EXPECT_INT(0, heat_from(DIR_UP));
  EXPECT_INT(1, heat_from(DIR_DOWN));
  EXPECT_INT(1, heat_from(DIR_LEFT));
  BOSS->heat = proofreader_patience(BOSS);
  step(20, 0, 0);
  EXPECT_INT(BOSS_HITS_A_PHASE + 1, BOSS->hits);
  EXPECT_INT(0, heat_from(DIR_LEFT));
  EXPECT_INT(1, heat_from(DIR_RIGHT));
}

TEST(random_play_keeps_the_boss_in_its_arena_and_a_snapshot_in_step) {
  int teleports = 0;
  for (int fight = 0; fight < BOSS_COUNT * BOSS_HITS; fight++) {
    open_fight(fight / BOSS_HITS, fight % BOSS_HITS);
    room->abilities = EVERY_ABILITY;
    room_t *twin = room_allocate(stage);
    input_t input = {0};
    bool valid = true;
    for (int tick = 0; tick < MINUTE && valid; tick++) {
      if (tick % 500 == 0) {
        room_copy(twin, room, stage);
      }
      input = random_input(input);
      room_step(twin, stage, &input, &events);
      room_step(room, stage, &input, &events);
      expect_bodies_legal();
      teleports += happened(EVENT_TELEPORTED);
      rect_t arena = fight_arena(stage);
      valid = room_hash(twin, stage) == room_hash(room, stage) && rect_contains(arena, BOSS->at) &&
              (!boss_holds_player(stage, room) || rect_overlaps(arena, PLAYER.box));
    }
    free(twin);
    EXPECT(valid);
  }
  EXPECT(teleports > 20);
}

TEST(an_invalid_boss_is_refused_with_its_cause) {
  static const char *const CASES[][2] = {
      {"{'kind':'boss','which':'platen','at':[1,1],'size':[8,12]}",
       "small_arena columns=24 rows=12"},
      {"{'kind':'boss','which':'platen','at':[1,1],'size':[24,12],'on_loss':'x'}",
       "no_such_cutscene id=x"},
      {"{'kind':'boss','which':'platen','at':[1,1],'size':[24,12]},"
       "{'kind':'boss','which':'brayer','at':[1,1],'size':[24,12]}",
       "second_boss"},
  };
  char rows[14 * 27];
  memset(rows, '.', sizeof rows);
  for (int end = 26; end < (int)sizeof rows; end += 27) {
    rows[end] = end + 1 < (int)sizeof rows ? '|' : '\0';
  }
  rows[5 * 27 + 5] = 'S';
  for (int i = 0; i < COUNT_OF(CASES); i++) {
    problems = (problems_t){0};
    TEST_ASSERT_NULL(parse_room(rows, CASES[i][0], ""));
    EXPECT_PROBLEM(CASES[i][1], &problems);
  }
}
