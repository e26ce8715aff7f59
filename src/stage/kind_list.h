// Every kind of thing, once. A file that needs a table of them defines
//
//   KIND(ID, name in files, sprites, members of its kind_info_t...)
//
// and includes this. The row makes KIND_ID, and asks the linker for ID_RULES (sim/rules.h) and
// ID_LOOK (draw/things/things.h). Each ART(name) is assets/art/play/NAME.svg, with - for _.
//
// Add a row at the end. Its place means nothing, except that kinds of one group are stored and
// kinds of one phase are stepped in this order, so moving an old row would change replays.

// clang-format off
KIND(START, "start", NO_ART,
     .traits = IS_ENTRANCE | IS_UNSEEN, .shelf = SHELF_BASICS, .cells = {2, 2})
KIND(EXIT, "exit", NO_ART,
     .traits = IS_ENTRANCE | IS_TOUCHED | SITS_ON_WALL, .shelf = SHELF_BASICS, .cells = {1, 3},
     KEYS(KEY(text, "to", NAME, ), SETS_FLAG, KEY(point, "arrive", POINT, ),
          KEY(next, "next", TEXT, )))
KIND(CHECKPOINT, "checkpoint", ART(post) ART(pennant),
     .traits = IS_ENTRANCE | IS_TOUCHED, .shelf = SHELF_BASICS, .cells = {2, 2})
KIND(BENCH, "bench", ART(bench) ART(bench_lamp),
     .traits = IS_ENTRANCE | IS_TOUCHED, .size = {120, 80})

KIND(PICKUP, "pickup", ART(ability_0) ART(ability_1) ART(ability_2) ART(ability_3),
     .traits = IS_PRIZE | IS_TOUCHED | STAYS_SWITCHED,
     KEYS(VARIANT("gives", ABILITY_NAMES)))
KIND(ERRATUM, "erratum", ART(erratum),
     .traits = IS_PRIZE | IS_TOUCHED | SENDS_SIGNAL,
     KEYS(SETS_FLAG))
KIND(LAMP, "lamp", ART(inspection_lamp),
     .traits = IS_PRIZE | SENDS_SIGNAL,
     KEYS(FACING(), SETS_FLAG), .defaults = {.facing = DIR_LEFT})

KIND(TRIGGER, "trigger", ART(lectern),
     .traits = IS_TOUCHED | IS_UNSEEN, .cells = {2, 3},
     KEYS(KEY(text, "cutscene", NAME, .required = true), KEY(on_press, "press", BOOL, )))
KIND(PROMPT, "prompt", NO_ART,
     .traits = IS_UNSEEN, .cells = {3, 3},
     KEYS(KEY(text, "text", NAME, .required = true),
          KEY(abilities, "with", CHOICES, .choices = ABILITY_NAMES)))
KIND(PORTAL, "portal", NO_ART,
     .traits = SITS_ON_WALL, .shelf = SHELF_MACHINES,
     KEYS(VARIANT("which", PORTAL_NAMES), FACING(.required = true)))
KIND(PAINT, "paint", ART(gel_0) ART(gel_1) ART(gel_2),
     .shelf = SHELF_MACHINES, .cells = {3, 1},
     KEYS(VARIANT("gel", GEL_NAMES), FACING()))
KIND(GEL_DISPENSER, "gel-dispenser", ART(nozzle),
     .traits = IS_MACHINE | TAKES_SIGNAL | SHOOTS | HANGS, .phase = PHASE_EMITTERS,
     .shelf = SHELF_MACHINES,
     KEYS(VARIANT("gel", GEL_NAMES), FACING(), SPEED(30), TICKS(ticks, "every", 1),
          TICKS(delay, "delay", 0)),
     .defaults = {.facing = DIR_DOWN, .ticks = 60, .delay = 30})
KIND(ROPE, "rope", ART(hook) ART(tassel),
     .traits = IS_TOUCHED | HANGS, .size = {8, 0}, .shelf = SHELF_MACHINES, .cells = {1, 3})

KIND(BUTTON, "button", ART(button_base) ART(button_cap),
     .traits = IS_TOUCHED | SENDS_SIGNAL, .phase = PHASE_RESPONSES, .size = {0, 8},
     .shelf = SHELF_BASICS, .cells = {2, 1})
KIND(SENSOR, "sensor", ART(sensor),
     .traits = IS_TOUCHED | SENDS_SIGNAL | IS_UNSEEN, .phase = PHASE_RESPONSES,
     .shelf = SHELF_SIGNALS, .cells = {2, 2})
KIND(SWITCH, "switch", ART(switch_post) ART(switch_cap),
     .traits = SENDS_SIGNAL | STAYS_SWITCHED, .phase = PHASE_SIGNALS, .size = {40, 56},
     .shelf = SHELF_SIGNALS,
     KEYS(TICKS(ticks, "ticks", 1)))
KIND(TIMER, "timer", ART(case),
     .traits = TAKES_SIGNAL | SENDS_SIGNAL, .phase = PHASE_SIGNALS, .shelf = SHELF_SIGNALS,
     KEYS(TICKS(ticks, "ticks", 1), KEY(repeats, "repeat", BOOL, )), .defaults = {.ticks = 180})
KIND(GATE, "gate", ART(gate_0) ART(gate_1) ART(gate_2) ART(gate_3) ART(gate_4) ART(gate_5),
     .traits = TAKES_SIGNAL | SENDS_SIGNAL, .phase = PHASE_SIGNALS, .shelf = SHELF_SIGNALS,
     KEYS(VARIANT("logic", LOGIC_NAMES), SETS_FLAG))

KIND(FIZZLER, "fizzler", ART(fizzler_end),
     .traits = IS_MACHINE | IS_TOUCHED | TAKES_SIGNAL, .shelf = SHELF_MACHINES, .cells = {1, 3})
KIND(LAUNCHER, "launcher", ART(launcher_base) ART(launcher_top),
     .traits = IS_MACHINE | IS_TOUCHED | TAKES_SIGNAL, .size = {64, 8}, .shelf = SHELF_MACHINES,
     KEYS(KEY(point, "to", POINT, .required = true), KEY(distance, "height", CELLS, )),
     .defaults = {.distance = 2 * CELL})
KIND(LASER, "laser", ART(emitter),
     .traits = IS_MACHINE | TAKES_SIGNAL | SITS_ON_WALL | IS_DANGEROUS, .phase = PHASE_RESPONSES,
     .shelf = SHELF_SIGNALS,
     KEYS(FACING(.required = true)))
KIND(RECEIVER, "receiver", ART(receiver),
     .traits = SENDS_SIGNAL | STAYS_SWITCHED, .phase = PHASE_RESPONSES, .shelf = SHELF_SIGNALS)
KIND(BRIDGE, "bridge", ART(projector),
     .traits = IS_MACHINE | TAKES_SIGNAL | SITS_ON_WALL, .phase = PHASE_BRIDGES,
     .shelf = SHELF_MACHINES,
     KEYS(FACING(.required = true)))

// Its box is its arena.
KIND(BOSS, "boss",
     ART(boss_eye) ART(boss_lamp) ART(boss_nib) ART(boss_joint) ART(boss_arrow)
     ART(brayer_drum) ART(brayer_body)
     ART(platen_body) ART(platen_wheel) ART(platen_screw) ART(platen_core)
     ART(lens_rim) ART(lens_iris) ART(lens_lid) ART(lens_shade) ART(lens_crack) ART(lens_pen),
     .traits = SENDS_SIGNAL | SHOOTS | IS_DANGEROUS | IS_UNSEEN, .phase = PHASE_RESPONSES,
     .shelf = SHELF_DANGERS, .cells = {LEAST_ARENA_COLUMNS, LEAST_ARENA_ROWS},
     KEYS(VARIANT("which", BOSS_NAMES), SETS_FLAG, CUE(CUE_WAKE, "on_wake"),
          CUE(CUE_SECOND, "on_second"), CUE(CUE_THIRD, "on_third"), CUE(CUE_BEATEN, "on_beaten"),
          CUE(CUE_LOSS, "on_loss")))

KIND(DOOR, "door", ART(door_leaf) ART(door_tooth) ART(door_frame),
     .traits = IS_SOLID | TAKES_SIGNAL | STAYS_SWITCHED, .phase = PHASE_RESPONSES,
     .shelf = SHELF_BASICS, .cells = {1, 3},
     KEYS(KEY(flag_name, "open_if", NAME, ), KEY(variant, "shut", CHOICE, .choices = SHUT_NAMES)))
KIND(PLATFORM, "platform", ART(rivets),
     .traits = IS_SOLID | IS_MACHINE | TAKES_SIGNAL, .phase = PHASE_SOLIDS,
     .shelf = SHELF_MACHINES, .cells = {3, 1},
     KEYS(KEY(path, "path", PATH, .required = true), SPEED(12), TICKS(ticks, "pause", 0)),
     .defaults = {.speed = 200, .ticks = 30})
KIND(CRUSHER, "crusher", ART(teeth),
     .traits = IS_SOLID | IS_MACHINE | TAKES_SIGNAL | HANGS, .phase = PHASE_SOLIDS,
     .shelf = SHELF_DANGERS, .cells = {2, 1},
     KEYS(FACING(), KEY(distance, "stroke", CELLS, .required = true), TICKS(ticks, "rest", 1),
          TICKS(delay, "delay", 0)),
     .defaults = {.facing = DIR_DOWN, .ticks = 80})
KIND(CRUMBLING, "crumbling", ART(crumbling),
     .traits = IS_SOLID, .phase = PHASE_SOLIDS, .shelf = SHELF_DANGERS, .cells = {2, 1})
KIND(CRACKED, "cracked", ART(cracked),
     .traits = IS_SOLID | SENDS_SIGNAL | STAYS_SWITCHED, .cells = {1, 3},
     KEYS(SETS_FLAG))

KIND(CUBE, "cube", ART(cube) ART(cube_mark) ART(prism_mark) ART(cube_home),
     .traits = IS_BODY | IS_CUBE, .phase = PHASE_BODIES, .size = {CUBE_SIZE, CUBE_SIZE},
     .shelf = SHELF_BASICS,
     KEYS(KEY(prism, "prism", BOOL, ), FACING()), .defaults = {.facing = DIR_RIGHT})
// Its body is the cube that it has dropped.
KIND(CUBE_DISPENSER, "cube-dispenser", ART(hopper),
     .traits = IS_BODY | IS_CUBE | TAKES_SIGNAL | STAYS_SWITCHED | HANGS, .phase = PHASE_BODIES,
     .size = {CUBE_SIZE, CUBE_SIZE}, .shelf = SHELF_MACHINES,
     KEYS(KEY(prism, "prism", BOOL, ), FACING()), .defaults = {.facing = DIR_RIGHT})

KIND(WALKER, "walker", ART(walker),
     .traits = ENEMY_TRAITS | HURTS_TO_TOUCH, .phase = PHASE_BODIES, .size = {40, 40},
     .shelf = SHELF_DANGERS,
     KEYS(FACING(), KEY(path, "route", PATH, )), .defaults = {.facing = DIR_LEFT})
KIND(FLYER, "flyer", ART(flyer) ART(wing),
     .traits = ENEMY_TRAITS | HURTS_TO_TOUCH, .phase = PHASE_BODIES, .size = {28, 28},
     .shelf = SHELF_DANGERS, .defaults = {.facing = DIR_LEFT})
KIND(TURRET, "turret", ART(turret) ART(barrel),
     .traits = ENEMY_TRAITS | SHOOTS, .phase = PHASE_BODIES, .size = {32, 56},
     .shelf = SHELF_DANGERS,
     KEYS(FACING()), .defaults = {.facing = DIR_LEFT})
// clang-format on

#undef KIND
