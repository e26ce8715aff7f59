// Runs the tests of one file, given its path and perhaps a seed; tests/unit.test.js reads what
// Unity prints.

#include "harness.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_TESTS = 1024 };

static struct {
  const char *file, *name;
  int line;
  void (*run)(void);
} tests[MAX_TESTS];
static int test_count;

// Under Emscripten a stack trace for each allocation is slower than all the tests together.
// NOLINTBEGIN(bugprone-reserved-identifier): the sanitizer asks for this name
const char *__asan_default_options(void);
const char *__asan_default_options(void) { return "malloc_context_size=0"; }
// NOLINTEND(bugprone-reserved-identifier)

void harness_register(const char *file, int line, const char *name, void (*run)(void)) {
  tests[test_count].file = file;
  tests[test_count].name = name;
  tests[test_count].line = line;
  tests[test_count++].run = run;
}

int asked_ticks;
static bool seed_given;

int trials(int thorough) { return seed_given ? thorough : thorough / 5; }

int main(int count, char **arguments) {
  const char *file = count > 1 ? arguments[1] : "";
  seed_given = count > 2;
  first_seed = seed_given ? (uint32_t)strtoul(arguments[2], NULL, 10) : first_seed;
  asked_ticks = count > 3 ? (int)strtol(arguments[3], NULL, 10) : 0;
  UnityBegin(file);
  for (int i = 0; i < test_count; i++) {
    if (strstr(tests[i].file, file)) {
      UnityDefaultTestRun(tests[i].run, tests[i].name, tests[i].line);
    }
  }
  return UnityEnd() > 0;
}
