#include "session/assists/hint_choice.h"

#include "session/assists/guide.h"

#include <string.h>

// As the player would find the room now; failing that, as the run was proved.
static bool rehearse(session_t *session, const script_t *script, bool as_proved) {
  room_session_t *room = &session->room;
  room_start_t start = conditions_resolve(&script->conditions, room->stage);
  if (!as_proved) {
    start.abilities = room->now->abilities;
    start.flags = room->now->flags;
  }
  return hint_rehearse(&room->hint, &room->ghost, room->stage, script, start);
}

// A room that has been solved may need its other run between the same two places.
static void rehearse_edge(session_t *session, int edge, tokens_t held) {
  const world_graph_t *world_graph = &session->campaign->graph;
  const script_t *script = world_graph_script(world_graph, edge);
  if (rehearse(session, script, false)) {
    return;
  }
  EACH_LINK (link, world_graph->graph.out, world_graph->graph.edges[edge].from) {
    const script_t *other = world_graph_script(world_graph, *link);
    if (strcmp(other->to, script->to) == 0 &&
        tokens_cover(held, world_graph->graph.edges[*link].needs) &&
        rehearse(session, other, false)) {
      return;
    }
  }
  rehearse(session, script, true);
}

static void choose_in_world(session_t *session, const world_graph_room_t *place) {
  const progress_t *progress = &session->progress;
  hint_t *hint = &session->room.hint;
  int entrance = stage_find_entrance(place->stage, progress->entrance);
  entrance = entrance == NONE ? stage_find_entrance(place->stage, NULL) : entrance;
  tokens_t held =
      world_graph_tokens(&session->campaign->graph, session->room.now->abilities, progress->flags);
  advice_t advice =
      guide_advise(&session->campaign->graph, progress, place->nodes.first + entrance, held);
  int rested_at = place->nodes.first + session->room.now->players[0].checkpoint;
  if (advice.edge != NONE && advice.detour &&
      session->campaign->graph.graph.edges[advice.edge].to == rested_at) {
    advice =
        guide_advise(&session->campaign->graph, progress, rested_at, held); // on from the bench
  }
  hint->lacks = advice.lacks;
  hint->detour = advice.detour;
  if (advice.edge != NONE) {
    rehearse_edge(session, advice.edge, held);
  }
}

static void choose_in_sample(session_t *session) {
  solution_t solution;
  if (solution_load(
          &solution,
          asset_path(session->campaign->folder, "solutions/", session->progress.room).text,
          &(problems_t){0})) {
    if (solution.script_count && !rehearse(session, solution.scripts, false)) {
      rehearse(session, solution.scripts, true);
    }
    solution_free(&solution);
  }
}

static void choose_hint(session_t *session) {
  room_session_t *room = &session->room;
  campaign_t *campaign = session->campaign;
  ghost_end(&room->ghost);
  room->hint = (hint_t){.asked = true, .abilities = room->now->abilities};
  int place = world_find_room(&campaign->world, session->progress.room);
  if (session->mode == MODE_TRIAL) {
    rehearse(session, session->trial.course.script, true);
  } else if (place != NONE && campaign_read_graph(campaign)) {
    choose_in_world(session, &campaign->graph.rooms[place]);
  } else if (campaign->folder) {
    choose_in_sample(session);
  }
}

static void put_hint_away(session_t *session) {
  ghost_end(&session->room.ghost);
  session->room.hint = (hint_t){0};
  if (session->mode == MODE_TRIAL) {
    trial_raise_rival(&session->trial, session->records, &session->room);
  }
}

// Once from each checkpoint: a player who asks again may have missed something before it.
static void take_up_from_checkpoint(room_session_t *room) {
  int checkpoint = room->now->players[0].checkpoint;
  if (room->stage->things[checkpoint].kind == KIND_CHECKPOINT && checkpoint != room->hinted_from) {
    hint_skip_to(&room->hint, &room->ghost, room->stage, checkpoint);
    room->hinted_from = checkpoint;
  }
}

void hint_ask(session_t *session) {
  room_session_t *room = &session->room;
  if (room->now->exit != NONE) {
    return;
  }
  offers_note_known(&session->offers, OFFER_HINT);
  bool first = !room->hint.asked;
  if (first) {
    choose_hint(session);
    take_up_from_checkpoint(room);
  }
  if (!hint_show_next(&room->hint, &room->ghost, room->stage) && !first) {
    put_hint_away(session);
  }
}

void hint_follow(session_t *session, input_t input) {
  room_session_t *room = &session->room;
  if (room->hint.asked && (room->now->abilities & ~room->hint.abilities)) {
    put_hint_away(session); // a new ability calls for another run
  } else if (room->hint.step) {
    room->hint.leads = room->hint.leads && !input.move && !input.buttons && !session->is_rewinding;
    hint_step(&room->hint, &room->ghost, room->stage);
  }
}
