#include "effects/value_text.h"

#include "base/maths.h"
#include "base/memory.h"

#include <SDL_stdinc.h>
#include <stdio.h>
#include <string.h>

static const char *const truths[] = {"false", "true", "off", "on", "no", "yes", "0", "1"};

const char *effect_motion_name(EffectMotion motion)
{
    return motion == EFFECT_SINE ? "sine" : "ramp";
}

const char *effect_type_name(EffectInputType type)
{
    static const char *const names[] = {
        [EFFECT_FLOAT] = "float",   [EFFECT_BOOL] = "bool",    [EFFECT_INTEGER] = "long",
        [EFFECT_POINT] = "point2D", [EFFECT_COLOUR] = "color", [EFFECT_EVENT] = "event",
        [EFFECT_IMAGE] = "image",
    };
    return names[type];
}

float effect_number(double number)
{
    return (float)clamp_double(number, -1e30, 1e30);
}

int effect_integer(double number)
{
    return (int)lround(clamp_double(number, -0x1p24, 0x1p24));
}

int effect_require_input(const EffectInfo *effect, const char *name, Error *error)
{
    const int found = effect_find_input(effect, name);
    if (found >= 0)
        return found;
    Text names = {0};
    for (int input = 0; input < effect->input_count; input++)
        text_append(&names, "%s%s", input ? ", " : "", effect->inputs[input].name);
    error_set(error, "no input is called \"%.80s\"; it has %s", name, names.chars ? names.chars : "none");
    text_free(&names);
    return -1;
}

/* How many numbers, parted by commas, make up the whole of `words`. 0 if anything else is there. */
static int parse_numbers(const char *words, EffectVector *vector)
{
    for (int count = 1; count <= 4; count++) {
        char *end;
        const double number = strtod(words, &end);
        if (end == words || !isfinite(number))
            return 0;
        vector->v[count - 1] = effect_number(number);
        end += strspn(end, " ");
        if (*end != ',')
            return *end ? 0 : count;
        words = end + 1;
    }
    return 0;
}

static bool parse_colour(const char *words, EffectVector *colour)
{
    colour->v[3] = 1;
    const char *digits = words + (*words == '#');
    const size_t length = strspn(digits, "0123456789abcdefABCDEF");
    if (digits[length] || (length != 6 && length != 8))
        return parse_numbers(words, colour) >= 3;
    for (size_t i = 0; i < length / 2; i++)
        colour->v[i] = (float)strtol((char[]){digits[2 * i], digits[2 * i + 1], '\0'}, NULL, 16) / 255;
    return true;
}

static bool parse_truth(const char *words, EffectVector *vector)
{
    for (int i = 0; i < COUNT_OF(truths); i++)
        if (SDL_strcasecmp(words, truths[i]) == 0) {
            vector->v[0] = (float)(i % 2);
            return true;
        }
    return false;
}

static bool parse_choice(const EffectInput *input, const char *words, EffectVector *vector)
{
    if (parse_numbers(words, vector) == 1 && effect_input_choice(input, vector->v[0]) >= 0)
        return true;
    for (int choice = 0; choice < input->choice_count; choice++)
        if (SDL_strcasecmp(words, input->choices[choice].label) == 0) {
            *vector = (EffectVector){{(float)input->choices[choice].value}};
            return true;
        }
    return false;
}

static bool fail_with_choices(const EffectInput *input, const char *words, Error *error)
{
    Text labels = {0};
    for (int choice = 0; choice < input->choice_count; choice++)
        text_append(&labels, "%s%s", choice ? ", " : "", input->choices[choice].label);
    error_set(error, "%s takes one of %s, not \"%.80s\"", input->name, labels.chars, words);
    text_free(&labels);
    return false;
}

bool effect_vector_parse(const EffectInput *input, const char *words, EffectVector *vector, Error *error)
{
    *vector = (EffectVector){0};
    if (input->choice_count)
        return parse_choice(input, words, vector) || fail_with_choices(input, words, error);

    const char *wanted;
    if (input->type == EFFECT_COLOUR)
        wanted = parse_colour(words, vector) ? NULL : "a colour, as #ff8800 or 1,0.5,0";
    else if (input->type == EFFECT_BOOL || input->type == EFFECT_EVENT)
        wanted = parse_truth(words, vector) ? NULL : "true or false";
    else if (input->type == EFFECT_POINT)
        wanted = parse_numbers(words, vector) == 2 ? NULL : "two numbers, as 0.5,0.25";
    else
        wanted = parse_numbers(words, vector) == 1 ? NULL : "a number, as 0.5";
    return !wanted || fail(error, "%s takes %s, not \"%.80s\"", input->name, wanted, words);
}

/* The fewest digits that read back as the same number. */
static void append_number(Text *text, float number)
{
    char digits[32];
    int precision = 6;
    do
        snprintf(digits, sizeof digits, "%.*g", precision, (double)number);
    while (strtof(digits, NULL) != number && ++precision <= 9);
    text_append(text, "%s", digits);
}

/* A label that needs no quoting within a spec and means this value, or NULL. */
static const char *plain_label(const EffectInput *input, float value)
{
    const int choice = effect_input_choice(input, value);
    const char *label = choice < 0 ? "" : input->choices[choice].label;
    EffectVector meant;
    return *label && !strpbrk(label, ",:= ") && parse_choice(input, label, &meant) && meant.v[0] == value
               ? label
               : NULL;
}

void effect_vector_append(Text *text, const EffectInput *input, EffectVector vector)
{
    const bool is_truth = input->type == EFFECT_BOOL || input->type == EFFECT_EVENT;
    const char *word = is_truth ? truths[vector.v[0] != 0] : plain_label(input, vector.v[0]);
    text_append(text, "%s", word ? word : "");
    for (int i = 0; !word && i < effect_input_components(input); i++) {
        text_append(text, "%s", i ? "," : "");
        append_number(text, vector.v[i]);
    }
}

/* `fields` is FROM:TO:SECONDS, and is overwritten. */
static bool parse_motion(const EffectInput *input, char *fields, EffectValue *value, Error *error)
{
    char *to = strchr(fields, ':'), *seconds = to ? strchr(to + 1, ':') : NULL;
    double period;
    if (!seconds || !parse_number(seconds + 1, &period) || period < 0.001)
        return fail(error, "%s: a %s needs FROM, TO and SECONDS above 0, as in %s:0:1:2", input->name,
                    effect_motion_name(value->motion), effect_motion_name(value->motion));
    *to = *seconds = '\0';
    value->seconds = effect_number(period);
    return effect_vector_parse(input, fields, &value->from, error) &&
           effect_vector_parse(input, to + 1, &value->to, error);
}

bool effect_value_parse(const EffectInput *input, const char *words, EffectValue *value, Error *error)
{
    for (EffectMotion motion = EFFECT_SINE; motion <= EFFECT_RAMP; motion++) {
        const char *name = effect_motion_name(motion);
        const size_t length = strlen(name);
        if (SDL_strncasecmp(words, name, length) == 0 && words[length] == ':') {
            *value = (EffectValue){.motion = motion};
            char *fields = copy_string(words + length + 1);
            const bool ok = parse_motion(input, fields, value, error);
            free(fields);
            return ok;
        }
    }
    *value = (EffectValue){0};
    return effect_vector_parse(input, words, &value->from, error);
}

void effect_value_append(Text *text, const EffectInput *input, const EffectValue *value)
{
    if (value->motion != EFFECT_CONSTANT)
        text_append(text, "%s:", effect_motion_name(value->motion));
    effect_vector_append(text, input, value->from);
    if (value->motion == EFFECT_CONSTANT)
        return;
    text_append(text, ":");
    effect_vector_append(text, input, value->to);
    text_append(text, ":");
    append_number(text, value->seconds);
}
