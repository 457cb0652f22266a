#include "effects/shader.h"

#include "base/memory.h"
#include "effects/value_text.h"
#include "formats/embedded.h"
#include "gl/program.h"

#include <string.h>

#define HOST BUILT_IN_EFFECTS "/host/"

static const char version_line[] = "#version 330 core\n";

void effect_declare_inputs(Text *text, const EffectInfo *effect)
{
    static const char *const types[] = {
        [EFFECT_FLOAT] = "float", [EFFECT_BOOL] = "bool",   [EFFECT_INTEGER] = "int",
        [EFFECT_POINT] = "vec2",  [EFFECT_COLOUR] = "vec4", [EFFECT_EVENT] = "bool",
    };
    for (int i = 0; i < effect->input_count; i++)
        if (effect->inputs[i].type != EFFECT_IMAGE)
            text_append(text, "uniform %s %s;\n", types[effect->inputs[i].type], effect->inputs[i].name);
}

static void declare_sampler(Text *text, const char *name)
{
    text_append(text, "uniform sampler2D %s;\n", name);
    /* Not in the specification, but other hosts declare them and published files use them. */
    text_append(text, "#define _%s_imgSize IMG_SIZE(%s)\n", name, name);
    text_append(text, "#define _%s_imgRect vec4(0.0, 0.0, IMG_SIZE(%s))\n", name, name);
    text_append(text, "#define _%s_flip false\n", name);
}

static Text prelude(const Effect *effect, GLenum stage, int pass)
{
    Text text = {0};
    /* With a program for each pass the compiler drops the other passes' code, which a software
     * rasteriser would otherwise step through for every pixel. */
    text_append(&text, "%sint PASSINDEX = %d;\n%s", version_line, pass, embedded_text(HOST "isf.glsl"));
    if (stage == GL_VERTEX_SHADER)
        text_append(&text, "%s", embedded_text(HOST "vertex.glsl"));
    else
        text_append(&text, "%s%s", embedded_text(HOST "output.glsl"), embedded_text(HOST "fragment.glsl"));
    effect_declare_inputs(&text, &effect->info);
    for (int i = 0; i < effect->sampler_count; i++)
        declare_sampler(&text, effect->samplers[i].name);
    if (stage == GL_FRAGMENT_SHADER && effect->shadertoy)
        text_append(&text, "%s", embedded_text(HOST "shadertoy.glsl"));
    return text;
}

static const Source *stage_source(const Effect *effect, GLenum stage)
{
    return stage == GL_VERTEX_SHADER ? &effect->vertex : &effect->fragment;
}

Text effect_shader_text(const Effect *effect, GLenum stage, int pass)
{
    const char *own = stage_source(effect, stage)->glsl.chars;
    Text text = prelude(effect, stage, pass);
    text_append(&text, "%s", own ? own : embedded_text(HOST "plain.vert"));
    return text;
}

bool effect_pass_matters(const Effect *effect, int pass)
{
    return effect->passes[pass].target >= 0 || pass == effect->pass_count - 1;
}

bool shader_compiles(GLenum stage, const char *text)
{
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &text, NULL);
    glCompileShader(shader);
    GLint compiled;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glDeleteShader(shader);
    return compiled;
}

static void explain_failure(const Effect *effect, GLenum stage, const Text *text, Error *error)
{
    const Source *source = stage_source(effect, stage);
    int lines = 0;
    for (size_t i = 0; i < text->length; i++)
        lines += text->chars[i] == '\n';
    source_explain_log(source, &effect->files, lines - (int)source->line_count, error);
}

static bool compile_pass(Effect *effect, int pass, Error *error)
{
    Text vertex = effect_shader_text(effect, GL_VERTEX_SHADER, pass);
    Text fragment = effect_shader_text(effect, GL_FRAGMENT_SHADER, pass);
    const bool ok = program_build(&effect->passes[pass].program, vertex.chars, fragment.chars, error);
    if (!ok && shader_compiles(GL_VERTEX_SHADER, vertex.chars))
        explain_failure(effect, GL_FRAGMENT_SHADER, &fragment, error);
    else if (!ok)
        explain_failure(effect, GL_VERTEX_SHADER, &vertex, error);
    text_free(&vertex);
    text_free(&fragment);
    return ok;
}

bool effect_compile(Effect *effect, Error *error)
{
    for (int pass = 0; pass < effect->pass_count && !effect->failure; pass++)
        if (effect_pass_matters(effect, pass) && !effect->passes[pass].program &&
            !compile_pass(effect, pass, error))
            effect->failure = copy_string(error->message);
    return !effect->failure || fail(error, "%s", effect->failure);
}

bool host_program_ensure(GLuint *program, const char *name, const char *functions, Error *error)
{
    if (*program)
        return true;
    Text vertex = {0}, fragment = {0};
    text_append(&vertex, "%s%s%s", version_line, embedded_text(HOST "vertex.glsl"),
                embedded_text(HOST "plain.vert"));
    text_append(&fragment, "%s%s%s%s", version_line, embedded_text(HOST "output.glsl"), functions,
                (const char *)embedded_find(BUILT_IN_EFFECTS "/host", name, ".frag")->bytes);
    const bool ok = program_build(program, vertex.chars, fragment.chars, error) || fail_within(error, name);
    text_free(&vertex);
    text_free(&fragment);
    return ok;
}

static GLint locate(GLuint program, const char *prefix, const char *name)
{
    char whole[2 * EFFECT_NAME_SIZE];
    snprintf(whole, sizeof whole, "%s%s", prefix, name);
    return glGetUniformLocation(program, whole);
}

void effect_set_inputs(GLuint program, const char *prefix, const EffectEntry *entry, double time,
                       const float *presses)
{
    glUniform1f(locate(program, prefix, "TIME"), effect_number(time));
    for (int input = 0; input < entry->effect->input_count; input++) {
        const GLint location = locate(program, prefix, entry->effect->inputs[input].name);
        const EffectVector value = effect_entry_value(entry, input, time);
        switch (entry->effect->inputs[input].type) {
        case EFFECT_FLOAT:
            glUniform1f(location, value.v[0]);
            break;
        case EFFECT_BOOL:
        case EFFECT_INTEGER:
            glUniform1i(location, effect_integer(value.v[0]));
            break;
        case EFFECT_POINT:
            glUniform2fv(location, 1, value.v);
            break;
        case EFFECT_COLOUR:
            glUniform4fv(location, 1, value.v);
            break;
        case EFFECT_EVENT:
            glUniform1i(location, presses && value.v[0] > presses[input]);
            break;
        case EFFECT_IMAGE:
            break;
        }
    }
}
