/* Parses the JSON comment that opens an ISF file: inputs, imported pictures and passes. Published files bend
 * the specification, so it is lenient. */
#include "base/maths.h"
#include "base/memory.h"
#include "effects/effect.h"
#include "platform/json.h"

#include <SDL.h>
#include <ctype.h>
#include <string.h>

enum { MAX_CHOICES = 256 };

void effect_copy_label(char *line, size_t size, const char *text)
{
    SDL_utf8strlcpy(line, text, size);
    for (; *line; line++)
        if (iscntrl((unsigned char)*line))
            *line = ' ';
}

/* Components that the JSON lacks keep their value. */
static void read_vector(EffectVector *vector, const EffectInput *input, const cJSON *json)
{
    double number;
    for (int i = 0; i < effect_input_components(input); i++)
        if (json_lenient_number(cJSON_IsArray(json) ? cJSON_GetArrayItem(json, i) : json, &number))
            vector->v[i] = effect_number(number);
}

static bool read_type(EffectInput *input, const char *name, Error *error)
{
    for (input->type = EFFECT_FLOAT; input->type <= EFFECT_IMAGE; input->type++)
        if (SDL_strcasecmp(name, effect_type_name(input->type)) == 0)
            return true;
    return fail(error, "\"%.40s\" is not a TYPE: use float, bool, long, point2D, color, event or image",
                name);
}

static bool read_choices(EffectInput *input, const cJSON *json, Error *error)
{
    const cJSON *values = cJSON_GetObjectItem(json, "VALUES"), *labels = cJSON_GetObjectItem(json, "LABELS");
    if (cJSON_GetArraySize(values) > MAX_CHOICES)
        return fail(error, "has more than %d VALUES", MAX_CHOICES);
    input->choices = allocate((size_t)cJSON_GetArraySize(values), sizeof *input->choices);
    for (const cJSON *item = json_lenient_first(json, "VALUES"); item; item = item->next) {
        double number;
        if (!json_lenient_number(item, &number))
            return fail(error, "VALUES must be whole numbers");

        const char *label = cJSON_GetStringValue(cJSON_GetArrayItem(labels, input->choice_count));
        EffectChoice *choice = &input->choices[input->choice_count++];
        choice->value = effect_integer(number);
        if (label)
            effect_copy_label(choice->label, sizeof choice->label, label);
        else
            snprintf(choice->label, sizeof choice->label, "%d", choice->value);
    }
    return true;
}

static void read_range(EffectInput *input, const cJSON *json)
{
    const bool is_switch = input->type == EFFECT_BOOL || input->type == EFFECT_EVENT;
    const bool is_unit = is_switch || input->type == EFFECT_COLOUR;
    for (int i = 0; i < effect_input_components(input); i++) {
        input->min.v[i] = is_unit ? 0 : -INFINITY;
        input->max.v[i] = is_unit ? 1 : INFINITY;
    }
    if (is_switch || input->type == EFFECT_IMAGE || input->choice_count)
        return;

    EffectVector low = input->min, high = input->max;
    read_vector(&low, input, cJSON_GetObjectItem(json, "MIN"));
    read_vector(&high, input, cJSON_GetObjectItem(json, "MAX"));
    for (int i = 0; i < 4; i++) {
        input->min.v[i] = min_float(low.v[i], high.v[i]);
        input->max.v[i] = max_float(low.v[i], high.v[i]);
    }
}

/* A DEFAULT outside the range is kept, since that is what the file's author saw. */
static void read_default(EffectInput *input, const cJSON *json)
{
    for (int i = 0; i < 4; i++)
        input->initial.v[i] = clamp_float(0, input->min.v[i], input->max.v[i]);
    if (input->type == EFFECT_COLOUR)
        input->initial.v[3] = 1;
    if (input->choice_count)
        input->initial.v[0] = (float)input->choices[0].value;
    if (input->type != EFFECT_EVENT && input->type != EFFECT_IMAGE)
        read_vector(&input->initial, input, cJSON_GetObjectItem(json, "DEFAULT"));
    if (input->type == EFFECT_BOOL)
        input->initial.v[0] = input->initial.v[0] != 0 ? 1.0F : 0.0F;
}

/* `input` must be zeroed. The caller frees its `choices`, even on failure. */
static bool read_input_description(EffectInput *input, const cJSON *json, Error *error)
{
    effect_copy_label(input->name, sizeof input->name, json_lenient_string(json, "NAME", ""));
    const char *label = json_lenient_string(json, "LABEL", "");
    effect_copy_label(input->label, sizeof input->label, *label ? label : input->name);
    if (!read_type(input, json_lenient_string(json, "TYPE", ""), error) ||
        (input->type == EFFECT_INTEGER && !read_choices(input, json, error)))
        return false;
    read_range(input, json);
    read_default(input, json);
    return true;
}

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
    const Word word = word_at(name);
    if (!word_is_name(word) || name[word.length] || strlen(name) >= EFFECT_NAME_SIZE)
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
    if (!read_input_description(input, json, error))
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
    effect_copy_label(effect->info.description, sizeof effect->info.description,
                      json_lenient_string(header, "DESCRIPTION", ""));
    effect->per_pixel = read_flag(header, "PER_PIXEL");
    effect->scalable = read_flag(header, "SCALABLE");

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

/* The first comment before any code that opens with a brace, or NULL. */
static const char *find_header(const char *text)
{
    for (size_t length; (length = glsl_comment_length(text += strspn(text, " \t\r\n"))); text += length)
        if (text[1] == '*' && text[2 + strspn(text + 2, " \t\r\n")] == '{')
            return text;
    return NULL;
}

bool isf_header_read(Effect *effect, const char *text, bool *found, Error *error)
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

bool isf_header_add_defaults(Effect *effect, Error *error)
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
