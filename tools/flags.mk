# The compiler's flags. Objects depend on this file, so a change here rebuilds them.

LANGUAGE := -std=c17 -msimd128 -D_POSIX_C_SOURCE=200809L -DCJSON_NESTING_LIMIT=32 -Isrc -isystem $(CJSON) \
  -isystem $(UNITY) -isystem $(SYSROOT)/include/SDL2
WARNINGS := -Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion -Wstrict-prototypes -Wvla \
  -Wno-enum-float-conversion -Wmissing-prototypes -Wno-missing-field-initializers -Werror
FLAGS_fast := -O3 -flto
FLAGS_checked := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
UNDER_NODE := -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB
