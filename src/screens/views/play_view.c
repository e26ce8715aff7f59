#include "screens/views/play_view.h"

#include "session/assists/hint_line.h"
#include "session/prompt.h"
#include "session/talk.h"
#include "session/travel.h"
#include "sim/bosses/boss.h"
#include "sim/cutscene.h"

// NONE in a room where nothing can take any.
static int health_of(const room_session_t *room) {
  return room->stage->kind_traits & IS_DANGEROUS ? room_session_shown(room)->players[0].health
                                                 : NONE;
}

room_status_t room_status_of(const session_t *session) {
  const room_session_t *room = &session->room;
  const int *statistics = session->progress.statistics.values;
  int health = health_of(room);
  return MAKE(
      room_status, .id = room->stage->id, .zone = room->stage->zone,
      .number = world_find_room(&session->campaign->world, room->stage->id) + 1,
      .abilities = room->now->abilities,
      .health = health == NONE ? (health_view_t){0} : MAKE(health_view, {health, FULL_HEALTH}),
      .ticks = statistics[STATISTIC_TICKS], .deaths = statistics[STATISTIC_DEATHS],
      .teleports = statistics[STATISTIC_TELEPORTS], .has_talk = !session_has(session, SKIPS_TALK),
      .has_bench = travel_is_open(session, travel_last_bench(session)));
}

const char *music_of(const session_t *session) {
  const stage_t *stage = session->room.stage;
  const command_t *command = cutscenes_music(stage, session->room.now);
  if (command) {
    return command->name;
  }
  if (boss_holds_player(stage, session->room.now)) {
    return stage->things[boss_index(stage)].variant == BOSS_PROOFREADER ? "proofreader" : "boss";
  }
  return stage->zone;
}

hash_t room_status_fingerprint(const session_t *session, hash_t hash) {
  const room_session_t *room = &session->room;
  return HASH(hash, room->serial, room->now->abilities, health_of(room),
              (int)(intptr_t)music_of(session));
}

static dialog_view_t dialog_of(const session_t *session) {
  const room_session_t *room = &session->room;
  const command_t *line = cutscenes_command(room->stage, room->now);
  if (!line || line->kind != COMMAND_DIALOG || session_has(session, SKIPS_TALK)) {
    return (dialog_view_t){0};
  }
  return MAKE(dialog_view, .said = MAKE(line_view, line->speaker, line->line, line->literal),
              .mood = line->mood, .typed = talk_is_typed(room),
              .locked = cutscenes_lock_controls(room->stage, room->now));
}

static scene_view_t scene_of(const stage_t *stage, const room_t *now) {
  if (!cutscenes_lock_controls(stage, now)) {
    return (scene_view_t){0};
  }
  line_view_list_t list = {0};
  const command_t *options[MOST_OPTIONS];
  for (int i = 0, count = cutscenes_options(stage, now, options); i < count; i++) {
    line_view_append(&list,
                     MAKE(line_view, .line = options[i]->line, .literal = options[i]->literal));
  }
  const command_t *picture = cutscenes_picture(stage, now);
  return MAKE(scene_view, .faded = now->cutscenes.faded, .dimmed = now->cutscenes.dimmed,
              .picture = picture ? picture->name : "", .options = list);
}

static int boss_hits_left(const stage_t *stage, const room_t *now) {
  return boss_fight_is_on(stage, now) ? BOSS_HITS - room_boss(stage, now)->hits : NONE;
}

static boss_view_t boss_of(const stage_t *stage, const room_t *now) {
  int left = boss_hits_left(stage, now);
  return left == NONE ? (boss_view_t){0}
                      : MAKE(boss_view, BOSS_NAMES[stage->things[boss_index(stage)].variant],
                             {left, BOSS_HITS});
}

static notice_view_list_t notices_of(const notices_t *notices) {
  notice_view_list_t list = {0};
  for (int i = 0; i < notices->count && i < NOTICES_AT_ONCE; i++) {
    const notice_t *notice = &notices->list[i];
    notice_view_append(&list, MAKE(notice_view, notice->kind, notice->name, notice->number));
  }
  return list;
}

static caption_view_list_t captions_of(const session_t *session) {
  const captions_t *captions = &session->room.captions;
  caption_view_list_t list = {0};
  int count = session->settings->values[SETTING_CAPTIONS] ? captions->count : 0;
  for (const caption_t *caption = captions->list; caption < captions->list + count; caption++) {
    caption_view_append(&list, MAKE(caption_view, caption->name, caption->way));
  }
  return list;
}

static hint_view_t hint_of(const room_session_t *room) {
  const hint_t *hint = &room->hint;
  if (hint->phase == HINT_NONE) {
    return (hint_view_t){0};
  }
  bool is_line = hint->phase == HINT_LINE;
  hint_key_t line =
      hint_line_key(room->stage, is_line ? room->stage->things[hint->line_for].id : "");
  return MAKE(hint_view, .phase = hint->phase, .line = is_line ? line.text : NULL,
              .step = hint->shown.step, .has_more = hint_has_more(hint),
              .is_from_start = hint->is_from_start, .detour = hint->plan.detour,
              .lacks = hint->plan.lacks);
}

static const char *rewind_of(const session_t *session) {
  flow_t flow = session->room.flow;
  if (!session->is_rewinding || flow == FLOW_FORWARD) {
    return NULL;
  }
  return REWIND_NAMES[flow == FLOW_STILL ? REWIND_SPENT : REWIND_RUNNING];
}

play_view_t play_view_of(const session_t *session) {
  const room_session_t *room = &session->room;
  if (room->hint.holds_room) { // so its talk and its notices wait too
    return MAKE(play_view, .boss = boss_of(room->stage, room_session_shown(room)),
                .hint = hint_of(room));
  }
  return MAKE(play_view, .dialog = dialog_of(session), .scene = scene_of(room->stage, room->now),
              .boss = boss_of(room->stage, room->now), .prompt = prompt_of(session),
              .notices = notices_of(&session->notices), .captions = captions_of(session),
              .hint = hint_of(room), .rewind = rewind_of(session));
}

hash_t play_view_fingerprint(const session_t *session, hash_t hash) {
  const room_session_t *room = &session->room;
  return HASH(hash, (int)(intptr_t)cutscenes_command(room->stage, room->now), talk_is_typed(room),
              boss_hits_left(room->stage, room_session_shown(room)),
              (int)(intptr_t)prompt_of(session), session->notices.serial, room->captions.serial,
              (int)room->hint.phase, room->hint.holds_room, room->hint.shown.step,
              (int)(intptr_t)rewind_of(session));
}
