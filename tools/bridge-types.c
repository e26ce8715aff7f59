// Prints the TypeScript for all that C declares for the page: the shapes of its views, its
// commands, and the numbers that the page must agree with it on.

#include "screens/views/shapes.h"

#include <ctype.h>
#include <stdio.h>

// A shape's name in C is its type's in TypeScript: room_status is RoomStatus.
static void print_name(const char *name) {
  char camel[NAME_SIZE];
  shape_camel_case(camel, name);
  printf("%c%s", toupper(*camel), camel + 1);
}

static void print_member(const char *name, const char *type, const char *const *choices) {
  char key[NAME_SIZE];
  shape_camel_case(key, name);
  printf("  %s", key);
  for (; *type && *type != '^'; type++) {
    for (int i = 0; *type == '%' && choices[i]; i++) {
      printf("%s\"%s\"", i ? " | " : "", choices[i]);
    }
    printf("%.*s", *type != '%', type);
  }
  if (*type) {
    print_name(type + 1);
  }
  puts(";");
}

static void begin_shape(const char *name) {
  static bool is_open;
  printf("%s\nexport interface ", is_open ? "}\n" : "");
  print_name(name);
  puts(" {");
  is_open = true;
}

// NOLINTNEXTLINE(readability-function-size): a table
static void print_shapes(void) {
#undef SHAPE
#undef MEMBER
#define SHAPE(name) begin_shape(#name);
#define MEMBER(c_type, name, value, type, choices) print_member(#name, type, choices)
#include "screens/views/shape_list.h"
}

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

static void print_commands(void) {
  begin_shape("commands");
#include "app/command_list.h"
}

#define PRINT_NUMBER(name) printf("export const " #name " = %d;\n", name)

int main(void) {
  puts("// Made by tools/bridge-types.c. Change the C that it reads, not this.\n");
  puts("import type { Problem } from \"../problems/problem\";\n");
  PRINT_NUMBER(TICKS_PER_SECOND);
  PRINT_NUMBER(SOURCE_MAX_BYTES);
  PRINT_NUMBER(CELL);
  puts("\nexport type Pair = [number, number];");
  puts("export type Bindings = Record<string, string[]>;");
  print_shapes();
  print_commands();
  puts("}");
  return 0;
}
