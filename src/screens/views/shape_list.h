// All that the page shows of the game, as keys of text and numbers. base/shape.h says how to read
// this. Times are in ticks.

// Play

SHAPE(health_view) { PAIR(share); }; // what is left, and the whole

SHAPE(room_status) {
  TEXT(id);
  TEXT(zone);
  NUMBER(number); // its place in the world, from 1; or 0
  CHOICES(abilities, ABILITY_NAMES);
  MAYBE(health, health_view);
  NUMBER(ticks);
  NUMBER(deaths);
  NUMBER(teleports);
  BOOLEAN(has_talk);
  BOOLEAN(has_bench);
};

SHAPE(line_view) {
  TEXT(speaker);
  TEXT(line);
  BOOLEAN(literal); // the speaker and the line are the words themselves, not keys
};

SHAPE(dialog_view) {
  ONE(said, line_view);
  TEXT(mood);
  BOOLEAN(typed);
  BOOLEAN(locked);
};

SHAPE(scene_view) {
  BOOLEAN(faded);
  BOOLEAN(dimmed);
  TEXT(picture);
  LIST(options, line_view);
};

SHAPE(boss_view) {
  TEXT(name);
  PAIR(hits); // left, and in all
};

SHAPE(notice_view) {
  CHOICE(kind, NOTICE_NAMES);
  TEXT(name);
  NUMBER(number);
};

SHAPE(caption_view) {
  TEXT(name);
  TEXT(way);
};

SHAPE(hint_view) {
  CHOICE(phase, HINT_PHASE_NAMES);
  MAYBE_TEXT(line);
  NUMBER(step);
  BOOLEAN(has_more); // another press shows a step
  BOOLEAN(is_from_start);
  BOOLEAN(detour);
  CHOICES(lacks, ABILITY_NAMES);
};

SHAPE(play_view) {
  MAYBE(dialog, dialog_view);
  MAYBE(scene, scene_view);
  MAYBE(boss, boss_view);
  MAYBE_TEXT(prompt);
  LIST(notices, notice_view);
  LIST(captions, caption_view);
  MAYBE(hint, hint_view);
  MAYBE_CHOICE(rewind, REWIND_NAMES);
};

// Races and replays

SHAPE(timing_view) {
  TEXT(name);
  NUMBER(ticks);
  NUMBER(best); // before this one; 0 if there was none
};

SHAPE(timer_view) {
  LIST(splits, timing_view);
  BOOLEAN(waiting);    // for the first move
  NUMBER(best);        // of the trial
  BOOLEAN(unverified); // its ghost is from other rules
};

SHAPE(pack_view) {
  TEXT(title);
  BOOLEAN(verified);
  PAIR(rooms); // that the author's run goes through, and in all
  NUMBER(to_beat);
  NUMBER(ticks);
  BOOLEAN(teaches);
  CHOICES(assists, ASSIST_NAMES);
  CHOICE(verdict, RACE_VERDICT_NAMES);
};

SHAPE(course_view) {
  TEXT(name);
  TEXT(ghost_key); // under which its best run is stored
  TEXT(room);
  TEXT(zone);
  NUMBER(number);
  TEXT(from);
  TEXT(to);
  NUMBER(best);
  BOOLEAN(assisted); // the best time was
  NUMBER(earlier);   // the best time before the room changed, while there is none since
};

SHAPE(trial_result) {
  ONE(timing, timing_view);
  TEXT(ghost_key);
  CHOICES(assists, ASSIST_NAMES);
};

SHAPE(trials_view) {
  LIST(courses, course_view);
  LIST(splits, timing_view);
  BOOLEAN(has_this_room);
  BOOLEAN(has_last_run);
  MAYBE(result, trial_result);
};

SHAPE(replay_view) {
  CHOICE(verdict, REPLAY_VERDICT_NAMES);
  BOOLEAN(playing);
  NUMBER(tick);
  NUMBER(ticks);
};

// The map and the journal

SHAPE(mark_view) {
  TEXT(kind);
  TEXT(id);
  PAIR(at); // in pixels
  BOOLEAN(had);
  CHOICES(needs, ABILITY_NAMES);
  BOOLEAN(shut);  // it opens from somewhere else
  BOOLEAN(fresh); // the newest ability has opened it since the player first came by
  MAYBE_CHOICE(facing, DIR_NAMES);
  MAYBE_TEXT(to);
};

SHAPE(map_room) {
  TEXT(id);
  NUMBER(number);
  TEXT(zone);
  TEXT(ink);
  CELLS(place);
  CELLS(size);
  TEXT(outline); // this and the next are the path data of an SVG, in cells
  TEXT(mesh);
  LIST(marks, mark_view);
};

SHAPE(bench_view) {
  TEXT(room);
  BOOLEAN(open);
};

SHAPE(map_view) {
  TEXT(room);
  PAIR(at); // in pixels
  LIST(rooms, map_room);
  LIST(benches, bench_view);
};

SHAPE(erratum_view) {
  TEXT(id);
  TEXT(zone);
  BOOLEAN(found);
};

SHAPE(achievement_view) {
  TEXT(id);
  BOOLEAN(earned);
  BOOLEAN(secret);
  NUMBER(done);
  NUMBER(goal);
};

SHAPE(still_view) { // all empty until it has been seen
  TEXT(picture);
  TEXT(room);
  LIST(lines, line_view);
};

SHAPE(journal_view) {
  LIST(log, line_view);
  LIST(scenes, still_view);
  LIST(errata, erratum_view);
  LIST(achievements, achievement_view);
};

SHAPE(collections_view) { // each is what has been found, and all that there is
  PAIR(rooms);
  PAIR(errata);
  PAIR(lamps);
  PAIR(achievements);
};

// Saves, settings and controls

SHAPE(save_summary) {
  TEXT(room);
  TEXT(zone);
  NUMBER(ticks);
  NUMBER(percent);
  CHOICES(abilities, ABILITY_NAMES);
};

SHAPE(save_view) {
  CHOICE(state, SLOT_STATE_NAMES);
  TEXT(text);
  MAYBE(progress, save_summary);
  BOOLEAN(continues); // it is the one that Continue opens
};

SHAPE(saves_note_view) {
  TEXT(outcome);
  NUMBER(slot);
};

SHAPE(saves_view) {
  LIST(slots, save_view);
  MAYBE(note, saves_note_view);
};

SHAPE(setting_view) {
  TEXT(group);
  NUMBER(value);
  NUMBER(least);
  NUMBER(most);
  MAYBE_TEXT(choice); // the value's name, unless it is a quantity
  BOOLEAN(preferred); // it can follow the system, and is on
};

SHAPE(rebound_view) { // what came of the last change
  CHOICE(outcome, REBOUND_NAMES);
  TEXT(action);
  TEXT(code);
};

SHAPE(bindings_view) {
  JSON(bindings, Bindings);
  MAYBE(rebound, rebound_view);
};

// The whole

SHAPE(view) {
  CHOICE(screen, SCREEN_NAMES);
  CHOICE(mode, MODE_NAMES);
  BOOLEAN(can_continue);
  TEXT(music);
  TABLE(settings, setting_view);
  JSON(problems, Problem[]); // on the error screen, or a menu's reasons for refusing a file
  MAYBE(room, room_status);
  MAYBE(play, play_view);
  MAYBE(timer, timer_view);
  MAYBE(pack, pack_view);
  MAYBE(trials, trials_view);
  MAYBE(replay, replay_view);
  MAYBE(map, map_view);
  MAYBE(journal, journal_view);
  MAYBE(collections, collections_view);
  MAYBE(saves, saves_view);
  MAYBE_TEXT(ending);
};
