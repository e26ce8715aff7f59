#include "workbook/plan.h"

enum { LAYER_COUNT = 7, BACKDROP_LAYER = 3, OBJECT_LAYER = 4, SIGN_LAYER = 6, ANY_MATERIAL = -1 };

static void add_pair(cJSON *json, const char *key, int x, int y) {
  cJSON *pair = cJSON_AddObjectToObject(json, key);
  cJSON_AddNumberToObject(pair, "x", x);
  cJSON_AddNumberToObject(pair, "y", y);
}

static cJSON *tile_of(const char *key, int number, rect_t box) {
  cJSON *tile = cJSON_CreateObject();
  cJSON_AddNumberToObject(tile, key, number);
  add_pair(tile, "position", box.x, box.y);
  add_pair(tile, "size", box.w, box.h);
  return tile;
}

static void add_patches(cJSON *json, const char *list_key, const char *number_key,
                        patches_t patches) {
  cJSON *list = cJSON_AddArrayToObject(json, list_key);
  for (int i = 0; i < patches.count; i++) {
    cJSON_AddItemToArray(list, tile_of(number_key, patches.list[i].number, patches.list[i].box));
  }
}

static void add_edges(cJSON *list, const edge_t *edges, int count, const int *numbers) {
  for (const edge_t *edge = edges; edge < edges + count; edge++) {
    cJSON *tile = tile_of("type", numbers ? numbers[edge->tile] : ANY_MATERIAL, edge->box);
    cJSON_AddNumberToObject(tile, "facing", edge->facing);
    cJSON_AddItemToArray(list, tile);
  }
}

static cJSON *json_of_event(const plan_t *plan, const plan_event_t *event) {
  cJSON *json = tile_of("type", event->type, event->box);
  cJSON *affect = cJSON_AddArrayToObject(json, "affect");
  for (int i = 0; i < event->affect_count; i++) {
    cJSON_AddItemToArray(affect, cJSON_CreateString(plan->events[event->affects[i]].id));
  }
  if (event->type == CLASSIC_WIRE) {
    cJSON_AddNumberToObject(json, "predir", event->predir);
    cJSON_AddNumberToObject(json, "nxtdir", event->nxtdir);
  }
  if (event->next) {
    cJSON_AddStringToObject(json, "toUrl", event->next);
  }
  if (event->kind) {
    cJSON_AddStringToObject(json, "kind", event->kind);
  }
  return json;
}

cJSON *plan_compile(const plan_t *plan) {
  const stage_t *terrain = plan->terrain;
  const patches_t layered[LAYER_COUNT] = {[BACKDROP_LAYER] = plan->backdrop,
                                          [OBJECT_LAYER] = plan->objects,
                                          [SIGN_LAYER] = plan->signs};
  cJSON *root = cJSON_CreateObject();
  cJSON *layers = cJSON_AddArrayToObject(root, "layers");
  for (int i = 0; i < LAYER_COUNT; i++) {
    cJSON *layer = json_append_object(layers);
    add_patches(layer, "tiles", "type", layered[i]);
    cJSON_AddNumberToObject(layer, "opacity", 1);
  }
  cJSON *blocks = cJSON_AddArrayToObject(root, "blocks");
  for (const strip_t *strip = terrain->strips; strip < terrain->strips + terrain->strip_count;
       strip++) {
    cJSON_AddItemToArray(blocks, tile_of("type", plan->numbers[strip->tile], strip->box));
  }
  add_edges(cJSON_AddArrayToObject(root, "edges"), terrain->edges, terrain->edge_count,
            plan->numbers);
  add_edges(cJSON_AddArrayToObject(root, "super_edges"), terrain->faces, terrain->face_count, NULL);
  cJSON *events = cJSON_AddObjectToObject(root, "events");
  for (const plan_event_t *event = plan->events; event < plan->events + plan->event_count;
       event++) {
    cJSON_AddItemToObject(events, event->id, json_of_event(plan, event));
  }
  add_patches(root, "drama_events", "id", plan->dramas);
  return root;
}

cJSON *plan_count(const plan_t *plan) {
  const stage_t *terrain = plan->terrain;
  int solid = 0;
  EACH_CELL (cell, terrain->bounds) {
    solid += (stage_traits(terrain, cell) & STOPS_BODIES) != 0;
  }
  cJSON *counts = cJSON_CreateObject();
  cJSON_AddNumberToObject(counts, "solid_cells", solid);
  cJSON_AddNumberToObject(counts, "blocks", terrain->strip_count);
  cJSON_AddNumberToObject(counts, "edges", terrain->edge_count);
  cJSON_AddNumberToObject(counts, "super_edges", terrain->face_count);
  cJSON_AddNumberToObject(counts, "events", plan->event_count);
  cJSON_AddNumberToObject(counts, "drama_events", plan->dramas.count);
  return counts;
}
