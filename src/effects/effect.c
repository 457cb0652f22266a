/* Reads an effect's files, and works out from its source how it must be run. */
#include "effects/effect.h"

#include "base/memory.h"
#include "base/random.h"

#include <math.h>
#include <string.h>

static const char *const clock_names[] = {
    "TIME", "TIMEDELTA", "FRAMEINDEX", "DATE", "iTime", "iTimeDelta", "iFrame", "iDate", "iChannelTime",
};

void effect_free(Effect *effect)
{
    for (int i = 0; i < effect->pass_count; i++)
        if (effect->passes[i].program)
            glDeleteProgram(effect->passes[i].program);
    for (int i = 0; i < effect->sampler_count; i++) {
        free(effect->samplers[i].path);
        free(effect->samplers[i].width);
        free(effect->samplers[i].height);
    }
    for (int i = 0; i < EFFECT_MAX_INPUTS; i++)
        free(effect->info.inputs[i].choices);
    source_free(&effect->fragment);
    source_free(&effect->vertex);
    source_files_free(&effect->files);
    free(effect->info.path);
    free(effect->failure);
    free(effect->reload_failure);
}

bool effect_buffer_size(const EffectSampler *buffer, const EffectEntry *entry, double time, Size frame,
                        bool is_reduced, double size[2], Error *error)
{
    ExpressionVariable variables[3 + EFFECT_MAX_INPUTS] = {{"WIDTH", frame.width}, {"HEIGHT", frame.height}};
    const int input_count = entry->effect->input_count;
    for (int input = 0; input < input_count; input++)
        variables[2 + input] = (ExpressionVariable){entry->effect->inputs[input].name,
                                                    effect_entry_value(entry, input, time).v[0]};
    /* Last, so that an input of this name keeps its meaning. */
    variables[2 + input_count] = (ExpressionVariable){"REDUCED", is_reduced};

    const char *expressions[2] = {buffer->width, buffer->height};
    for (int axis = 0; axis < 2; axis++) {
        size[axis] = variables[axis].value;
        if (expressions[axis] &&
            !expression_evaluate(expressions[axis], variables, 3 + input_count, &size[axis], error)) {
            fail_within(error, variables[axis].name);
            return fail_within(error, buffer->name);
        }
        size[axis] = fmax(floor(size[axis]), 1);
    }
    return true;
}

static uint64_t hash_text(uint64_t hash, const char *text)
{
    for (; text && *text; text++)
        hash = (hash ^ (uint8_t)*text) * 0x100000001b3U;
    return hash_mix(hash);
}

static bool mentions(const Effect *effect, const char *identifier)
{
    const char *fragment = effect->fragment.glsl.chars, *vertex = effect->vertex.glsl.chars;
    return (fragment && glsl_mentions(fragment, identifier)) || (vertex && glsl_mentions(vertex, identifier));
}

static bool has_events(const EffectInfo *info)
{
    for (int input = 0; input < info->input_count; input++)
        if (info->inputs[input].type == EFFECT_EVENT)
            return true;
    return false;
}

static bool is_animated(const Effect *effect)
{
    for (int i = 0; i < COUNT_OF(clock_names); i++)
        if (mentions(effect, clock_names[i]))
            return true;
    for (int i = 0; i < effect->sampler_count; i++)
        if (effect->samplers[i].persistent)
            return true;
    return has_events(&effect->info);
}

static bool read_vertex_shader(Effect *effect, Error *error)
{
    const SourceFile own = effect->files.files[0];
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%.*s.vs", (int)(path_extension(own.path) - own.path), own.path);
    const int file = source_files_add(&effect->files, path, own.embedded);
    if (file == 0 || !source_file_exists(&effect->files.files[file]))
        return true;

    char *text = source_file_read(&effect->files.files[file], effect->files.inputs, error);
    const bool ok = text && source_append(&effect->vertex, &effect->files, file, text, error);
    free(text);
    return ok;
}

/* Evaluates each size with the default values, so that a bad expression fails at load time. */
static bool check_buffer_sizes(const Effect *effect, Error *error)
{
    const EffectEntry entry = {.effect = &effect->info};
    double size[2];
    for (int i = 0; i < effect->sampler_count; i++)
        if (!effect_buffer_size(&effect->samplers[i], &entry, 0, (Size){1, 1}, false, size, error))
            return false;
    return true;
}

static bool analyse(Effect *effect, bool has_header, Error *error)
{
    const char *glsl = effect->fragment.glsl.chars ? effect->fragment.glsl.chars : "";
    effect->shadertoy = !glsl_mentions(glsl, "main") && glsl_mentions(glsl, "mainImage");
    if (!effect->shadertoy && !has_header)
        return fail(error, "is not an effect: it needs an ISF header, /*{ ... }*/, or a mainImage function");
    if (!effect->shadertoy && !glsl_mentions(glsl, "main"))
        return fail(error, "has no main function");
    if (!isf_header_add_defaults(effect, error) || !check_buffer_sizes(effect, error))
        return false;

    effect->leaves_holes = effect->vertex.line_count || mentions(effect, "discard");
    effect->per_pixel &= effect->sampler_count == 1 && effect->pass_count == 1 && !effect->leaves_holes &&
                         !has_events(&effect->info);
    effect->info.animated = is_animated(effect);
    if (effect->info.path)
        effect->hash = hash_text(effect->hash, glsl);
    return true;
}

static bool parse(Effect *effect, char *text, Error *error)
{
    const SourceFile own = effect->files.files[0];
    const char *name = path_name(own.path);
    snprintf(effect->info.name, sizeof effect->info.name, "%.*s", (int)(path_extension(name) - name), name);
    effect->info.path = own.embedded ? NULL : copy_string(own.path);
    effect->hash = hash_text(0, own.embedded ? own.path : text);

    bool has_header;
    return isf_header_read(effect, text, &has_header, error) &&
           source_append(&effect->fragment, &effect->files, 0, text, error) &&
           read_vertex_shader(effect, error) &&
           (analyse(effect, has_header, error) || fail_within(error, own.path));
}

bool effect_parse(Effect *effect, const char *path, char *text, Error *error)
{
    source_files_add(&effect->files, path, false);
    return parse(effect, text, error);
}

bool effect_read(Effect *effect, const char *path, bool embedded, Inputs *inputs, Error *error)
{
    effect->files.inputs = inputs;
    source_files_add(&effect->files, path, embedded);
    char *text = source_file_read(&effect->files.files[0], inputs, error);
    const bool ok = text && parse(effect, text, error);
    free(text);
    return ok;
}
