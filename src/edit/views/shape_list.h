// All that the workshop's page is told. base/shape.h says how to read this.

SHAPE(screen_place) { // as shares of the screen's width and height
  NUMBER(x);
  NUMBER(y);
};

// What the panels show

SHAPE(field_view) {
  TEXT(key);
  CHOICE(type, CONTROL_TYPE_NAMES);
  BOOLEAN(required);
  BOOLEAN(is_rare);
  MAYBE_JSON(value, unknown);         // as the file has it, which may be anything
  MAYBE_JSON(usual, string | number); // what no value stands for
  TEXT_LIST(choices);                 // or suggestions, if it is a name
};

SHAPE(form_view) {
  TEXT(name);
  LIST(fields, field_view);
};

SHAPE(item_view) {
  CHOICE(list, LIST_NAMES);
  NUMBER(index);
  BOOLEAN(has_place); // so it can be flipped and copied
  ONE(form, form_view);
  LIST(commands, form_view); // of a cutscene
};

SHAPE(fault_view) {
  MAYBE_JSON(problem, Problem); // which stops the room being played
  MAYBE_TEXT(advice);           // or else a text key
  MAYBE_TEXT(name);             // of the item at fault
  NUMBER(command);              // which of its commands, from 1; or 0
  TEXT(key);
  MAYBE(at, screen_place);
};

SHAPE(tag_view) { // the label of a thing that play does not show
  TEXT(kind);
  ONE(at, screen_place);
};

SHAPE(brush_view) {
  CHOICE(group, BRUSH_GROUP_NAMES);
  TEXT(name);
};

SHAPE(proof_view) {
  NUMBER(ticks); // 0 if there is no run that arrives
  NUMBER(rooms); // that the run goes through
};

SHAPE(editor_view) {
  NUMBER(revision);   // rises whenever the draft should be stored
  NUMBER(edit_count); // and whenever its rooms change
  TEXT(title);
  TEXT_LIST(rooms);
  NUMBER(room);
  PAIR(size);
  TEXT(zone);
  ONE(form, form_view);
  TEXT_LIST(cutscenes);
  CHOICE(tool, TOOL_NAMES);
  ONE(brush, brush_view);
  BOOLEAN(is_placing); // a press would place a thing or a piece of scenery
  MAYBE_PAIR(cell);    // under the pointer
  NUMBER(zoom);        // per cent
  BOOLEAN(can_undo);
  BOOLEAN(can_redo);
  BOOLEAN(is_showing);      // the solver's way is being played
  MAYBE(proof, proof_view); // once the run has been tried since the last change
  BOOLEAN(has_selection);
  MAYBE(item, item_view); // if just one is selected
  LIST(faults, fault_view);
  LIST(tags, tag_view);
};

// The results of requests

SHAPE(sprite_view) {
  TEXT(name);
  TEXT(atlas);
  CROP(crop);
};

SHAPE(named_group) {
  TEXT(name);
  TEXT_LIST(members);
};

SHAPE(catalogue) {
  TEXT_LIST(tiles);
  LIST(shelves, named_group); // of kinds
  TEXT_LIST(trimmings);
  LIST(art, sprite_view);
  LIST(shared_art, sprite_view);
  TEXT_LIST(commands);
  TEXT_LIST(mechanics);
};

SHAPE(campaign_rooms) { LIST(zones, named_group); }; // and last, the samples

SHAPE(thumbnail) { CROP(crop); }; // of the canvas

SHAPE(palette_thumbnails) { TABLE(by_brush, thumbnail); }; // such as "tile.wall" and "kind.cube"

SHAPE(room_search) {
  TEXT(room);
  TEXT(text);
  MAYBE_JSON(options, object); // for the solver's tool: how the player comes in
};

// The whole

SHAPE(answer) {
  ONE(view, editor_view);
  MAYBE_JSON(result, unknown); // of the type that requests/request_list.h gives
  MAYBE_JSON(refusal, Problem[]);
  MAYBE_TEXT(notice); // a text key
};
