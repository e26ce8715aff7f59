#include "cli/check/checker.h"

#include "cli/inputs.h"

source_t checker_read(job_t *job, const char *path, format_t wanted) {
  source_t source;
  return input_read(job, path, wanted, &source) ? source : (source_t){path};
}

bool checker_seeks_shortcuts(const job_t *job) {
  return cJSON_HasObjectItem(job->request, "shortcuts");
}

place_t place_of_thing(const thing_t *thing) {
  return place_item(WHOLE_FILE, "things", thing->listed);
}

place_t place_of_command(int cutscene, int step) {
  return place_item(place_item(WHOLE_FILE, "cutscenes", cutscene), "commands", step);
}
