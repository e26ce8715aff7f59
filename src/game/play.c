// A tick of the campaign: the room's own, and then all that follows from it outside the room.

#include "game/assists.h"
#include "game/map.h"
#include "game/shared.h"
#include "game/speedrun.h"
#include "game/talk.h"
#include "sim/cutscene.h"

enum { ACHIEVEMENT_INTERVAL = 30 }; // ticks between looks at the statistics

static bool leads_on(const game_t *game, const thing_t *exit) {
  return exit->to_room && (!game->draft.text || names_have(game->pack.ids, exit->to_room));
}

// The progress moves on at once; the picture follows when the room has been covered.
static void take_exit(game_t *game, const thing_t *exit) {
  if (leads_on(game, exit)) {
    progress_move(&game->progress, exit->to_room, exit->to_entrance);
  } else {
    progress_move(&game->progress, game->visit.stage->id, exit->id);
  }
}

// After a rewind, what is found again is not news.
static void announce(game_t *game, const event_t *event, bool is_news) {
  progress_t *progress = &game->progress;
  const thing_t *thing = event->who < 0 ? NULL : &game->visit.stage->things[event->who];
  if (is_news && event->kind == EVENT_PICKED_UP && game->saving != SAVING_NEVER &&
      game_finish_reading(game)) {
    notices_add(&game->notices, NOTICE_ABILITY, ABILITY_NAMES[event->value],
                map_count_opened(&game->world_graph, progress));
  } else if (is_news && event->kind == EVENT_COLLECTED && thing && thing->flag_name) {
    bool is_lamp = thing->kind == KIND_LAMP;
    notices_add(&game->notices, is_lamp ? NOTICE_LAMP : NOTICE_ERRATUM, thing->flag_name,
                progress_count_flags(progress, is_lamp ? LAMP_FLAG : ERRATUM_FLAG));
  } else if (event->kind == EVENT_RESTED) {
    if (!names_have(progress->benches, progress->room)) {
      notices_add(&game->notices, NOTICE_BENCH, progress->room, progress->benches.count + 1);
    }
    progress_rest(progress);
  }
}

static bool award_achievements(game_t *game) {
  bool awarded = false;
  for (int i = 0; i < game->achievements.count && game->saving != SAVING_NEVER; i++) {
    const achievement_t *achievement = &game->achievements.list[i];
    if (achievement_measure(achievement, &game->progress, &game->visit) >= achievement->goal &&
        !progress_has_flag(&game->progress, ACHIEVEMENT_FLAG, achievement->id)) {
      progress_set_flag(&game->progress, ACHIEVEMENT_FLAG, achievement->id);
      notices_add(&game->notices, NOTICE_ACHIEVEMENT, achievement->id,
                  progress_count_flags(&game->progress, ACHIEVEMENT_FLAG));
      awarded = true;
    }
  }
  return awarded;
}

static bool has_rested(const events_t *events) {
  bool rested = false;
  for (int i = 0; i < events->count; i++) {
    rested = rested || events->list[i].kind == EVENT_RESTED;
  }
  return rested;
}

// True if there is something new to save.
static bool take_in_tick(game_t *game) {
  const visit_t *visit = &game->visit;
  const room_t *now = visit->now;
  const room_t *before = visit->before;
  const command_t *command = cutscenes_command(visit->stage, now);
  bool ended = command && command->kind == COMMAND_END;
  bool left = now->exit != before->exit;
  bool changed = left || ended || now->abilities != before->abilities ||
                 now->flags != before->flags || now->checkpoint != before->checkpoint ||
                 has_rested(&visit->events);
  int abilities = game->progress.abilities;
  int flag_count = game->progress.flags.count;
  if (changed) {
    progress_absorb(&game->progress, visit->stage, now);
    bool is_news = game->progress.abilities != abilities || game->progress.flags.count > flag_count;
    for (int i = 0; i < visit->events.count; i++) {
      announce(game, &visit->events.list[i], is_news);
    }
  }
  if (left) {
    take_exit(game, &visit->stage->things[now->exit]);
  } else if (ended) {
    progress_set_flag(&game->progress, ENDING_FLAG, command->name);
    game->screen = SCREEN_END;
    game_finish_reading(game); // for the totals under the credits
  }
  speedrun_split(game, abilities, flag_count);
  return ((changed || now->tick % ACHIEVEMENT_INTERVAL == 0) && award_achievements(game)) ||
         changed;
}

void game_step_room(game_t *game, input_t input) {
  visit_t *visit = &game->visit;
  visit_step(visit, game_assist_input(game, input));
  statistics_count(&game->progress.statistics, visit);
  if (game->settings.values[SETTING_CAPTIONS]) {
    captions_step(&visit->captions, visit->stage, visit->now, &visit->events);
  }
}

static void play(game_t *game, input_t input) {
  visit_t *visit = &game->visit;
  if (game_is_practice(game) && visit->now->cutscenes.count) {
    input.buttons |= INPUT_SKIP;
  }
  game_step_room(game, input);
  game_follow_assists(game, input);
  notices_step(&game->notices);
  bool has_new_talk = talk_follow(game, input);
  if (take_in_tick(game) || has_new_talk) {
    game_save(game);
  }
  if (visit->now->exit != NONE && ++game->leaving >= ROOM_CHANGE_TICKS) {
    if (leads_on(game, &visit->stage->things[visit->now->exit])) {
      game_enter_room(game);
    } else {
      game->screen = SCREEN_END;
    }
  }
}

void game_tick(game_t *game, input_t input) {
  if (game->screen == SCREEN_TITLE) {
    visit_step(&game->visit, (input_t){0});
  } else if (game->screen == SCREEN_REPLAY) {
    theatre_tick(game);
  } else if (game->screen == SCREEN_PLAY && game->speedrun.trial.course) {
    trial_tick(game, input);
  } else if (game->screen == SCREEN_PLAY) {
    if (!game_rewind(game)) {
      play(game, input);
    }
    shared_follow(game, input);
  }
}

bool game_hurry_line(game_t *game) {
  const command_t *command = cutscenes_command(game->visit.stage, game->visit.now);
  bool typing = command && command->kind == COMMAND_DIALOG && command != game->hurried &&
                game->visit.now->cutscenes.elapsed < TYPING_TICKS;
  game->hurried = typing ? command : game->hurried;
  return typing;
}
