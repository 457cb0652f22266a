#include "effects/shader.h"

#include "base/memory.h"
#include "effects/isf/glsl_text.h"
#include "effects/portable/portable.h"
#include "effects/value_text.h"
#include "gl/program.h"
#include "platform/embedded.h"

#include <string.h>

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

static void append_shadertoy(Text *text, const char *glsl)
{
    /* The prototype's qualifiers must be the definition's. */
    const char *head = strstr(glsl, "mainImage"), *constant = strstr(head, "const");
    const bool is_constant = constant && constant < head + strcspn(head, ")");
    text_append(text, "#define isf_pixel_qualifier %s\n%s", is_constant ? "const in" : "in",
                embedded_text(HOST_SHADERS "/shadertoy.glsl"));

    /* Shadertoy reserves none of ISF's names, so a file may declare its own TIME. */
    Text reserved = {0};
    text_append(&reserved, "int PASSINDEX;\n%s", embedded_text(HOST_SHADERS "/isf.glsl"));
    glsl_blank_comments(reserved.chars);
    glsl_append_avoiding(text, glsl, reserved.chars, "own_");
    text_free(&reserved);
}

static Text stage_text(const Effect *effect, GLenum stage, int pass)
{
    const bool is_vertex = stage == GL_VERTEX_SHADER;
    const Source *source = is_vertex ? &effect->vertex : &effect->fragment;
    const char *extensions = source->extensions.chars;
    Text text = {0};
    /* With a program for each pass the compiler drops the other passes' code, which a software
     * rasteriser would otherwise step through for every pixel. */
    text_append(&text, GLSL_VERSION "%s" GLSL_PRECISION "int PASSINDEX = %d;\n%s%s",
                extensions ? extensions : "", pass,
                effect->floats == FLOATS_UNFILTERED ? embedded_text(HOST_SHADERS "/filtering.glsl") : "",
                embedded_text(HOST_SHADERS "/isf.glsl"));
    if (is_vertex)
        text_append(&text, "%s", embedded_text(HOST_SHADERS "/vertex.glsl"));
    else
        text_append(&text, "%s%s", embedded_text(HOST_SHADERS "/output.glsl"),
                    embedded_text(HOST_SHADERS "/fragment.glsl"));
    effect_declare_inputs(&text, &effect->info);
    for (int i = 0; i < effect->sampler_count; i++)
        declare_sampler(&text, effect->samplers[i].name);
    if (!is_vertex && effect->shadertoy)
        append_shadertoy(&text, source->glsl.chars);
    else
        text_append(&text, "%s", source->glsl.chars);
    return text;
}

ShaderPair effect_shaders(const Effect *effect, int pass)
{
    Text fragment = stage_text(effect, GL_FRAGMENT_SHADER, pass);
    if (effect->vertex.line_count)
        return (ShaderPair){stage_text(effect, GL_VERTEX_SHADER, pass), fragment};
    const ShaderPair shaders = quad_shaders(fragment.chars);
    text_free(&fragment);
    return shaders;
}

bool effect_pass_matters(const Effect *effect, int pass)
{
    return effect->passes[pass].target >= 0 || pass == effect->pass_count - 1;
}

static int count_lines(const Text *text)
{
    int lines = 0;
    for (const char *at = text->chars; *at; at++)
        lines += *at == '\n';
    return lines;
}

/* `error` has the log of the shaders as written, and `portable_log` that of their portable form. The second
 * is the one to show if it got further, as the first then complains of what need not be changed. */
static void explain_failure(const Effect *effect, const ShaderPair *written, const ShaderPair *portable,
                            const Error *portable_log, Error *error)
{
    const bool in_vertex = !shader_compiles(GL_VERTEX_SHADER, portable->vertex.chars);
    const bool in_same_stage = in_vertex == !shader_compiles(GL_VERTEX_SHADER, written->vertex.chars);
    const int lines = count_lines(in_vertex ? &written->vertex : &written->fragment);
    const int line = log_error_line(*portable_log);
    if (!in_same_stage || (line > log_error_line(*error) && line <= lines))
        *error = *portable_log;
    const Source *source = in_vertex ? &effect->vertex : &effect->fragment;
    source_explain_log(source, &effect->files, lines - (int)source->line_count, error);
}

/* What a driver takes as written is never rewritten. */
static bool compile_pass(Effect *effect, int pass, Error *error)
{
    GLuint *program = &effect->passes[pass].program;
    ShaderPair written = effect_shaders(effect, pass);
    if (!program_build(program, written.vertex.chars, written.fragment.chars, error)) {
        ShaderPair portable = {glsl_make_portable(written.vertex.chars),
                               glsl_make_portable(written.fragment.chars)};
        Error log;
        if (!program_build(program, portable.vertex.chars, portable.fragment.chars, &log))
            explain_failure(effect, &written, &portable, &log, error);
        shader_pair_free(&portable);
    }
    shader_pair_free(&written);
    return *program != 0;
}

bool effect_compile(Effect *effect, Error *error)
{
    const bool is_compiled = effect->passes[effect->pass_count - 1].program;
    for (int i = 0; !is_compiled && i < effect->sampler_count; i++)
        if (effect->samplers[i].floating)
            effect->floats = context_float_support();
    for (int pass = 0; pass < effect->pass_count && !effect->failure; pass++)
        if (effect_pass_matters(effect, pass) && !effect->passes[pass].program &&
            !compile_pass(effect, pass, error))
            effect->failure = copy_string(error->message);
    return !effect->failure || fail(error, "%s", effect->failure);
}

static GLint locate(GLuint program, const char *prefix, const char *name)
{
    char whole[2 * EFFECT_NAME_SIZE];
    snprintf(whole, sizeof whole, "%s%s", prefix, name);
    return quad_uniform(program, whole);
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
