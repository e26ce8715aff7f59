// Prints the TypeScript for all that C declares for a page: the shapes of its views, what it can
// ask, and the constants that it must agree with C on. The one argument is "engine" or "workshop".

#include "draw/output/sheets.h"
#include "edit/document/form.h"
#include "edit/views/shapes.h"
#include "screens/views/shapes.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

// A shape's name in C is its type's in TypeScript: room_status is RoomStatus.
static void print_name(const char *name) {
  char camel[NAME_SIZE];
  shape_camel_case(camel, name);
  printf("%c%s", toupper(*camel), camel + 1);
}

// In `type`, % stands for the choices, and ^ comes before the name of a shape.
static void print_type(const char *type, const char *const *choices) {
  for (; *type && *type != '^'; type++) {
    for (int i = 0; *type == '%' && choices[i]; i++) {
      printf("%s\"%s\"", i ? " | " : "", choices[i]);
    }
    printf("%.*s", *type != '%', type);
  }
  if (*type) {
    print_name(type + 1);
  }
}

static void print_member(const char *name, const char *type, const char *const *choices) {
  char key[NAME_SIZE];
  shape_camel_case(key, name);
  printf("  %s", key);
  print_type(type, choices);
  puts(";");
}

static void begin_shape(const char *name) {
  static bool is_open;
  printf("%s\nexport interface ", is_open ? "}\n" : "");
  print_name(name);
  puts(" {");
  is_open = true;
}

#undef SHAPE
#undef MEMBER
#define SHAPE(name) begin_shape(#name);
#define MEMBER(c_type, name, value, type, choices) print_member(#name, type, choices)

#define QUOTED(code) #code
#define EXPANDED(code) QUOTED(code)
#define PRINT_NUMBER(name) printf("export const " #name " = %d;\n", name)
#define PRINT_TEXT(name) printf("export const " #name " = \"%s\";\n", name)

// The game

static void print_command(const char *name, const char *const *arguments) {
  printf("  \"%s\": [", name);
  for (; *arguments; arguments++) {
    printf("%s%s", *arguments, **arguments && arguments[1] ? ", " : "");
  }
  puts("];");
}

#define GAME ""
#define CONTROLS ""
#define TEXT_AT(place, name) #name ": string"
#define INTEGER_AT(place, name) #name ": number"
#define BOOLEAN_AT(place, name) #name ": boolean"
#define POINT_AT(place, x, y) #x ": number, " #y ": number"
#define COMMAND(name, function, ...) print_command(name, (const char *[]){__VA_ARGS__, NULL})

// NOLINTNEXTLINE(readability-function-size): a table
static void print_engine(void) {
  puts("");
  PRINT_NUMBER(TICKS_PER_SECOND);
  PRINT_NUMBER(SOURCE_MAX_BYTES);
  PRINT_NUMBER(CELL);
  PRINT_NUMBER(STAGE_MAX_SIDE);
  PRINT_NUMBER(SLOT_COUNT);
  PRINT_NUMBER(MOST_OF_A_FAMILY);
  PRINT_TEXT(GHOST_KEY);
  PRINT_NUMBER(REPLAY_TRACK_INTERVAL);
  PRINT_NUMBER(SCREEN_WIDTH);
  PRINT_NUMBER(SCREEN_HEIGHT);
  PRINT_NUMBER(UPRIGHT_WIDTH);
  puts("const [lesser, greater] = [Math.min, Math.max];");
  printf("export const playDensity = (scale: number): number => " EXPANDED(
             PLAY_DENSITY(scale, % g)) ";\n",
         FINEST_PLAY_DENSITY);
  puts("export const cameraScale = (x: number, y: number): number => " EXPANDED(
      CAMERA_SCALE(x, y)) ";");
  puts("\nexport type Pair = [number, number];");
  puts("export type Bindings = Record<string, string[]>;");
#include "screens/views/shape_list.h"
  begin_shape("commands");
#include "app/command_list.h"
}

// The workshop

typedef struct {
  const char *type; // with its key; "" if the page does not give it
  const char *const *choices;
} argument_t;

// The first argument is the editor.
static void print_request(const char *name, const char *result, const argument_t *arguments) {
  printf("  \"%s\": { details: { ", name);
  for (const argument_t *argument = arguments + 1; argument->type; argument++) {
    print_type(argument->type, argument->choices);
    printf("; ");
  }
  printf("%s}; result: ", arguments[1].type ? "" : "[key: string]: never ");
  print_type(result, NULL);
  puts(" };");
}

// clang-format off
#define EDITOR {""}
#define TEXT_IN(key) {key ": string"}
#define TEXT_LIST_IN(key) {key ": string[]"}
#define NUMBER_IN(key) {key ": number"}
#define INTEGER_IN NUMBER_IN
#define BOOLEAN_IN(key) {key ": boolean"}
#define CHOICE_IN(key, names) {key ": %", names}
#define PLACE_IN(x, y) NUMBER_IN(x), NUMBER_IN(y)
// clang-format on
#define MAYBE_TEXT_IN(key) TEXT_IN(key "?")
#define MAYBE_INTEGER_IN(key) INTEGER_IN(key "?")
#define MAYBE_BOOLEAN_IN(key) BOOLEAN_IN(key "?")
#define MAYBE_PLACE_IN(x, y) PLACE_IN(x "?", y "?")
#define GIVING(name, result, ...) print_request(name, result, (argument_t[]){__VA_ARGS__, {NULL}})
#define REQUEST(name, traits, function, ...) GIVING(name, "undefined", __VA_ARGS__)
#define TEXT_QUERY(name, traits, function, ...) GIVING(name, "string", __VA_ARGS__)
#define QUERY(name, traits, shape, function, ...) GIVING(name, "^" #shape, __VA_ARGS__)

// NOLINTNEXTLINE(readability-function-size): a table
static void print_workshop(void) {
  puts("import type { Pair } from \"./engine\";\n");
  PRINT_TEXT(UNWRITTEN_TEXT);
  puts("\nexport type Crop = [x: number, y: number, width: number, height: number];");
#include "edit/views/shape_list.h"
  begin_shape("requests");
#include "edit/requests/request_list.h"
}

int main(int count, char **words) {
  puts("// Made by tools/bridge-types.c. Change the C that it reads, not this.\n");
  puts("import type { Problem } from \"../problems/problem\";");
  (count > 1 && strcmp(words[1], "workshop") == 0 ? print_workshop : print_engine)();
  puts("}");
  return 0;
}
