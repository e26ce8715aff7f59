#!/usr/bin/env bash
# Installs the pinned C toolchain into .toolchain/. The Makefile calls it for what is missing.
#   compiler   bin/emcc, with the SDL2 port, and cjson/ (which holds Unity too)
#   linters    bin/clang-format and bin/clang-tidy, and bin/actionlint where conda-forge is the source
set -euo pipefail

EMSCRIPTEN=4.0.9
BINARYEN=121
SDL=2.32.4
CJSON=1.7.18
CLANG_TOOLS=21.1.8
ACTIONLINT=1.7.12

root=$(cd "$(dirname "$0")/.." && pwd)/.toolchain
keyring=/usr/share/keyrings/debian-archive-keyring.gpg

has() { command -v "$1" >/dev/null; }

need() {
  for program; do
    has "$program" || { echo "Overprint needs '$program' on PATH to set up its toolchain." >&2; exit 1; }
  done
}

# Debian with micromamba can get everything from package mirrors, without reaching GitHub.
from_mirrors() { has micromamba && grep -qs '^ID=debian' /etc/os-release && [ -f "$keyring" ]; }

conda_install() {
  local prefix=$root/$1
  shift
  rm -rf "$prefix"
  micromamba create -y -q -p "$prefix" -c conda-forge "$@" >/dev/null
}

# Debian 13's source packages, through this machine's own mirror and a private apt state.
debian_sources() {
  local apt=$root/apt mirror
  mkdir -p "$apt/lists/partial" "$apt/cache" "$root/sources"
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI) $(RELEASE)' |
    awk -v release="$(. /etc/os-release && echo "$VERSION_CODENAME")" '$2 == release && !seen++ { print $1 }')
  echo "deb-src [signed-by=$keyring] $mirror trixie main" >"$apt/sources.list"
  local options=(-qq -o "Dir::Etc::sourcelist=$apt/sources.list" -o Dir::Etc::sourceparts=-
    -o "Dir::State::lists=$apt/lists" -o "Dir::Cache=$apt/cache" -o "APT::Sandbox::User=$(id -un)")
  apt-get "${options[@]}" update
  (cd "$root/sources" && apt-get "${options[@]}" source --download-only "$@" >/dev/null)
}

unpack() {
  rm -rf "${root:?}/$1"
  mkdir -p "$root/$1"
  tar -xf "$2" -C "$root/$1" --strip-components=1
}

# A wrapper keeps the compiler's own Node.js and Python off everyone else's PATH.
write_emcc() {
  printf '#!/usr/bin/env bash\n%s\nexec emcc -Wno-version-check "$@"\n' "$1" >"$root/bin/emcc"
  chmod +x "$root/bin/emcc"
}

compiler_from_mirrors() {
  need tar xz
  conda_install emscripten "emscripten=$EMSCRIPTEN"
  conda_install binaryen "binaryen=$BINARYEN" # the one that comes with Emscripten fails at -O2
  debian_sources libsdl2 cjson
  unpack sdl2 "$root"/sources/libsdl2_"$SDL"*.orig.tar.?z
  unpack cjson "$root"/sources/cjson_"$CJSON".orig.tar.?z
  rm -rf "$root/sdl2/android-project-ant" # dangling links, which the port cannot copy
  write_emcc "export PATH=\"$root/emscripten/bin:\$PATH\" EM_BINARYEN_ROOT=\"$root/binaryen\" EMCC_LOCAL_PORTS=\"sdl2=$root/sdl2\""
}

compiler_from_emsdk() {
  need curl tar python3
  [ "$(uname)" = Darwin ] || need xz # macOS's tar has it built in
  curl -fsSL -o "$root/emsdk.tar.gz" "https://github.com/emscripten-core/emsdk/archive/refs/tags/$EMSCRIPTEN.tar.gz"
  curl -fsSL -o "$root/cjson.tar.gz" "https://github.com/DaveGamble/cJSON/archive/refs/tags/v$CJSON.tar.gz"
  unpack emsdk "$root/emsdk.tar.gz"
  unpack cjson "$root/cjson.tar.gz"
  "$root/emsdk/emsdk" install "$EMSCRIPTEN"
  "$root/emsdk/emsdk" activate "$EMSCRIPTEN"
  write_emcc "EMSDK_QUIET=1 source \"$root/emsdk/emsdk_env.sh\""
}

install_compiler() {
  echo "Installing Emscripten $EMSCRIPTEN, SDL2 and cJSON into .toolchain (once; a few minutes)"
  if from_mirrors; then compiler_from_mirrors; else compiler_from_emsdk; fi
  # Builds the port now, which puts its headers where every compile can see them. Video formats and
  # the blitters for palettes are left out: nothing here uses them, and they are a tenth of the game.
  # Emscripten passes no flags to a port, so they go to clang by its own variable.
  echo 'int main(void) { return 0; }' |
    CCC_OVERRIDE_OPTIONS="# $(printf '+-DSDL_HAVE_%s=0 ' YUV RLE BLIT_0 BLIT_1)" "$root/bin/emcc" -x c - --use-port=sdl2 -flto -c -o "$root/probe.o"
  # The cache holds the headers for clang-tidy, and lies beside the licences for the notices.
  local sysroot
  sysroot=$("$root/bin/emcc" --cflags | grep -o -- '--sysroot=.*/cache/sysroot' | head -n 1)
  ln -sfn "$(dirname "${sysroot#*=}")/.." "$root/emscripten-root"
  cp "$root"/emscripten-root/cache/ports/sdl2/*/LICENSE.txt "$root/sdl2-licence.txt"
}

install_linters() {
  echo "Installing clang-format and clang-tidy $CLANG_TOOLS into .toolchain (once)"
  if from_mirrors; then
    conda_install linters "clang-tools=$CLANG_TOOLS" "clang=$CLANG_TOOLS" "actionlint=$ACTIONLINT"
    ln -sf ../linters/bin/actionlint "$root/bin/"
  else
    need python3
    python3 -c 'import ensurepip' 2>/dev/null || {
      echo "Overprint needs Python's venv for its linters. On Ubuntu: sudo apt-get install python3-venv" >&2
      exit 1
    }
    python3 -m venv "$root/linters"
    "$root/linters/bin/pip" install -q "clang-format==${CLANG_TOOLS%.*}.*" "clang-tidy==${CLANG_TOOLS%.*}.*"
  fi
  ln -sf ../linters/bin/clang-format ../linters/bin/clang-tidy "$root/bin/"
}

mkdir -p "$root/bin"
case ${1:-} in
compiler) install_compiler ;;
linters) install_linters ;;
*) echo "usage: $0 compiler|linters" >&2; exit 2 ;;
esac
touch "$root/$1.done"
