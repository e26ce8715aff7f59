// Draws with WebGL: one buffer for each batch, and one call for each run of quads from one sheet.

#include "app/output.h"

#include <GLES2/gl2.h>
#include <emscripten/html5_webgl.h>
#include <stdlib.h>
#include <string.h>

enum { QUAD_INDICES = 6 };

// Inks are premultiplied, as the sheets are, so that smooth scaling leaves no dark rim.
static const char *const VERTEX_SHADER =
    "attribute vec2 at, place; attribute vec4 ink; uniform vec2 scale;"
    "varying vec2 texel; varying vec4 tint;"
    "void main() {"
    "  gl_Position = vec4(at * scale + vec2(-1, 1), 0, 1);"
    "  texel = place;"
    "  tint = vec4(ink.rgb * ink.a, ink.a);"
    "}";
static const char *const FRAGMENT_SHADER =
    "precision mediump float; uniform sampler2D sheet;"
    "varying highp vec2 texel; varying vec4 tint;"
    "void main() { gl_FragColor = texel.x < -0.5 ? tint : tint * texture2D(sheet, texel); }";

static const struct {
  const char *name;
  GLint size;
  GLenum type;
  size_t offset;
} ATTRIBUTES[] = {{"at", 2, GL_FLOAT, offsetof(vertex_t, at)},
                  {"ink", 4, GL_UNSIGNED_BYTE, offsetof(vertex_t, ink)},
                  {"place", 2, GL_FLOAT, offsetof(vertex_t, texture)}};

// What WebGL has been told, since each call to it costs more than remembering.
static struct {
  GLuint textures[SHEET_COUNT];
  GLint scale;
  int bound;
  vec_t screen;
  ink_t ground;
} gl;

static const void *in_buffer(size_t offset) {
  return (const void *)offset; // NOLINT(performance-no-int-to-ptr): as GL takes it
}

static void attach_shader(GLuint program, GLenum kind, const char *source) {
  GLuint shader = glCreateShader(kind);
  glShaderSource(shader, 1, &source, NULL);
  glCompileShader(shader);
  glAttachShader(program, shader);
}

static void use_program(void) {
  GLuint program = glCreateProgram();
  attach_shader(program, GL_VERTEX_SHADER, VERTEX_SHADER);
  attach_shader(program, GL_FRAGMENT_SHADER, FRAGMENT_SHADER);
  for (int i = 0; i < COUNT_OF(ATTRIBUTES); i++) {
    glBindAttribLocation(program, i, ATTRIBUTES[i].name);
    glEnableVertexAttribArray(i);
    glVertexAttribPointer(i, ATTRIBUTES[i].size, ATTRIBUTES[i].type, GL_TRUE, sizeof(vertex_t),
                          in_buffer(ATTRIBUTES[i].offset));
  }
  glLinkProgram(program);
  glUseProgram(program);
  gl.scale = glGetUniformLocation(program, "scale");
}

static void make_buffers(void) {
  static const int CORNERS[QUAD_INDICES] = {0, 1, 2, 0, 2, 3};
  uint16_t indices[BATCH_QUADS * QUAD_INDICES];
  for (int i = 0; i < COUNT_OF(indices); i++) {
    indices[i] = (uint16_t)(i / QUAD_INDICES * QUAD + CORNERS[i % QUAD_INDICES]);
  }
  GLuint buffers[2];
  glGenBuffers(COUNT_OF(buffers), buffers);
  glBindBuffer(GL_ARRAY_BUFFER, buffers[0]);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[1]);
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices, GL_STATIC_DRAW);
}

static bool open_canvas(void) {
  if (!emscripten_webgl_get_current_context()) {
    EmscriptenWebGLContextAttributes wanted = {.majorVersion = 1, .premultipliedAlpha = true};
    EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = emscripten_webgl_create_context("#canvas", &wanted);
    if (!context) {
      return false;
    }
    emscripten_webgl_make_context_current(context);
  }
  memset(&gl, 0, sizeof gl);
  gl.bound = NO_SHEET;
  make_buffers();
  use_program();
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  return true;
}

static void bind(int sheet) {
  if (sheet != gl.bound && sheet != NO_SHEET) {
    glBindTexture(GL_TEXTURE_2D, gl.textures[sheet]);
    gl.bound = sheet;
  }
}

static void drop_sheet(int sheet) {
  glDeleteTextures(1, &gl.textures[sheet]);
  gl.textures[sheet] = 0;
  gl.bound = NO_SHEET;
}

static void *open_sheet(int sheet, vec_t size) {
  (void)size;
  drop_sheet(sheet);
  glGenTextures(1, &gl.textures[sheet]);
  bind(sheet);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  return NULL;
}

static void close_sheet(int sheet) { (void)sheet; }

// The browser would clear the canvas for each frame in any case.
static void clear(ink_t ground) {
  if (!ink_equal(ground, gl.ground)) {
    gl.ground = ground;
    glClearColor((float)ground.r / UINT8_MAX, (float)ground.g / UINT8_MAX,
                 (float)ground.b / UINT8_MAX, 1);
  }
  glClear(GL_COLOR_BUFFER_BIT);
}

static bool is_missing(int sheet) { return sheet != NO_SHEET && !gl.textures[sheet]; }

// Draws from `first` for as long as one texture serves, and gives the quad after.
static int draw_run(const batch_t *batch, int first) {
  int sheet = NO_SHEET;
  int end = first;
  for (; end < batch->count; end++) {
    int next = batch->sheets[end];
    if (next != NO_SHEET && next != sheet) {
      if (sheet != NO_SHEET || is_missing(next)) {
        break;
      }
      sheet = next;
    }
  }
  if (end == first) {
    return end + 1;
  }
  bind(sheet);
  glDrawElements(GL_TRIANGLES, (end - first) * QUAD_INDICES, GL_UNSIGNED_SHORT,
                 in_buffer((size_t)first * QUAD_INDICES * sizeof(uint16_t)));
  return end;
}

static void draw(const batch_t *batch, vec_t screen) {
  if (!vec_equal(screen, gl.screen)) {
    gl.screen = screen;
    glViewport(0, 0, screen.x, screen.y);
    glUniform2f(gl.scale, 2 / (float)screen.x, -2 / (float)screen.y);
  }
  if (batch->ground.a) {
    clear(batch->ground);
  }
  glBufferData(GL_ARRAY_BUFFER, batch->count * (GLsizeiptr)sizeof(quad_t), batch->quads,
               GL_STREAM_DRAW);
  for (int first = 0; first < batch->count;) {
    first = draw_run(batch, first);
  }
}

static void present(void) {} // the browser shows what has been drawn

static void forget_canvas(void) {} // each frame is drawn whole

const output_t WEBGL_OUTPUT = {open_canvas, open_sheet, close_sheet,  drop_sheet,
                               draw,        present,    forget_canvas};
