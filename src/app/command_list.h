// Every command that the page can give: its name, the function that carries it out, and that
// function's arguments. GAME and CONTROLS are C's own, and the page gives the rest, each with its
// place and its name. This is read twice: by commands.c, and for the TypeScript by
// tools/bridge-types.c.

COMMAND("new-game", game_new, GAME);
COMMAND("continue", game_continue, GAME);
COMMAND("practise", game_practise, GAME, TEXT_AT(0, room));
COMMAND("open-link", game_open_link, GAME, TEXT_AT(0, pack));
COMMAND("refuse-link", game_refuse_link, GAME, TEXT_AT(0, code));
COMMAND("open-stage", open_stage, GAME, TEXT_AT(0, name), TEXT_AT(1, json));
COMMAND("title", game_show_title, GAME);

COMMAND("pause", devices_pause, CONTROLS, GAME);
COMMAND("resume", game_resume, GAME);
COMMAND("restart", game_restart_room, GAME);
COMMAND("hint", game_ask_hint, GAME);
COMMAND("searched", game_take_solution, GAME, INTEGER_AT(0, ticket), TEXT_AT(1, solution));
COMMAND("search-failed", game_lose_solver, GAME, INTEGER_AT(0, ticket));
COMMAND("choose", devices_choose, CONTROLS, INTEGER_AT(0, option)); // from 1
COMMAND("last-bench", game_return_to_bench, GAME);
COMMAND("travel", game_travel, GAME, TEXT_AT(0, room));

COMMAND("map", game_show_map, GAME);
COMMAND("journal", game_show_journal, GAME);
COMMAND("settings", game_show_settings, GAME);
COMMAND("controls", game_show_controls, GAME);
COMMAND("saves", game_show_saves, GAME);
COMMAND("trials", game_show_trials, GAME);
COMMAND("back", game_go_back, GAME);

COMMAND("read-settings", read_settings, GAME, TEXT_AT(0, json));
COMMAND("step-setting", step_setting, GAME, TEXT_AT(0, name), INTEGER_AT(1, way));
COMMAND("follow-system", follow_system, GAME, TEXT_AT(0, names));

COMMAND("play-slot", saves_play, GAME, INTEGER_AT(0, slot));
COMMAND("copy-slot", saves_copy, GAME, INTEGER_AT(0, slot));
COMMAND("import-slot", saves_import, GAME, INTEGER_AT(0, slot), TEXT_AT(1, name), TEXT_AT(2, text));
COMMAND("report-slot", saves_report, GAME, TEXT_AT(0, outcome), INTEGER_AT(1, slot));
COMMAND("played-slot", saves_note_played, GAME, INTEGER_AT(0, slot));
COMMAND("join-save", saves_join, GAME, TEXT_AT(0, text));

COMMAND("read-records", read_records, GAME, TEXT_AT(0, json));
COMMAND("migrate-time", game_migrate_time, GAME, TEXT_AT(0, course), TEXT_AT(1, ghost));
COMMAND("trial", game_start_trial, GAME, TEXT_AT(0, course), TEXT_AT(1, ghost));
COMMAND("leave-trial", game_leave_trial, GAME);
COMMAND("watch-file", watch_file, GAME, TEXT_AT(0, name), TEXT_AT(1, text), INTEGER_AT(2, size));
COMMAND("watch-this-room", game_watch_this_room, GAME);
COMMAND("watch-last-run", game_watch_last_run, GAME);
COMMAND("play-or-pause", game_play_or_pause_replay, GAME);
COMMAND("seek", game_seek_replay, GAME, INTEGER_AT(0, tick));

COMMAND("button", devices_press, CONTROLS, GAME, TEXT_AT(0, code), BOOLEAN_AT(1, down));
COMMAND("finger", devices_touch, CONTROLS, GAME, TEXT_AT(0, action), BOOLEAN_AT(1, down));
COMMAND("move-stick", devices_move_stick, CONTROLS, GAME, POINT_AT(0, x, y)); // from -1 to 1
COMMAND("aim-stick", devices_aim_stick, CONTROLS, POINT_AT(0, x, y));
COMMAND("aim-at", devices_aim_at, CONTROLS, POINT_AT(0, x, y)); // on the canvas, in CSS pixels
COMMAND("stop-aiming", devices_stop_aiming, CONTROLS);
COMMAND("release-keys", devices_release, CONTROLS, GAME);
COMMAND("bind", rebind, CONTROLS, TEXT_AT(0, action), TEXT_AT(1, old), TEXT_AT(2, code));
COMMAND("read-bindings", read_bindings, CONTROLS, TEXT_AT(0, json));

COMMAND("sync-page", page_sync, GAME); // now, and not at the next frame
// How many CSS pixels of the canvas's "up", "left", "down" or "right" edge the page prints over.
COMMAND("cover-edge", cover_edge, CONTROLS, TEXT_AT(0, side), INTEGER_AT(1, depth));
COMMAND("stir-title", game_stir_title, GAME);
COMMAND("redraw", redraw, GAME); // the browser has cleared the canvas
COMMAND("context-lost", lose_context, GAME);
COMMAND("context-restored", restore_context, GAME);
