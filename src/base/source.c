#include "base/source.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

CAUSE(too_large, (int, limit))
CAUSE(unreadable, (const char *, reason))
CAUSE(file_not_found)
CAUSE(is_a_folder)

source_t source_of_text(const char *name, const char *text) {
  return (source_t){name, text, strlen(text)};
}

asset_path_t asset_path(const char *assets, const char *folder, const char *name) {
  asset_path_t path;
  snprintf(path.text, sizeof path.text, "%s/%s%s.json", assets, folder, name);
  return path;
}

bool source_check_size(const char *name, size_t length, problems_t *problems) {
  if (length > SOURCE_MAX_BYTES) {
    problems_add(problems, name, WHOLE_FILE, cause_too_large(SOURCE_MAX_BYTES >> 20));
  }
  return length <= SOURCE_MAX_BYTES;
}

bool source_read(source_t *source, const char *path, arena_t *arena, problems_t *problems) {
  struct stat status;
  FILE *file = stat(path, &status) == 0 ? fopen(path, "rb") : NULL;
  if (!file) {
    problems_add(problems, path, WHOLE_FILE,
                 errno == ENOENT ? cause_file_not_found() : cause_unreadable(strerror(errno)));
    return false;
  }
  size_t size = status.st_size > SOURCE_MAX_BYTES ? SOURCE_MAX_BYTES + 1 : (size_t)status.st_size;
  bool readable = source_check_size(path, size, problems);
  if (S_ISDIR(status.st_mode)) {
    problems_add(problems, path, WHOLE_FILE, cause_is_a_folder());
    readable = false;
  }
  if (readable) {
    char *text = arena_take(arena, size + 1);
    *source = (source_t){arena_copy_text(arena, path), text, fread(text, 1, size, file)};
  }
  fclose(file);
  return readable;
}
