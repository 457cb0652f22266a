#include "effects/isf/header_input.h"

#include "base/maths.h"
#include "base/memory.h"
#include "effects/value_text.h"
#include "platform/json.h"

#include <SDL.h>
#include <ctype.h>

enum { MAX_CHOICES = 256 };

void effect_header_line(char *line, size_t size, const char *text)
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
            effect_header_line(choice->label, sizeof choice->label, label);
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

/* A DEFAULT outside the range stands: it is what the file's author saw. */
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

bool effect_input_read(EffectInput *input, const cJSON *json, Error *error)
{
    effect_header_line(input->name, sizeof input->name, json_lenient_string(json, "NAME", ""));
    const char *label = json_lenient_string(json, "LABEL", "");
    effect_header_line(input->label, sizeof input->label, *label ? label : input->name);
    if (!read_type(input, json_lenient_string(json, "TYPE", ""), error) ||
        (input->type == EFFECT_INTEGER && !read_choices(input, json, error)))
        return false;
    read_range(input, json);
    read_default(input, json);
    return true;
}
