// Sessions by themselves, with no game or screen round them.

#include "campaign.h"

#include "replay/controller.h"
#include "session/settle.h"
#include "session/tick.h"

#include <stdlib.h>
#include <string.h>

static session_t first, second;
static records_t records;

static void begin(session_t *session, session_mode_t mode, campaign_t *campaign, const char *id) {
  session_begin(session, mode, campaign, &game.settings, &records);
  progress_reset(&session->progress, id);
  session->progress.abilities =
      campaign->graph.loaded
          ? campaign->graph.rooms[world_find_room(&campaign->world, id)].stage->abilities
          : 0;
  EXPECT(session_enter_room(session, &problems));
}

static hash_t hash_of(const progress_t *progress) {
  char *text = progress_write(progress);
  hash_t hash = hash_text(HASH_START, text);
  free(text);
  return hash;
}

// Both are given the same input; only the first is settled as it goes.
static void play_both(const script_t *script) {
  const room_session_t *room = &second.room;
  int goal = stage_find_thing(room->stage, script->to);
  controller_t controller = controller_begin(script, room->stage, room->now);
  settled_t settled = {0};
  while (controller_goes_on(&controller, room->now, goal) && settled.status == SESSION_GOES_ON) {
    input_t input = controller_step(&controller, room->stage, room->now);
    session_tick(&first, input);
    settled = session_settle(&first, &problems);
    session_tick(&second, input);
  }
}

TEST(a_tick_leaves_the_progress_alone_and_settling_late_comes_to_the_same) {
  open_game();
  EXPECT(game_read_graph(&game));
  int gained = 0;
  for (int i = 0; i < game.campaign.world.room_count; i++) {
    const world_graph_room_t *it = &game.campaign.graph.rooms[i];
    begin(&first, MODE_STORY, &game.campaign, it->stage->id);
    begin(&second, MODE_STORY, &game.campaign, it->stage->id);
    records_free(&records);
    hash_t untouched = hash_of(&second.progress);
    first.records = &game.records; // so that neither's split is measured against the other's
    records_free(&game.records);
    play_both(it->solution.scripts);
    TEST_ASSERT_TRUE_MESSAGE(hash_of(&second.progress) == untouched && !records.best,
                             it->stage->id);
    session_settle(&second, &problems);
    TEST_ASSERT_TRUE_MESSAGE(hash_of(&second.progress) == hash_of(&first.progress), it->stage->id);
    gained += second.progress.splits.count;
  }
  EXPECT(gained >= 5);
}

TEST(two_campaigns_are_played_side_by_side) {
  static campaign_t other;
  pack_t pack;
  open_game();
  // Its second room has the name of one of ours.
  EXPECT(pack_parse(
      &pack,
      quoted("{'version':1,'rooms':[{'version':1,'id':'a','grid':['....E','.S..E','#####'],"
             "'things':[{'kind':'start','at':'S'},{'kind':'exit','at':'E','to':'paper-02/s'}]},"
             "{'version':1,'id':'paper-02','grid':['...','.S.','###'],"
             "'things':[{'kind':'start','id':'s','at':'S'}]}]}"),
      &problems));
  campaign_open_pack(&other, pack);
  begin(&first, MODE_STORY, &other, "a");
  begin(&second, MODE_PRACTICE, &game.campaign, "paper-02");
  for (int tick = 0; tick < 60; tick++) {
    session_tick(&first, (input_t){.move = 1});
    session_tick(&second, (input_t){0});
    session_settle(&first, &problems);
    session_settle(&second, &problems);
  }
  TEST_ASSERT_EQUAL_STRING("paper-02", first.progress.room);
  EXPECT_INT(3, first.room.stage->columns);
  EXPECT(second.room.stage->columns > 3);
  EXPECT_INT(2, first.progress.visited.count);
  EXPECT_INT(1, second.progress.visited.count);
  session_end(&first);
  campaign_close(&other);
}

TEST(a_race_stops_at_its_goal_however_late_it_is_settled) {
  const char *text = "{'version':1,'run':[[200,1,0]],'rooms':[{'version':1,'id':'a','grid':['......"
                     "','.S...P','######'],"
                     "'things':[{'kind':'start','at':'S'},{'kind':'erratum','at':'P'}]}]}";
  int ticks = author_run_finish(quoted("%s", text)).ticks;
  EXPECT(ticks > 0);
  open_game();
  game_open_link(&game, quoted("%s", text).text);
  for (int tick = 0; tick < 200; tick++) {
    session_tick(&game.own, (input_t){.move = 1});
  }
  EXPECT_INT(SESSION_OVER, session_settle(&game.own, &problems).status);
  EXPECT_INT(ticks, game.own.attempt.finish.ticks);
  EXPECT_INT(ticks, game.own.room.replay.ticks);
}
