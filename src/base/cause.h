// Why something is a problem: a code, and named arguments. C has no words for it. Those are in
// assets/text/problems/, under the code, with a {placeholder} for each argument.
#pragma once

#include <cJSON.h>
#include <stdarg.h>

// {code, args}. Whatever is given one takes it over.
typedef struct {
  cJSON *json;
} cause_t;

// Declares a cause, beside the code that reports it. For example,
//   CAUSE(too_many, (int, count), (int, limit))
// makes `cause_t cause_too_many(int count, int limit)`. An argument is a number, a text, another
// cause, or a `cJSON *` list of those, which is taken over. tests/problems.test.js holds each
// declaration to its words in every language.
#define CAUSE(...)                                                                                 \
  CAUSE_PICK(__VA_ARGS__, CAUSE_N, CAUSE_N, CAUSE_N, CAUSE_N, CAUSE_N, CAUSE_0, )(__VA_ARGS__)

// Input is seldom wrong, so what reports that is kept out of line, for a smaller download.
#define SELDOM __attribute__((cold, noinline))

// For a code that was declared elsewhere, as the page's are.
SELDOM cause_t cause_named(const char *code);

// An argument that is cut short or rounded: `brief("%.40s", name).text`.
typedef struct {
  char text[128];
} brief_t;

__attribute__((format(printf, 1, 2))) brief_t brief(const char *format, ...);

// The rest is how CAUSE works.

SELDOM void cause_put_number(cause_t cause, const char *name, double number);
SELDOM void cause_put_text(cause_t cause, const char *name, const char *text);
SELDOM void cause_put_cause(cause_t cause, const char *name, cause_t inner);
SELDOM void cause_put_list(cause_t cause, const char *name, cJSON *list);

// clang-format off
#define CAUSE_PICK(code, a, b, c, d, e, picked, ...) picked
#define CAUSE_0(code) static inline cause_t cause_##code(void) { return cause_named(#code); }
#define CAUSE_N(code, ...)                                                                         \
  static inline cause_t cause_##code(CAUSE_EACH(CAUSE_PARAMETER, __VA_ARGS__)) {                   \
    cause_t made = cause_named(#code);                                                             \
    CAUSE_EACH(CAUSE_PUT, __VA_ARGS__);                                                            \
    return made;                                                                                   \
  }
#define CAUSE_PARAMETER(type, name) type name
#define CAUSE_PUT(type, name)                                                                      \
  _Generic(name, int: cause_put_number, double: cause_put_number, const char *: cause_put_text,    \
           cause_t: cause_put_cause, cJSON *: cause_put_list)(made, #name, name)
#define CAUSE_EACH(f, ...)                                                                         \
  CAUSE_PICK(, __VA_ARGS__, CAUSE_5, CAUSE_4, CAUSE_3, CAUSE_2, CAUSE_1, )(f, __VA_ARGS__)
// NOLINTBEGIN(bugprone-macro-parentheses): each is a pair in its own brackets
#define CAUSE_1(f, a) f a
#define CAUSE_2(f, a, b) f a, f b
#define CAUSE_3(f, a, b, c) f a, f b, f c
#define CAUSE_4(f, a, b, c, d) f a, f b, f c, f d
#define CAUSE_5(f, a, b, c, d, e) f a, f b, f c, f d, f e
// NOLINTEND(bugprone-macro-parentheses)
// clang-format on
