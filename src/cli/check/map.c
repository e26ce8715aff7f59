#include "cli/check/map.h"

#include <ctype.h>
#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

CAUSE(not_a_colour, (const char *, text))
CAUSE(rooms_overlap, (const char *, one), (const char *, other), (double, column), (double, row))

// The page hands an ink to CSS, so it may be written in any of these ways.
static const char COLOUR[] = "^ *(#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})|"
                             "(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color(-mix)?|var)[(].+[)]) *$";
static const char COLOUR_NAMES[] =
    " transparent currentcolor "
    "aliceblue antiquewhite aqua aquamarine azure beige bisque black blanchedalmond blue "
    "blueviolet brown burlywood cadetblue chartreuse chocolate coral cornflowerblue cornsilk "
    "crimson cyan darkblue darkcyan darkgoldenrod darkgray darkgreen darkgrey darkkhaki "
    "darkmagenta darkolivegreen darkorange darkorchid darkred darksalmon darkseagreen "
    "darkslateblue darkslategray darkslategrey darkturquoise darkviolet deeppink deepskyblue "
    "dimgray dimgrey dodgerblue firebrick floralwhite forestgreen fuchsia gainsboro ghostwhite "
    "gold goldenrod gray green greenyellow grey honeydew hotpink indianred indigo ivory khaki "
    "lavender lavenderblush lawngreen lemonchiffon lightblue lightcoral lightcyan "
    "lightgoldenrodyellow lightgray lightgreen lightgrey lightpink lightsalmon lightseagreen "
    "lightskyblue lightslategray lightslategrey lightsteelblue lightyellow lime limegreen linen "
    "magenta maroon mediumaquamarine mediumblue mediumorchid mediumpurple mediumseagreen "
    "mediumslateblue mediumspringgreen mediumturquoise mediumvioletred midnightblue mintcream "
    "mistyrose moccasin navajowhite navy oldlace olive olivedrab orange orangered orchid "
    "palegoldenrod palegreen paleturquoise palevioletred papayawhip peachpuff peru pink plum "
    "powderblue purple rebeccapurple red rosybrown royalblue saddlebrown salmon sandybrown "
    "seagreen seashell sienna silver skyblue slateblue slategray slategrey snow springgreen "
    "steelblue tan teal thistle tomato turquoise violet wheat white whitesmoke yellow "
    "yellowgreen ";

static bool is_colour(const char *ink) {
  regex_t pattern;
  regcomp(&pattern, COLOUR, REG_EXTENDED | REG_ICASE | REG_NOSUB);
  bool is_spelt_out = regexec(&pattern, ink, 0, NULL, 0) == 0;
  regfree(&pattern);
  char word[NAME_SIZE];
  snprintf(word, sizeof word, " %s ", ink);
  for (char *c = word; *c; c++) {
    *c = (char)tolower((unsigned char)*c);
  }
  return is_spelt_out || (!strchr(ink, ' ') && strstr(COLOUR_NAMES, word));
}

static int compare_places(const void *a, const void *b) {
  const world_room_t *one = a;
  const world_room_t *other = b;
  int order = one->place.x != other->place.x ? one->place.x - other->place.x
                                             : one->place.y - other->place.y;
  return order ? order : strcmp(one->id, other->id);
}

void check_map(job_t *job, const char *file, const world_t *world) {
  for (int i = 0; i < world->zone_count; i++) {

    if (!is_colour(world->zones[i].ink)) {
      problems_add(&job->problems, file, place_key(place_item(WHOLE_FILE, "zones", i), "ink"),
                   cause_not_a_colour(brief("%.40s", world->zones[i].ink).text));
    }
  }
  size_t count = (size_t)world->room_count;
  world_room_t *rooms = ARENA_ARRAY(&job->arena, world_room_t, count);
  qsort(memcpy(rooms, world->rooms, count * sizeof *rooms), count, sizeof *rooms, compare_places);
  for (size_t i = 1; i < count; i++) {
    if (vec_equal(rooms[i - 1].place, rooms[i].place)) {
      problems_add(&job->problems, file, place_key(WHOLE_FILE, "map"),
                   cause_rooms_overlap(rooms[i - 1].id, rooms[i].id,
                                       (double)rooms[i].place.x / CELL,
                                       (double)rooms[i].place.y / CELL));
    }
  }
}
