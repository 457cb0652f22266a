/* Compiling shader programs, and setting their inputs. */
#include "gl/gl.h"
#include "platform/embedded.h"

#include <stdio.h>
#include <string.h>

/* Nothing is drawn in perspective, and `noperspective` saves a division per input. GLSL ES lacks it. */
static const char PLANAR[] =
    "#if __VERSION__ == 300\n#define PLANAR\n#else\n#define PLANAR noperspective\n#endif\n";

static GLuint start_compiling(GLenum stage, const char *source)
{
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    return shader;
}

/* On failure the message is the driver's log. */
static bool has_compiled(GLuint shader, Error *error)
{
    GLint compiled;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled)
        glGetShaderInfoLog(shader, sizeof error->message, NULL, error->message);
    return compiled;
}

bool shader_compiles(GLenum stage, const char *source)
{
    Error ignored;
    const GLuint shader = start_compiling(stage, source);
    const bool compiled = has_compiled(shader, &ignored);
    glDeleteShader(shader);
    return compiled;
}

/* In a browser each question waits for another process, so the stages are asked only if the link fails. */
bool program_build(GLuint *program, const char *vertex, const char *fragment, Error *error)
{
    const GLuint stages[] = {start_compiling(GL_VERTEX_SHADER, vertex),
                             start_compiling(GL_FRAGMENT_SHADER, fragment)};
    *program = glCreateProgram();
    glAttachShader(*program, stages[0]);
    glAttachShader(*program, stages[1]);
    glLinkProgram(*program);
    GLint linked;
    glGetProgramiv(*program, GL_LINK_STATUS, &linked);
    if (!linked) {
        if (has_compiled(stages[0], error) && has_compiled(stages[1], error))
            glGetProgramInfoLog(*program, sizeof error->message, NULL, error->message);
        glDeleteProgram(*program);
        *program = 0;
    }
    glDeleteShader(stages[0]);
    glDeleteShader(stages[1]);
    return linked;
}

Text program_embedded_source(const char *name, const char *extension, const char *prelude)
{
    char path[128];
    snprintf(path, sizeof path, "shaders/%s.%s", name, extension);
    Text source = {0};
    const char *body = embedded_text(path);
    text_append(&source, GLSL_VERSION_LINE "%s%s\n", PLANAR, prelude);
    char included[64];
    if (sscanf(body, "#include \"%63[^\"]", included) == 1) {
        snprintf(path, sizeof path, "shaders/%s", included);
        text_append(&source, "#line 1 1\n%s", embedded_text(path));
        body += strcspn(body, "\n");
    }
    text_append(&source, "#line 1 0\n%s", body);
    return source;
}

bool program_build_embedded(GLuint *program, const char *name, const char *prelude, Error *error)
{
    Text vertex = program_embedded_source(name, "vert", prelude);
    Text fragment = program_embedded_source(name, "frag", prelude);
    const bool ok = program_build(program, vertex.chars, fragment.chars, error) || fail_within(error, name);
    text_free(&vertex);
    text_free(&fragment);
    return ok;
}

void program_set(GLuint program, const char *name, int count, const float *values)
{
    const PFNGLUNIFORM1FVPROC setters[] = {glUniform1fv, glUniform2fv, glUniform3fv, glUniform4fv};
    setters[count - 1](glGetUniformLocation(program, name), 1, values);
}

void vertex_attribute(GLuint location, GLint count, GLenum type, size_t stride, size_t offset)
{
    glEnableVertexAttribArray(location);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer
    glVertexAttribPointer(location, count, type, type != GL_FLOAT, (GLsizei)stride, (const void *)offset);
}
