/* Generates shaders in three forms: a full-screen quad, one pass of an effect, and a fusion of effects. */
#include "effects/shader.h"

#include "base/memory.h"
#include "base/random.h"
#include "platform/embedded.h"

#include <string.h>

/* OpenGL guarantees 15 varyings. The coordinates take one, and gl_FragCoord may take another. */
enum { MAX_FORWARDED = 13, UNIFORM_NAME_SIZE = 96 };

/* The prefix of a forwarded uniform. It has no final underscore, as GLSL reserves names with two in a row. */
#define FORWARDED_PREFIX "isf_forwarded"

typedef struct {
    char type[8], name[UNIFORM_NAME_SIZE];
} Declaration;

/* If `text` declares one uniform that can be forwarded, the declaration's length; otherwise 0. */
static int parse_declaration(const char *text, Declaration *found)
{
    static const char *const types[] = {"float", "int", "vec2", "vec4"};
    char line[128];
    int length = 0;
    snprintf(line, sizeof line, "%.127s", text);
    sscanf(line, "\nuniform%*[ ]%7[a-z0-9]%*[ ]%95[A-Za-z0-9_];%n", found->type, found->name, &length);
    for (int i = 0; length && i < COUNT_OF(types); i++)
        if (strcmp(found->type, types[i]) == 0)
            return length;
    return 0;
}

/* Pairs a fragment shader, which begins with GLSL_VERSION_LINE, with a vertex shader for a full-screen quad.
 * Line numbers are kept.
 *
 * llvmpipe fetches and bounds-checks a uniform again every few pixels, which can be half the cost of a simple
 * pass, while a flat input is nearly free. So the vertex shader reads the uniforms and forwards them. The
 * input takes the uniform's name, and quad_uniform finds the renamed uniform. */
static ShaderPair quad_shaders(const char *fragment)
{
    const char *head_end = fragment + strlen(GLSL_VERSION);
    while (word_is(word_at(head_end + 1), "extension"))
        head_end += strcspn(head_end, "\n") + 1;
    head_end += strlen(GLSL_PRECISION);
    char *body = copy_string(head_end - 1);
    glsl_blank_comments(body);
    Text outputs = {0}, inputs = {0}, copies = {0};
    /* A declaration past this point may be one that the preprocessor drops. */
    const char *conditional = strstr(body, "#if");
    int count = 0;
    for (char *line = body; count < MAX_FORWARDED && (line = strstr(line, "\nuniform ")); line++) {
        Declaration found;
        const int length = parse_declaration(line, &found);
        if (!length || (conditional && line > conditional) || !glsl_mentions(line + length, found.name))
            continue;
        memset(line + 1, ' ', (size_t)length - 1);
        text_append(&outputs, "uniform %s " FORWARDED_PREFIX "%s;\n", found.type, found.name);
        text_append(&outputs, "flat out %s %s;\n", found.type, found.name);
        text_append(&inputs, "flat in %s %s; ", found.type, found.name);
        text_append(&copies, "    %s = " FORWARDED_PREFIX "%s;\n", found.name, found.name);
        count++;
    }

    ShaderPair shaders = {0};
    text_append(&shaders.vertex, GLSL_VERSION_LINE "%s", embedded_text(HOST_SHADERS "/vertex.glsl"));
    text_append(&shaders.fragment, "%.*s", (int)(head_end - fragment), fragment);
    if (count) {
        text_append(&shaders.vertex, "%s", outputs.chars);
        text_append(&shaders.fragment, "%s", inputs.chars);
    }
    text_append(&shaders.vertex, "void main()\n{\n    isf_vertShaderInit();\n%s}\n",
                count ? copies.chars : "");
    text_append(&shaders.fragment, "%s", body + 1);
    text_free(&outputs);
    text_free(&inputs);
    text_free(&copies);
    free(body);
    return shaders;
}

GLint quad_uniform(GLuint program, const char *name)
{
    char forwarded[sizeof FORWARDED_PREFIX + UNIFORM_NAME_SIZE];
    snprintf(forwarded, sizeof forwarded, FORWARDED_PREFIX "%s", name);
    const GLint location = glGetUniformLocation(program, forwarded);
    return location >= 0 ? location : glGetUniformLocation(program, name);
}

void shader_pair_free(ShaderPair *shaders)
{
    text_free(&shaders->vertex);
    text_free(&shaders->fragment);
}

ShaderPair host_shaders(const char *name, const char *functions)
{
    Text fragment = {0};
    text_append(&fragment, GLSL_VERSION_LINE "%s%s%s", embedded_text(HOST_SHADERS "/output.glsl"), functions,
                (const char *)embedded_find(HOST_SHADERS, name, ".frag")->bytes);
    const ShaderPair shaders = quad_shaders(fragment.chars);
    text_free(&fragment);
    return shaders;
}

bool quad_program_ensure(GLuint *program, const char *name, const char *functions, Error *error)
{
    if (*program)
        return true;
    ShaderPair shaders = host_shaders(name, functions);
    const bool ok = program_build(program, shaders.vertex.chars, shaders.fragment.chars, error);
    shader_pair_free(&shaders);
    return ok || fail_within(error, name);
}

/* Appends a uniform declaration for each input that is not an image. */
static void declare_inputs(Text *text, const EffectInfo *effect)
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
    declare_inputs(&text, &effect->info);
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

/* `error` holds the log of the shaders as written, and `portable_log` that of their portable form. The second
 * is shown if it got further, since the first then complains of something that the rewrite fixes. */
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

/* Tries the source as written, and rewrites it only if the driver refuses it. */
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

typedef struct {
    char chars[16];
} Prefix;

static Prefix stage_prefix(int stage)
{
    Prefix prefix;
    snprintf(prefix.chars, sizeof prefix.chars, "isf_%d_", stage);
    return prefix;
}

static void fusion_free(EffectFusion *fusion)
{
    if (fusion->program)
        glDeleteProgram(fusion->program);
    free(fusion->glsl);
    *fusion = (EffectFusion){0};
}

void effect_fusions_free(EffectFusions *fusions)
{
    for (int i = 0; i < COUNT_OF(fusions->slots); i++)
        fusion_free(&fusions->slots[i]);
    fusions->next = 0;
}

int effect_fusion_end(const EffectStack *stack, int first)
{
    int end = first;
    for (int index = first; index < stack->count; index++) {
        if (stack->entries[index].fade == 0)
            continue;
        if (!effect_of(&stack->entries[index])->per_pixel)
            break;
        end = index + 1;
    }
    return end;
}

/* Appends the effect's source and stand-ins for the host's declarations, with every name prefixed. */
static void append_fused_stage(Text *glsl, const Effect *effect, const char *prefix)
{
    Text stage = {0};
    declare_inputs(&stage, &effect->info);
    text_append(&stage, "%s", embedded_text(HOST_SHADERS "/stage.glsl"));
    glsl_blank_comments(stage.chars);
    text_append(&stage, "%s", effect->fragment.glsl.chars);
    glsl_append_prefixed(glsl, stage.chars, prefix);
    text_free(&stage);
}

static char *fuse(const EffectStack *stack, int first, int end)
{
    Text glsl = {0}, calls = {0};
    text_append(&glsl, "vec4 isf_round(vec4 c) { return roundEven(c * 255.0) / 255.0; }\n");
    for (int index = first, stage = 0; index < end; index++) {
        if (stack->entries[index].fade == 0)
            continue;
        const Prefix prefix = stage_prefix(stage++);
        append_fused_stage(&glsl, effect_of(&stack->entries[index]), prefix.chars);
        text_append(&calls, "    colour = isf_round(%sisf_apply(colour));\n", prefix.chars);
    }
    text_append(&glsl, "vec4 isf_fused(vec4 colour)\n{\n%s    return colour;\n}\n", calls.chars);
    text_append(
        &glsl,
        "vec3 fused_effects(vec3 c) { return isf_fused(isf_round(vec4(clamp(c, 0.0, 1.0), 1.0))).rgb; }\n");
    text_free(&calls);
    return glsl.chars;
}

/* A file that claims to be per-pixel but reads its position fails here, and so runs as a pass of its own. */
static bool fusion_compiles(const char *glsl)
{
    Text shader = {0};
    text_append(&shader,
                GLSL_VERSION_LINE "%svoid main() { gl_Position = vec4(fused_effects(vec3(0)), 1); }\n", glsl);
    const bool ok = shader_compiles(GL_VERTEX_SHADER, shader.chars);
    text_free(&shader);
    return ok;
}

static uint64_t fusion_key(const EffectStack *stack, int first, int end)
{
    uint64_t key = 0;
    for (int index = first; index < end; index++)
        if (stack->entries[index].fade > 0)
            key = hash_mix(key + effect_of(&stack->entries[index])->hash);
    return key | 1;
}

EffectFusion *effect_fusions_get(EffectFusions *fusions, const EffectStack *stack, int first, int end)
{
    const uint64_t key = fusion_key(stack, first, end);
    for (int i = 0; i < COUNT_OF(fusions->slots); i++)
        if (fusions->slots[i].key == key)
            return fusions->slots[i].glsl ? &fusions->slots[i] : NULL;

    EffectFusion *fusion = &fusions->slots[fusions->next];
    fusions->next = (fusions->next + 1) % COUNT_OF(fusions->slots);
    fusion_free(fusion);
    *fusion = (EffectFusion){.key = key, .glsl = fuse(stack, first, end)};
    if (fusion_compiles(fusion->glsl))
        return fusion;
    free(fusion->glsl);
    fusion->glsl = NULL;
    return NULL;
}

void effect_fusion_set_uniforms(GLuint program, const EffectStack *stack, int first, int end)
{
    for (int index = first, stage = 0; index < end; index++) {
        const EffectEntry *entry = &stack->entries[index];
        if (entry->fade == 0)
            continue;
        const Prefix prefix = stage_prefix(stage++);
        char fade[32];
        snprintf(fade, sizeof fade, "%sisf_fade", prefix.chars);
        glUniform1f(quad_uniform(program, fade), entry->fade);
        effect_set_inputs(program, prefix.chars, entry, stack->time, NULL);
    }
}
