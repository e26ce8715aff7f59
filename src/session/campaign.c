#include "session/campaign.h"

#include <stdlib.h>

bool campaign_open(campaign_t *campaign, const char *folder, problems_t *problems) {
  *campaign = (campaign_t){folder};
  bool is_valid = world_load(&campaign->world, asset_path(folder, "", "world").text, problems) &&
                  achievements_load(&campaign->achievements,
                                    asset_path(folder, "", "achievements").text, problems);
  if (!is_valid) {
    campaign_close(campaign);
    return false;
  }
  world_graph_start(&campaign->graph, &campaign->world);
  return true;
}

void campaign_open_pack(campaign_t *campaign, pack_t pack) {
  *campaign = (campaign_t){.pack = pack};
}

void campaign_close(campaign_t *campaign) {
  world_graph_free(&campaign->graph);
  achievements_free(&campaign->achievements);
  world_free(&campaign->world);
  pack_free(&campaign->pack);
  for (int i = 0; i < campaign->stay_count; i++) {
    known_run_free(&campaign->stays[i].run);
  }
  free(campaign->stays);
  *campaign = (campaign_t){0};
}

const char *campaign_first_room(const campaign_t *campaign) {
  return campaign->folder ? campaign->world.start : campaign->pack.ids.names[0];
}

bool campaign_has_stage(const campaign_t *campaign, const char *id) {
  return world_has_stage(&campaign->world, id) || names_have(campaign->pack.ids, id);
}

stage_t *campaign_load_stage(const campaign_t *campaign, const char *id, problems_t *problems) {
  return campaign->folder ? stage_load(asset_path(campaign->folder, "stages/", id).text, problems)
                          : stage_parse(pack_room(&campaign->pack, id), problems);
}

const char *campaign_stage_text(const campaign_t *campaign, const char *id, arena_t *arena) {
  if (!campaign->folder) {
    return pack_room(&campaign->pack, id).text;
  }
  source_t source;
  asset_path_t path = asset_path(campaign->folder, "stages/", id);
  return source_read(&source, path.text, arena, &(problems_t){0}) ? source.text : "";
}

static bool has_more_to_read(const campaign_t *campaign) {
  return campaign->graph.loaded < campaign->world.room_count && !campaign->graph_problems.count;
}

void campaign_read_ahead(campaign_t *campaign) {
  if (has_more_to_read(campaign)) {
    world_graph_load_next(&campaign->graph, campaign->folder, &campaign->graph_problems);
  }
}

bool campaign_read_graph(campaign_t *campaign) {
  while (has_more_to_read(campaign)) {
    campaign_read_ahead(campaign);
  }
  return !campaign->graph_problems.count;
}
