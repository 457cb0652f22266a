/* Compiling shader programs, and setting their inputs. */
#include "gl/gl.h"
#include "platform/embedded.h"

#include <stdio.h>
#include <string.h>

/* Nothing is drawn in perspective, and `noperspective` saves a division per input. GLSL ES lacks it. */
static const char PLANAR[] =
    "#if __VERSION__ == 300\n#define PLANAR\n#else\n#define PLANAR noperspective\n#endif\n";

/* 0 on failure, with the driver's log as the message. */
static GLuint compile(GLenum stage, const char *source, Error *error)
{
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    GLint compiled;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled)
        return shader;
    glGetShaderInfoLog(shader, sizeof error->message, NULL, error->message);
    glDeleteShader(shader);
    return 0;
}

bool shader_compiles(GLenum stage, const char *source)
{
    Error ignored;
    const GLuint shader = compile(stage, source, &ignored);
    glDeleteShader(shader);
    return shader != 0;
}

static bool attach(GLuint program, GLenum stage, const char *source, Error *error)
{
    const GLuint shader = compile(stage, source, error);
    if (!shader)
        return false;
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return true;
}

static bool link_stages(GLuint program, Error *error)
{
    glLinkProgram(program);
    GLint linked;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked)
        glGetProgramInfoLog(program, sizeof error->message, NULL, error->message);
    return linked;
}

bool program_build(GLuint *program, const char *vertex, const char *fragment, Error *error)
{
    *program = glCreateProgram();
    if (attach(*program, GL_VERTEX_SHADER, vertex, error) &&
        attach(*program, GL_FRAGMENT_SHADER, fragment, error) && link_stages(*program, error))
        return true;
    glDeleteProgram(*program);
    *program = 0;
    return false;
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
