#include "draw/scenery/ground.h"

#include "draw/scenery/openings.h"

enum {
  OFFSET_WIDTH = 3,
  KEYLINE_INSET = 9,
  KEYLINE_WIDTH = 2,
  MESH_FRAME = 3,
  MOTIF_PATCH = 4,
  MOTIF_COUNT = 4,
};

#define CORNER_SCALE 0.9F // keeps a bracket within a wall that is one cell high

static bool is_mass(const stage_t *stage, vec_t cell) {
  return stage_traits(stage, cell) & STOPS_SHOTS;
}

static bool is_bare_wall(const stage_t *stage, vec_t cell) {
  return (stage_traits(stage, cell) & (STOPS_SHOTS | TAKES_PORTALS)) == STOPS_SHOTS;
}

static void draw_pits(const frame_t *frame) {
  const stage_t *stage = frame->stage;
  rect_t foot = rect_side(stage->bounds, DIR_DOWN, CELL);
  rect_t cells = cells_under(rect_intersection(foot, frame->visible));
  for (vec_t cell = {cells.x, stage->rows - 1}; cells.h > 0 && cell.x < rect_right(cells);
       cell.x++) {
    if (!is_mass(stage, cell)) { // a pit fades into the dark
      rect_t mouth = rect_extended(cell_rect(cell), DIR_UP, CELL);
      paint_gradient(frame->painter, area_of(mouth), ink_faded(frame->inks->mass, 0),
                     frame->inks->mass);
      paint_sprite(frame->painter, SPRITE(frame, halftone), point_of(rect_foot(mouth)),
                   frame->inks->mass);
    }
  }
}

static void draw_slope(const frame_t *frame, const strip_t *strip) {
  const tile_info_t *slope = &TILES[strip->tile];
  area_t cell = area_of(strip->box);
  float low = cell.bottom - (float)slope->base;
  float high = low - (float)(int_abs(slope->gradient) * CELL) / 2;
  point_t left = {cell.left, slope->gradient > 0 ? low : high};
  point_t right = {cell.right, slope->gradient > 0 ? high : low};
  paint_quad(frame->painter,
             (point_t[]){left, right, {cell.right, cell.bottom}, {cell.left, cell.bottom}},
             frame->inks->mass);
  point_t slip = {0, -OFFSET_WIDTH / 2.0F};
  paint_line(frame->painter, point_add(left, slip), point_add(right, slip), OFFSET_WIDTH + 0.5F,
             frame->inks->offset);
}

static void draw_acid(const frame_t *frame, rect_t pool) {
  enum { FREEBOARD = 10, BUBBLE_RISE = 26 };
  bool covered = stage_traits(frame->stage, cell_of((vec_t){pool.x, pool.y - 1})) & DISSOLVES;
  rect_t liquid = rect_extended(pool, DIR_UP, covered ? 0 : -FREEBOARD);
  frame_fill(frame, rect_extended(liquid, DIR_UP, covered ? 0 : -4), frame->inks->red);
  if (!covered) {
    draw_state_t saved = painter_clip(frame->painter, area_of(pool));
    painter_transform(
        frame->painter,
        transform_pose((point_t){CELL * frame_cycle(frame, 110, 0), 0}, 0, (point_t){1, 1}));
    frame_tile(frame, rect_extended(liquid, DIR_LEFT, CELL), DIR_UP, SPRITE(frame, wave), UNTINTED);
    frame->painter->state = saved;
  }
  EACH_CELL (cell, rect_intersection(pool, frame->visible)) {
    float risen = frame_cycle(frame, 70, scatter(cell.x + cell.y * 7));
    point_t at = {((float)cell.x + 0.2F + 0.6F * scatter(cell.x * 3)) * CELL,
                  (float)rect_bottom(pool) - 4 - BUBBLE_RISE * risen};
    paint_turned(frame->painter, SPRITE(frame, speck), at, 0, 0.4F + 0.7F * risen,
                 ink_faded(frame->inks->paper, 4 * (1 - risen)));
  }
}

static void draw_strip(const frame_t *frame, const strip_t *strip) {
  if (TILES[strip->tile].traits & STOPS_SHOTS) {
    if (!frame->is_on_mass) {
      frame_fill(frame, reaching_outward(frame->stage, strip->box), frame->inks->mass);
    }
    if (strip->tile >= TILE_WINDOW_LEFT) {
      rect_t pane = rect_extended(rect_grown(strip->box, -1, -1), DIR_LEFT,
                                  strip->tile == TILE_WINDOW_LEFT ? -12 : 0);
      frame_fill(frame, rect_extended(pane, DIR_RIGHT, strip->tile == TILE_WINDOW_RIGHT ? -12 : 0),
                 frame->inks->grain);
    }
  } else if (strip->tile == TILE_MESH) {
    frame_tile(frame, strip->box, DIR_UP, SPRITE(frame, mesh), frame->inks->mass);
  } else if (TILES[strip->tile].traits & SLOPED) {
    draw_slope(frame, strip);
  } else if (strip->tile == TILE_LEDGE) {
    frame_tile(frame, strip->box, DIR_UP, SPRITE(frame, ledge), frame->inks->mass);
    frame_fill(frame,
               rect_moved(rect_side(strip->box, DIR_UP, OFFSET_WIDTH), (vec_t){0, -OFFSET_WIDTH}),
               frame->inks->offset);
  } else if (strip->tile == TILE_SPIKES) {
    rect_t cells = cells_under(rect_intersection(strip->box, frame->visible));
    for (vec_t cell = {cells.x, cells.y}; cells.h > 0 && cell.x < rect_right(cells); cell.x++) {
      dir_t facing = stage_spike_facing(frame->stage, cell);
      point_t root = point_of(rect_centre(rect_side(cell_rect(cell), dir_opposite(facing), 0)));
      paint_posed(frame->painter, SPRITE(frame, spikes), transform_facing(root, facing), UNTINTED);
    }
  }
}

// The cell just past one end of an edge, in the solid's own row or column.
static vec_t past_end(const edge_t *edge, dir_t end) {
  return cell_of(vec_add(rect_centre(rect_side(edge->box, end, 0)), dir_vec(end, CELL / 2)));
}

// An engraved line just inside the outline, which turns its corners with it.
static void draw_keyline(const frame_t *frame, const edge_t *edge) {
  const stage_t *stage = frame->stage;
  rect_t line = rect_moved(rect_side(edge->box, edge->facing, KEYLINE_WIDTH),
                           dir_vec(edge->facing, -KEYLINE_INSET));
  for (int side = 0; side < 2; side++) {
    dir_t end = side ? dir_along(edge->facing) : dir_opposite(dir_along(edge->facing));
    vec_t next = past_end(edge, end);
    if (!is_mass(stage, next)) {
      line = rect_extended(line, end, -KEYLINE_INSET);
    } else if (is_mass(stage, vec_add(next, dir_vec(edge->facing, 1)))) {
      line = rect_extended(line, end, KEYLINE_INSET + KEYLINE_WIDTH);
    }
  }
  frame_fill(frame, line, frame->inks->grain);
}

// Rounds off where a wall meets a ceiling or a floor. It is only a picture.
static void draw_inner_corners(const frame_t *frame, const edge_t *edge) {
  const stage_t *stage = frame->stage;
  for (dir_t end = DIR_LEFT; end < DIR_COUNT; end += 2) {
    vec_t wall = vec_add(past_end(edge, end), dir_vec(edge->facing, 1));
    vec_t open = vec_add(wall, dir_vec(end, -1));
    if (!stage_has_cell(stage, wall) || !is_bare_wall(stage, wall) ||
        stage_tile(stage, open) != TILE_OPEN) {
      continue;
    }
    vec_t corner = rect_centre(rect_side(rect_side(edge->box, end, 0), edge->facing, 0));
    corner = vec_add(corner, vec_add(dir_vec(end, 1), dir_vec(edge->facing, -1))); // leaves no seam
    point_t stretch = point_scale(
        (point_t){end == DIR_LEFT ? 1 : -1, edge->facing == DIR_DOWN ? 1 : -1}, CORNER_SCALE);
    const sprite_t *sprite =
        edge->facing == DIR_DOWN ? SPRITE(frame, bracket) : SPRITE(frame, fillet);
    paint_posed(frame->painter, sprite, transform_pose(point_of(corner), 0, stretch),
                frame->inks->mass);
  }
}

static void draw_outline(const frame_t *frame, const edge_t *edge) {
  if (edge->tile == TILE_LEDGE) {
    return;
  }
  if (edge->tile == TILE_MESH) {
    frame_fill(frame, rect_side(edge->box, edge->facing, MESH_FRAME), frame->inks->mass);
    return;
  }
  // The second plate has slipped up and to the right.
  if (edge->facing == DIR_UP || edge->facing == DIR_RIGHT) {
    rect_t slip = rect_moved(rect_side(edge->box, edge->facing, OFFSET_WIDTH),
                             dir_vec(edge->facing, OFFSET_WIDTH));
    frame_fill(frame, edge->facing == DIR_UP ? reaching_outward(frame->stage, slip) : slip,
               edge_shows_paper(edge) ? frame->inks->mass : frame->inks->offset);
  }
  if (frame->detailed && !edge_shows_paper(edge)) {
    draw_keyline(frame, edge);
  }
}

static bool is_blank_wall(const stage_t *stage, const buckets_t *signs, rect_t box) {
  rect_t cells = cells_under(box);
  for (int i = 0; i < cells.w * cells.h; i++) {
    vec_t cell = {int_clamp(cells.x + i % cells.w, 0, stage->columns - 1), cells.y + i / cells.w};
    if (!is_bare_wall(stage, cell)) {
      return false;
    }
  }
  return box.y > 0 && !buckets_any(signs, box) && !buckets_any(&stage->near_wire_cells, box);
}

// Printers' marks, scattered where the mass is deep.
static void draw_motifs(const frame_t *frame, const buckets_t *signs) {
  rect_t cells = cells_under(rect_grown(frame->visible, CELL, CELL));
  for (int row = floor_div(cells.y, MOTIF_PATCH); row * MOTIF_PATCH < rect_bottom(cells); row++) {
    for (int column = floor_div(cells.x, MOTIF_PATCH); column * MOTIF_PATCH < rect_right(cells);
         column++) {
      int seed = (row * 977 + column * 37) * 3 + frame->stage->strip_count;
      vec_t corner = {(column * MOTIF_PATCH + (int)(3 * scatter(seed))) * CELL + CELL,
                      (row * MOTIF_PATCH + (int)(3 * scatter(seed + 1))) * CELL + CELL};
      if (is_blank_wall(frame->stage, signs, rect_around(corner, 2 * CELL, 2 * CELL))) {
        paint_sprite(frame->painter,
                     NTH_SPRITE(frame, motif, (int)(MOTIF_COUNT * scatter(seed + 2))),
                     point_of(corner), frame->inks->grain);
      }
    }
  }
}

#define EACH_INNER_EDGE(edge, frame, area)                                                         \
  BUCKETS_EACH (near, &(frame)->stage->near_edges, area)                                           \
    for (const edge_t *edge = &(frame)->stage->edges[near.item];                                   \
         (edge) && !edge_faces_out_of_room((frame)->stage, edge); (edge) = NULL)

void draw_ground(const frame_t *frame, const buckets_t *signs) {
  const stage_t *stage = frame->stage;
  rect_t around = rect_grown(frame->visible, CELL, CELL);
  draw_pits(frame);
  rect_t wide = rect_grown(stage->bounds, BEYOND, 0);
  for (dir_t side = 0; side < DIR_COUNT && !frame->is_on_mass; side++) {
    if (!dir_is_level(side)) {
      frame_fill(frame, rect_extended(rect_side(wide, side, 0), side, BEYOND), frame->inks->mass);
    }
  }
  BUCKETS_EACH (near, &stage->near_strips, frame->visible) {
    draw_strip(frame, &stage->strips[near.item]);
  }
  if (frame->detailed) {
    draw_motifs(frame, signs);
  }
  EACH_INNER_EDGE (edge, frame, around) {
    draw_outline(frame, edge);
  }
  EACH_INNER_EDGE (edge, frame, around) {
    if (edge_shows_paper(edge)) {
      frame_tile(frame, edge->box, edge->facing, SPRITE(frame, paper), UNTINTED);
    } else if ((TILES[edge->tile].traits & STOPS_SHOTS) && !dir_is_level(edge->facing)) {
      draw_inner_corners(frame, edge);
    }
  }
}

void draw_pools(const frame_t *frame) {
  BUCKETS_EACH (near, &frame->stage->near_strips, frame->visible) {
    const strip_t *strip = &frame->stage->strips[near.item];
    if (strip->tile == TILE_ACID) {
      draw_acid(frame, strip->box);
    }
  }
}
