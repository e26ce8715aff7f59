#include "edit/describe.h"

#include "edit/lens.h"
#include "edit/overlay.h"
#include "edit/selection.h"
#include "replay/mechanics.h"

#include <stdio.h>
#include <string.h>

enum { MAX_TAGS = 48 };

#define LEAST_TAGGED_ZOOM 0.3F

static const char *const TYPE_NAMES[] = {
    [FIELD_INT] = "number", [FIELD_PERCENT] = "number", [FIELD_CELLS] = "number",
    [FIELD_BOOL] = "bool",  [FIELD_CHOICE] = "choice",  [FIELD_CHOICES] = "choices",
    [FIELD_NAME] = "name",  [FIELD_NAMES] = "json",     [FIELD_TEXT] = "text",
    [FIELD_POINT] = "json", [FIELD_PATH] = "json"};

static void append(cJSON *list, const char *text) {
  cJSON_AddItemToArray(list, cJSON_CreateString(text));
}

static cJSON *list_of(const char *const *names) {
  cJSON *list = cJSON_CreateArray();
  for (; *names; names++) {
    append(list, *names);
  }
  return list;
}

static void suggest_entrances(cJSON *list, const editor_t *editor) {
  EACH_IN (room, editor_rooms(editor)) {
    EACH_ITEM (thing, room.item, LIST_THINGS) {
      char way[2 * NAME_SIZE];
      snprintf(way, sizeof way, "%.63s/%.63s", text_in(room.item, "id"), thing_id(thing.item));
      if (room.index != editor->room && (thing_traits(thing.item) & IS_ENTRANCE)) {
        append(list, way);
      }
    }
  }
}

static void suggest(cJSON *json, const editor_t *editor, const form_t *form, const char *key) {
  cJSON *list = list_in(json, "choices");
  if (strcmp(key, "zone") == 0) {
    put_text(json, "type", TYPE_NAMES[FIELD_CHOICE]);
    for (int i = 0; i < editor->game->world.zone_count; i++) {
      append(list, editor->game->world.zones[i].id);
    }
  } else if (strcmp(key, "to") == 0 && strcmp(form->name, KIND_NAMES[KIND_EXIT]) == 0) {
    suggest_entrances(list, editor);
  } else if (strcmp(key, "cutscene") == 0) {
    EACH_ITEM (cutscene, editor_room(editor), LIST_CUTSCENES) {
      append(list, text_in(cutscene.item, "id"));
    }
  } else if (strcmp(key, "ink") == 0) {
    put_text(json, "type", TYPE_NAMES[FIELD_CHOICE]);
    for (const sheet_t *sheet = editor->art.sheets; sheet < editor->art.sheets + SHEET_COUNT;
         sheet++) {
      for (int i = 0; i < sheet->ink_count; i++) {
        append(list, sheet->inks[i].name);
      }
    }
  }
}

// Only a workbook's round trip has a use for some keys, and a piece of scenery is of one sort.
static bool is_worth_showing(const form_t *form, const field_t *field, const cJSON *object) {
  static const char *const OF_SCENERY[] = {"art", "digits", "ribbon", "cord", "number", "size"};
  bool is_rare =
      strcmp(field->key, "next") == 0 ||
      (strcmp(form->name, LIST_NAMES[LIST_SCENERY]) == 0 &&
       names_have((names_t){(const char **)OF_SCENERY, COUNT_OF(OF_SCENERY)}, field->key));
  return !is_rare || cJSON_HasObjectItem(object, field->key);
}

static cJSON *describe_form(const editor_t *editor, form_t form, const cJSON *object) {
  cJSON *json = cJSON_CreateObject();
  put_text(json, "name", form.name);
  cJSON *fields = list_in(json, "fields");
  for (int i = 0; i < form.count; i++) {
    const field_t *field = form.fields[i];
    if (!is_worth_showing(&form, field, object)) {
      continue;
    }
    cJSON *row = json_append_object(fields);
    put_text(row, "key", field->key);
    put_text(row, "type", TYPE_NAMES[field->type]);
    put_value(row, "required", cJSON_CreateBool(field->required));
    put_value(row, "value", cJSON_Duplicate(cJSON_GetObjectItem(object, field->key), true));
    put_value(row, "usual", field_default(&form, field));
    if (field->choices) {
      put_value(row, "choices", list_of(field->choices));
    } else if (field->type == FIELD_NAME) {
      suggest(row, editor, &form, field->key);
    }
  }
  return json;
}

static void add_selection(cJSON *view, const editor_t *editor) {
  cJSON_AddBoolToObject(view, "hasSelection", editor->selection.cells.w || selection_count(editor));
  found_t only = selection_only(editor);
  if (!only.item) {
    return;
  }
  cJSON *item = describe_form(editor, form_of_item(only.list, only.item), only.item);
  put_value(view, "item", item);
  put_text(item, "list", LIST_NAMES[only.list]);
  cJSON_AddNumberToObject(item, "index", only.index);
  if (only.list == LIST_CUTSCENES) {
    cJSON *commands = list_in(item, "commands");
    EACH_IN (command, cJSON_GetObjectItem(only.item, "commands")) {
      cJSON_AddItemToArray(commands,
                           describe_form(editor, form_of_command(command.item), command.item));
    }
  }
}

// As shares of the screen; NULL if it is off the desk.
static cJSON *place_on_screen(const editor_t *editor, rect_t box) {
  transform_t view = lens_transform(editor);
  point_t at = transform_apply(&view, point_of((vec_t){box.x, box.y}));
  area_t desk = editor->desk;
  bool shows =
      box.w && at.x >= desk.left && at.x < desk.right && at.y >= desk.top && at.y < desk.bottom;
  return shows ? cJSON_CreateFloatArray((float[]){at.x / editor->screen.x, at.y / editor->screen.y},
                                        2)
               : NULL;
}

static void add_faults(cJSON *view, const editor_t *editor) {
  cJSON *list = list_in(view, "faults");
  for (const fault_t *fault = editor->faults; fault < editor->faults + editor->fault_count;
       fault++) {
    cJSON *json = json_append_object(list);
    put_text(json, "text", fault->text);
    cJSON_AddBoolToObject(json, "isAdvice", fault->is_advice);
    put_value(json, "at", place_on_screen(editor, fault->box));
    if (fault->list != NONE) {
      const cJSON *item = draft_item(editor_room(editor), fault->list, fault->index);
      put_text(json, "name", form_of_item(fault->list, item).name);
    }
  }
}

static void add_tags(cJSON *view, const editor_t *editor) {
  const cJSON *room = editor_room(editor);
  cJSON *tags = list_in(view, "tags");
  int count = editor->eye.zoom < LEAST_TAGGED_ZOOM ? MAX_TAGS : 0;
  EACH_ITEM (thing, room, LIST_THINGS) {
    int kind = count < MAX_TAGS ? thing_kind(thing.item) : NONE;
    cJSON *at = kind_is_unseen(kind) ? place_on_screen(editor, thing_box(room, thing.item)) : NULL;
    if (at) {
      cJSON *tag = json_append_object(tags);
      put_text(tag, "kind", KIND_NAMES[kind]);
      put_value(tag, "at", at);
      count++;
    }
  }
}

static cJSON *ids_of(const cJSON *list) {
  cJSON *ids = cJSON_CreateArray();
  EACH_IN (each, list) {
    append(ids, text_in(each.item, "id"));
  }
  return ids;
}

cJSON *describe_view(const editor_t *editor) {
  cJSON *room = editor_room(editor);
  vec_t size = grid_of(room).size;
  vec_t cell = cell_of(editor->pointer);
  transform_t lens = lens_transform(editor);
  cJSON *view = cJSON_CreateObject();
  cJSON_AddNumberToObject(view, "revision", editor->revision);
  cJSON_AddNumberToObject(view, "edition", editor->edition);
  put_text(view, "title", text_in(editor->pack, "title"));
  put_value(view, "rooms", ids_of(editor_rooms(editor)));
  cJSON_AddNumberToObject(view, "room", editor->room);
  put_value(view, "size", cJSON_CreateIntArray((int[]){size.x, size.y}, 2));
  put_text(view, "zone", editor->art.sheets[SHEET_ZONE].name);
  put_value(view, "form", describe_form(editor, form_of_room(), room));
  put_value(view, "cutscenes", ids_of(draft_list(room, LIST_CUTSCENES)));
  put_text(view, "tool", TOOL_NAMES[editor->tool]);
  put_value(view, "brush",
            cJSON_CreateStringArray(
                (const char *[]){BRUSH_GROUP_NAMES[editor->brush.group], editor->brush.name}, 2));
  put_value(view, "cell",
            editor->has_pointer ? cJSON_CreateIntArray((int[]){cell.x, cell.y}, 2) : NULL);
  cJSON_AddNumberToObject(view, "zoom", roundf(100 * lens.a / camera_scale(editor->screen)));
  cJSON_AddBoolToObject(view, "canUndo", editor->history.done > 0);
  cJSON_AddBoolToObject(view, "canRedo", editor->history.done < editor->history.count);
  cJSON_AddBoolToObject(view, "isShowing",
                        editor->playtest.running && editor->playtest.script.count);
  if (editor->proven_ticks != NONE) {
    cJSON_AddNumberToObject(view, "proven", (double)editor->proven_ticks / TICKS_PER_SECOND);
  }
  add_selection(view, editor);
  add_faults(view, editor);
  add_tags(view, editor);
  return view;
}

static void add_sprites(cJSON *list, const sheet_t *sheet) {
  point_t size = point_of(sheet->size);
  for (const sprite_t *sprite = sheet->sprites; sprite < sheet->sprites + sheet->sprite_count;
       sprite++) {
    if (strcmp(sprite->name, "flat") == 0) {
      continue;
    }
    area_t part = sprite->texture;
    cJSON *json = json_append_object(list);
    put_text(json, "name", sprite->name);
    put_text(json, "sheet", sheet->name);
    put_value(json, "crop",
              cJSON_CreateFloatArray((float[]){part.left * size.x, part.top * size.y,
                                               (part.right - part.left) * size.x,
                                               (part.bottom - part.top) * size.y},
                                     4));
  }
}

cJSON *describe_catalogue(const editor_t *editor) {
  cJSON *json = cJSON_CreateObject();
  for (tile_t tile = 0; tile < TILE_COUNT; tile++) {
    if (tile_of_symbol(TILES[tile].symbol) == tile) {
      append(list_in(json, "tiles"), TILES[tile].name);
    }
  }
  put_value(json, "kinds", list_of(KIND_NAMES));
  put_value(json, "trimmings", list_of(TRIMMING_NAMES));
  add_sprites(list_in(json, "art"), &editor->art.sheets[SHEET_ZONE]);
  add_sprites(list_in(json, "sharedArt"), &editor->art.sheets[SHEET_PLAY]);
  for (const command_form_t *form = COMMAND_FORMS; form->fields; form++) {
    append(list_in(json, "commands"), form->fields[0].key);
  }
  put_value(json, "mechanics", list_of(MECHANIC_NAMES));
  return json;
}

cJSON *describe_campaign(const editor_t *editor) {
  const world_t *world = &editor->game->world;
  cJSON *zones = cJSON_CreateObject();
  for (const zone_t *zone = world->zones; zone < world->zones + world->zone_count; zone++) {
    put_value(zones, zone->id, json_of_names(zone->rooms));
  }
  put_value(zones, "samples", json_of_names(world->samples));
  return zones;
}
