// Every request that the workshop's page can make. This is read twice: by requests.c, and for the
// TypeScript by tools/bridge-types.c.
//
//   REQUEST(name, traits, function, its arguments...)
//   TEXT_QUERY(name, traits, function, its arguments...)   gives a text to be freed, or NULL
//   QUERY(name, traits, shape, function, its arguments...) gives one of views/shape_list.h
//
// requests.c has the traits. EDITOR is C's own argument, and the page gives the rest by their keys.
// A MAYBE_ that it leaves out is false, NULL or NONE. A PLACE is given as shares of the screen's
// width and height, and arrives in the screen's pixels.

// The camera

REQUEST("view", ONLY_LOOKS, NOTHING_MORE, EDITOR);
REQUEST("viewport", ONLY_LOOKS, request_viewport, EDITOR, PLACE_IN("left", "top"),
        PLACE_IN("right", "bottom"));
REQUEST("reframe", ONLY_LOOKS, request_reframe, EDITOR, PLACE_IN("left", "top"),
        PLACE_IN("right", "bottom"), BOOLEAN_IN("showsSelection"));
REQUEST("fit", ONLY_LOOKS, request_fit, EDITOR);
REQUEST("pan", ONLY_LOOKS, request_pan, EDITOR, PLACE_IN("x", "y"));
REQUEST("zoom", ONLY_LOOKS, request_zoom, EDITOR, NUMBER_IN("by"), MAYBE_PLACE_IN("x", "y"));

// The pointer and the tool in hand

REQUEST("point", ONLY_LOOKS, request_point, EDITOR, PLACE_IN("x", "y"));
REQUEST("leave", ONLY_LOOKS, request_leave, EDITOR);
REQUEST("press", PLAIN, request_press, EDITOR, PLACE_IN("x", "y"), MAYBE_BOOLEAN_IN("secondary"),
        MAYBE_BOOLEAN_IN("shift"), MAYBE_BOOLEAN_IN("alt"), MAYBE_BOOLEAN_IN("finger"));
REQUEST("release", DURING_PLAY, NOTHING_MORE, EDITOR);
REQUEST("cancel", DURING_DRAG, request_cancel, EDITOR);
REQUEST("tool", PLAIN, request_tool, EDITOR, CHOICE_IN("name", TOOL_NAMES));
REQUEST("brush", PLAIN, tools_take_brush, EDITOR, CHOICE_IN("group", BRUSH_GROUP_NAMES),
        TEXT_IN("name"));

// The selection

REQUEST("select", PLAIN, selection_choose, EDITOR, CHOICE_IN("list", LIST_NAMES),
        INTEGER_IN("index"));
REQUEST("select-all", PLAIN, request_select_all, EDITOR);
REQUEST("select-faulty", PLAIN, faults_select_all, EDITOR);
REQUEST("go-to-fault", PLAIN, faults_go_to, EDITOR, INTEGER_IN("index"));
REQUEST("delete", EDITS, selection_delete, EDITOR);
REQUEST("flip", EDITS, selection_flip, EDITOR, BOOLEAN_IN("across"));
REQUEST("nudge", EDITS, request_nudge, EDITOR, INTEGER_IN("x"), INTEGER_IN("y"),
        BOOLEAN_IN("fine"));
TEXT_QUERY("copy", PLAIN, request_copy, EDITOR);
REQUEST("paste", EDITS, request_paste, EDITOR, TEXT_IN("text"));
REQUEST("undo", PLAIN, editor_undo, EDITOR);
REQUEST("redo", PLAIN, editor_redo, EDITOR);

// The room

REQUEST("set", TYPES, request_set, EDITOR, MAYBE_BOOLEAN_IN("ofRoom"), MAYBE_INTEGER_IN("step"),
        TEXT_IN("key"), TEXT_IN("typed"), BOOLEAN_IN("typing"));
REQUEST("resize", EDITS, request_resize, EDITOR, MAYBE_TEXT_IN("columns"), MAYBE_TEXT_IN("rows"));
REQUEST("grow", EDITS, request_grow, EDITOR, CHOICE_IN("side", DIR_NAMES), INTEGER_IN("by"));
REQUEST("add-cutscene", EDITS, request_add_cutscene, EDITOR);
REQUEST("add-command", EDITS, request_add_command, EDITOR, TEXT_IN("name"));
REQUEST("shuffle-command", EDITS, request_shuffle_command, EDITOR, INTEGER_IN("step"),
        INTEGER_IN("by"));

// The pack

REQUEST("title", TYPES, request_title, EDITOR, TEXT_IN("typed"), BOOLEAN_IN("typing"));
REQUEST("open", PLAIN, request_open, EDITOR, MAYBE_TEXT_IN("name"), MAYBE_TEXT_IN("text"),
        MAYBE_TEXT_IN("campaign"));
REQUEST("join", EDITS, request_join, EDITOR, MAYBE_TEXT_IN("name"), MAYBE_TEXT_IN("text"),
        MAYBE_TEXT_IN("campaign"));
REQUEST("switch-room", PLAIN, editor_switch_room, EDITOR, INTEGER_IN("room"));
REQUEST("shuffle-room", EDITS, request_shuffle_room, EDITOR, INTEGER_IN("by"));
TEXT_QUERY("write-pack", ONLY_LOOKS, request_write_pack, EDITOR);
TEXT_QUERY("write-draft", ONLY_LOOKS, request_write_draft, EDITOR);
TEXT_QUERY("write-room", PLAIN, request_write_room, EDITOR);
TEXT_QUERY("publish", PLAIN, request_publish, EDITOR);

// Playing and solving

REQUEST("play", PLAIN, request_play, EDITOR, BOOLEAN_IN("fromStart"));
REQUEST("stop", PLAIN, playtest_end, EDITOR);
REQUEST("finish", PLAIN, NOTHING_MORE, EDITOR); // any drag or playtest
QUERY("next-search", PLAIN, room_search, request_next_search, EDITOR, TEXT_LIST_IN("replays"),
      BOOLEAN_IN("ofPack"));
REQUEST("show", PLAIN, request_show, EDITOR, TEXT_LIST_IN("replays"), BOOLEAN_IN("ofPack"),
        BOOLEAN_IN("counts"));
REQUEST("prove", ONLY_LOOKS, editor_proven_ticks, EDITOR);

// The palette and the library

QUERY("catalogue", ONLY_LOOKS, catalogue, catalogue_of, EDITOR);
QUERY("campaign", ONLY_LOOKS, campaign_rooms, campaign_rooms_of, EDITOR);
QUERY("thumbnail", ONLY_LOOKS, thumbnail, thumbnail_of_room, EDITOR);
QUERY("palette", ONLY_LOOKS, palette_thumbnails, thumbnails_of_palette, EDITOR);
REQUEST("put-away", ONLY_LOOKS, thumbnails_put_away, EDITOR); // after either of those
