#include "effects/isf/header.h"

#include "base/memory.h"
#include "effects/isf/glsl_text.h"
#include "effects/isf/header_input.h"
#include "platform/json.h"

#include <SDL_stdinc.h>
#include <string.h>

static int find_sampler(const Effect *effect, const char *name)
{
    for (int i = 0; i < effect->sampler_count; i++)
        if (strcmp(effect->samplers[i].name, name) == 0)
            return i;
    return -1;
}

static bool is_taken(const Effect *effect, const char *name)
{
    return find_sampler(effect, name) >= 0 || effect_find_input(&effect->info, name) >= 0;
}

static bool check_new_name(const Effect *effect, const char *name, Error *error)
{
    if (!glsl_is_identifier(name) || strlen(name) >= EFFECT_NAME_SIZE)
        return fail(error, "\"%.80s\" cannot be a name: use up to %d letters, digits and underscores", name,
                    EFFECT_NAME_SIZE - 1);
    return !is_taken(effect, name) || fail(error, "the name %s is used twice", name);
}

static EffectSampler *add_sampler(Effect *effect, const char *name, SamplerKind kind, Error *error)
{
    if (!check_new_name(effect, name, error))
        return NULL;
    if (effect->sampler_count == EFFECT_MAX_SAMPLERS) {
        error_set(error, "has more than %d images and buffers", EFFECT_MAX_SAMPLERS);
        return NULL;
    }
    EffectSampler *sampler = &effect->samplers[effect->sampler_count++];
    sampler->kind = kind;
    snprintf(sampler->name, sizeof sampler->name, "%s", name);
    return sampler;
}

/* The frame goes to inputImage or, where there is none, to the first image: a transition's startImage. */
static const cJSON *find_frame_input(const cJSON *header)
{
    const cJSON *frame = NULL;
    for (const cJSON *input = json_lenient_first(header, "INPUTS"); input; input = input->next)
        if (SDL_strcasecmp(json_lenient_string(input, "TYPE", ""), "image") == 0 &&
            (!frame || strcmp(json_lenient_string(input, "NAME", ""), "inputImage") == 0))
            frame = input;
    return frame;
}

static bool read_input(Effect *effect, const cJSON *json, bool is_frame, Error *error)
{
    const char *name = json_lenient_string(json, "NAME", NULL), *type = json_lenient_string(json, "TYPE", "");
    if (!name)
        return fail(error, "one of the INPUTS has no NAME");
    if (is_frame)
        return add_sampler(effect, name, SAMPLER_FRAME, error);
    if (SDL_strcasecmp(type, "audio") == 0)
        return add_sampler(effect, name, SAMPLER_SILENCE, error);
    if (SDL_strcasecmp(type, "audioFFT") == 0)
        return add_sampler(effect, name, SAMPLER_BLANK, error);

    EffectInfo *info = &effect->info;
    if (info->input_count == EFFECT_MAX_INPUTS)
        return fail(error, "has more than %d INPUTS", EFFECT_MAX_INPUTS);
    EffectInput *input = &info->inputs[info->input_count];
    if (!check_new_name(effect, name, error))
        return false;
    if (!effect_input_read(input, json, error))
        return fail_within(error, name);
    if (input->type == EFFECT_IMAGE) {
        EffectSampler *sampler = add_sampler(effect, name, SAMPLER_INPUT, error);
        if (!sampler)
            return false;
        sampler->index = info->input_count;
    }
    info->input_count++;
    return true;
}

static bool read_import(Effect *effect, const cJSON *json, Error *error)
{
    /* An object keyed by name, or a list whose items carry their NAME. */
    const char *name = json->string ? json->string : json_lenient_string(json, "NAME", "");
    const char *path = json_lenient_string(json, "PATH", NULL);
    if (!path)
        return fail(error, "IMPORTED %s needs the PATH of one picture", name);
    EffectSampler *sampler = add_sampler(effect, name, SAMPLER_IMPORTED, error);
    if (sampler)
        sampler->path = copy_string(path);
    return sampler;
}

static bool read_flag(const cJSON *object, const char *key)
{
    double number;
    return json_lenient_number(cJSON_GetObjectItem(object, key), &number) && number > 0;
}

static void read_size(char **expression, const cJSON *json)
{
    char number[32];
    if (*expression || !(cJSON_IsString(json) || cJSON_IsNumber(json)))
        return;
    snprintf(number, sizeof number, "%.0f", cJSON_IsNumber(json) ? json->valuedouble : 0);
    *expression = copy_string(cJSON_IsString(json) ? json->valuestring : number);
}

/* Several passes may draw into one buffer, and any of them may describe it. Returns its index, or -1. */
static int read_buffer(Effect *effect, const char *name, const cJSON *json, Error *error)
{
    const int known = find_sampler(effect, name);
    EffectSampler *buffer = known >= 0 && effect->samplers[known].kind == SAMPLER_BUFFER
                                ? &effect->samplers[known]
                                : add_sampler(effect, name, SAMPLER_BUFFER, error);
    if (!buffer)
        return -1;
    buffer->persistent |= read_flag(json, "PERSISTENT");
    buffer->floating |= read_flag(json, "FLOAT");
    read_size(&buffer->width, cJSON_GetObjectItem(json, "WIDTH"));
    read_size(&buffer->height, cJSON_GetObjectItem(json, "HEIGHT"));
    return (int)(buffer - effect->samplers);
}

static bool read_pass(Effect *effect, const cJSON *json, Error *error)
{
    if (effect->pass_count == EFFECT_MAX_PASSES)
        return fail(error, "has more than %d PASSES", EFFECT_MAX_PASSES);
    const char *name = json_lenient_string(json, "TARGET", "");
    const int target = *name ? read_buffer(effect, name, json, error) : -1;
    effect->passes[effect->pass_count++].target = target;
    return !*name || target >= 0;
}

/* ISF 1 lists these apart from the passes: by name, or as an object keyed by name. */
static bool read_old_persistent_buffer(Effect *effect, const cJSON *json, Error *error)
{
    const char *name = json->string ? json->string : cJSON_GetStringValue(json);
    const int buffer = read_buffer(effect, name ? name : "", json, error);
    if (buffer >= 0)
        effect->samplers[buffer].persistent = true;
    return buffer >= 0;
}

static bool read_header(Effect *effect, const cJSON *header, Error *error)
{
    effect_header_line(effect->info.description, sizeof effect->info.description,
                       json_lenient_string(header, "DESCRIPTION", ""));
    effect->per_pixel = read_flag(header, "PER_PIXEL");

    const cJSON *frame = find_frame_input(header);
    for (const cJSON *item = json_lenient_first(header, "INPUTS"); item; item = item->next)
        if (!read_input(effect, item, item == frame, error))
            return false;
    for (const cJSON *item = json_lenient_first(header, "IMPORTED"); item; item = item->next)
        if (!read_import(effect, item, error))
            return false;
    for (const cJSON *item = json_lenient_first(header, "PERSISTENT_BUFFERS"); item; item = item->next)
        if (!read_old_persistent_buffer(effect, item, error))
            return false;
    for (const cJSON *item = json_lenient_first(header, "PASSES"); item; item = item->next)
        if (!read_pass(effect, item, error))
            return false;
    return true;
}

/* Of the comments before any code, the first that opens with a brace. NULL if there is none. */
static const char *find_header(const char *text)
{
    for (size_t length; (length = glsl_comment_length(text += strspn(text, " \t\r\n"))); text += length)
        if (text[1] == '*' && text[2 + strspn(text + 2, " \t\r\n")] == '{')
            return text;
    return NULL;
}

bool effect_header_read(Effect *effect, const char *text, bool *found, Error *error)
{
    const char *comment = find_header(text), *path = effect->files.files[0].path;
    *found = comment != NULL;
    if (!comment)
        return true;
    const char *end = strstr(comment + 2, "*/");
    if (!end)
        return fail(error, "%s: the header is never closed with */", path);

    cJSON *header = json_parse_object(text, comment + 2, end, path, error);
    const bool ok = header && (read_header(effect, header, error) || fail_within(error, path));
    cJSON_Delete(header);
    return ok;
}

bool effect_header_complete(Effect *effect, Error *error)
{
    static const char *const channels[] = {"iChannel0", "iChannel1", "iChannel2", "iChannel3"};
    if (effect->pass_count == 0)
        effect->passes[effect->pass_count++].target = -1;
    if (!is_taken(effect, "inputImage") && !add_sampler(effect, "inputImage", SAMPLER_FRAME, error))
        return false;
    effect->reads_mask =
        glsl_mentions(effect->fragment.glsl.chars, "waterAndSky") && !is_taken(effect, "waterAndSky");
    if (effect->reads_mask && !add_sampler(effect, "waterAndSky", SAMPLER_MASK, error))
        return false;
    for (int i = 0; effect->shadertoy && i < COUNT_OF(channels); i++)
        if (!is_taken(effect, channels[i]) &&
            !add_sampler(effect, channels[i], i == 0 ? SAMPLER_FRAME : SAMPLER_BLANK, error))
            return false;
    return true;
}
