// Puts odd values in the cells of a workbook, and of a view file, and imports and compiles it.

#include "cli/tools.h"
#include "harness.h"
#include "workbook/convert.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TRIALS = 250 };

static cJSON *odd_value(void) {
  static const char *const VALUES[] = {
      "0",           "1",        "1.5",      "2",     "2",        "2",         "3",
      "3.5",         "4",        "5",        "-1",    "7",        "40",        "1e300",
      "null",        "null",     "true",     "\"2\"", "\"A\"",    "\"slope\"", "\"[1,\"",
      "\"[[2,3]]\"", "\"cube\"", "\"grid\"", "\" \"", "\"%s\\n\""};
  return cJSON_Parse(VALUES[random_between(0, COUNT_OF(VALUES) - 1)]);
}

static cJSON *any_child(const cJSON *parent) {
  return cJSON_GetArrayItem(parent, random_between(0, int_max(cJSON_GetArraySize(parent) - 1, 0)));
}

static void damage(cJSON *parent) {
  cJSON *child = any_child(parent);
  if (child && child->child && random_between(0, 9)) {
    damage(child);
  } else if (child && child->string) {
    cJSON_ReplaceItemInObject(parent, text_of("%s", child->string), odd_value());
  } else if (child) {
    cJSON_ReplaceItemViaPointer(parent, child, odd_value());
  }
}

// Each tool either succeeds or names the file, and a stage that import gives is valid.
static void fuzz(const cJSON *clean, int most_changes) {
  int accepted = 0;
  int unexplained = 0;
  for (int trial = 0; trial < trials(TRIALS); trial++) {
    cJSON *request = cJSON_Duplicate(clean, true);
    cJSON_AddStringToObject(request, "tool", trial & 1 ? "compile" : "import");
    for (int changes = random_between(1, most_changes); changes > 0; changes--) {
      const cJSON *worksheet = any_child(cJSON_GetObjectItem(request, "sheets"));
      cJSON *row = any_child(cJSON_GetObjectItem(worksheet, "rows"));
      damage(random_between(0, 4 * most_changes)
                 ? row
                 : cJSON_GetObjectItem(cJSON_GetObjectItem(request, "view"), "json"));
    }
    char *text = json_finish(request);
    cJSON *answer = cJSON_Parse(tool_run(text));
    free(text);
    const cJSON *problem = cJSON_GetObjectItem(answer, "problems")->child;
    const char *imported = cJSON_GetStringValue(cJSON_GetObjectItem(answer, "stage"));
    stage_t *parsed =
        imported && !problem ? stage_parse(source_of_text("imported", imported), &problems) : NULL;
    accepted += !problem;
    unexplained += problem
                       ? strncmp(cJSON_GetObjectItem(problem, "file")->valuestring, "fuzz", 4) != 0
                       : imported && !parsed;
    stage_free(parsed);
    cJSON_Delete(answer);
  }
  EXPECT_INT(0, unexplained);
  printf("%d of %d were converted\n", accepted, trials(TRIALS));
  EXPECT(accepted > trials(TRIALS) / 20 && accepted < trials(TRIALS));
}

static cJSON *request;

TEST(a_damaged_classic_workbook_converts_or_is_explained) {
  static const char *const NAMES[] = {TERRAIN_WORKSHEET, EVENT_WORKSHEET, DRAMA_WORKSHEET,
                                      SIGN_WORKSHEET, OBJECT_WORKSHEET};
  cJSON_Delete(request);
  request = cJSON_Parse(quoted("{'file':'fuzz.xlsx','name':'Room1','sheets':[],'view':{'file':'"
                               "fuzz.json','json':{'player':{'x':80,'y':488},"
                               "'cubes':[{'x':200,'y':528}],'gelDispensers':[{'position':{'x':300,'"
                               "y':100},'facing':3,'times':5,'type':1}],"
                               "'portals':[{'type':0,'position':{'x':400,'y':560},'facing':0}]}}}")
                            .text);
  for (int i = 0; i < COUNT_OF(NAMES); i++) {
    cJSON *worksheet = cJSON_CreateObject();
    cJSON_AddItemToArray(cJSON_GetObjectItem(request, "sheets"), worksheet);
    cJSON_AddStringToObject(worksheet, "name", NAMES[i]);
    cJSON *rows = cJSON_AddArrayToObject(worksheet, "rows");
    for (int y = 0; y < CLASSIC_ROWS; y++) {
      int row[CLASSIC_COLUMNS];
      for (int x = 0; x < CLASSIC_COLUMNS; x++) {
        int wired =
            y > 13 ? CLASSIC_WIRE : y == 13 && x % 6 == 0; // a mat of wires, with loops and forks
        const int values[] = {y > 13 ? 2 : -1, x > 8 && (x + y) % 5 ? wired : 0, 0, 0, -2};
        row[x] = values[i];
      }
      cJSON_AddItemToArray(rows, cJSON_CreateIntArray(row, CLASSIC_COLUMNS));
    }
  }
  fuzz(request, 6);
}

TEST(a_damaged_workbook_of_our_own_converts_or_is_explained) {
  cJSON *answer =
      cJSON_Parse(tool_run(quoted("{'tool':'export','file':'assets/stages/paper-05.json'}").text));
  cJSON_Delete(request);
  request = cJSON_Parse(quoted("{'file':'fuzz.xlsx','name':'fuzz'}").text);
  cJSON_AddItemToObject(request, "sheets", cJSON_DetachItemFromObject(answer, "sheets"));
  cJSON_Delete(answer);
  fuzz(request, 2);
}
