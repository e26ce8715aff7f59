// The rooms that a session plays in: a folder with a world and achievements, or a pack that came as
// text. A pack has an empty world, and so no map, achievements or trials.
#pragma once

#include "progress/achievements.h"
#include "replay/known_run.h"
#include "session/pack.h"
#include "world/world_graph.h"

// The part of a pack's run that is in one room.
typedef struct {
  hash_t stage;
  known_run_t run;
} authors_stay_t;

typedef struct {
  const char *folder; // NULL for a pack
  world_t world;
  achievements_t achievements;
  world_graph_t graph;       // read a room at a time
  problems_t graph_problems; // why it could not be read to its end
  pack_t pack;
  authors_stay_t *stays; // in order, if the pack's run solves it
  int stay_count;
} campaign_t;

// Close the campaign whether or not this succeeds. It must not be moved while it is open.
bool campaign_open(campaign_t *campaign, const char *folder, problems_t *problems);
// Takes over `pack`.
void campaign_open_pack(campaign_t *campaign, pack_t pack);
void campaign_close(campaign_t *campaign);

// Where a new game begins.
const char *campaign_first_room(const campaign_t *campaign);
bool campaign_has_stage(const campaign_t *campaign, const char *id);
stage_t *campaign_load_stage(const campaign_t *campaign, const char *id, problems_t *problems);
// Of a room that has been loaded before. It lasts as long as the arena and the campaign.
const char *campaign_stage_text(const campaign_t *campaign, const char *id, arena_t *arena);

// Reads one more room of the graph, for idle moments.
void campaign_read_ahead(campaign_t *campaign);
// Reads all the rest. False if there are `graph_problems`.
bool campaign_read_graph(campaign_t *campaign);
