/* Parses and prints input values, and the command line's NAME[:INPUT=VALUE,...] specs. */
#include "base/memory.h"
#include "effects/glsl.h"
#include "effects/stack_text.h"

#include <SDL_stdinc.h>
#include <math.h>
#include <string.h>

/* False at even indices, true at odd ones. */
static const char *const boolean_words[] = {"false", "true", "off", "on", "no", "yes", "0", "1"};

const char *effect_motion_name(EffectMotion motion)
{
    return motion == EFFECT_SINE ? "sine" : "ramp";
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

/* Parses up to four comma-separated numbers, and returns how many. 0 if anything else is there. */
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

static bool parse_boolean(const char *words, EffectVector *vector)
{
    for (int i = 0; i < COUNT_OF(boolean_words); i++)
        if (SDL_strcasecmp(words, boolean_words[i]) == 0) {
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

static bool parse_vector(const EffectInput *input, const char *words, EffectVector *vector, Error *error)
{
    *vector = (EffectVector){0};
    if (input->choice_count)
        return parse_choice(input, words, vector) || fail_with_choices(input, words, error);

    const char *wanted;
    if (input->type == EFFECT_COLOUR)
        wanted = parse_colour(words, vector) ? NULL : "a colour, as #ff8800 or 1,0.5,0";
    else if (input->type == EFFECT_BOOL || input->type == EFFECT_EVENT)
        wanted = parse_boolean(words, vector) ? NULL : "true or false";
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
    const bool is_boolean = input->type == EFFECT_BOOL || input->type == EFFECT_EVENT;
    const char *word = is_boolean ? boolean_words[vector.v[0] != 0] : plain_label(input, vector.v[0]);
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
    return parse_vector(input, fields, &value->from, error) && parse_vector(input, to + 1, &value->to, error);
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
    return parse_vector(input, words, &value->from, error);
}

static void append_value(Text *text, const EffectInput *input, const EffectValue *value)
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

/* A path may contain colons, so the name is the longest prefix that is an effect or a file. Terminates the
 * name in place, and returns the rest. */
static char *cut_off_name(char *spec)
{
    const size_t length = strlen(spec), first_equals = strcspn(spec, "=");
    size_t guess = length;
    for (size_t end = length; end > 0; end--) {
        const char after = spec[end];
        if (after && after != ':')
            continue;
        spec[end] = '\0';
        if (effect_is_built_in(spec) || path_exists(spec))
            return spec + end + (after != '\0');
        spec[end] = after;
        if (guess > first_equals)
            guess = end;
    }
    spec[guess] = '\0';
    return spec + guess + (guess < length);
}

/* A value may contain commas, so a comma ends a setting only before INPUT= or at the very end. */
static char *next_setting(char **cursor)
{
    char *setting = *cursor + strspn(*cursor, " ");
    *cursor += strlen(*cursor);
    for (char *comma = setting; (comma = strchr(comma, ',')); comma++) {
        const Word name = word_at(comma + 1 + strspn(comma + 1, " "));
        if (name.start[name.length] == (name.length ? '=' : '\0')) {
            *comma = '\0';
            *cursor = comma + 1;
            break;
        }
    }
    return *setting ? setting : NULL;
}

static bool mark_usage_error(Error *error)
{
    error->is_usage = true;
    return false;
}

static bool apply_setting(EffectEntry *entry, EffectLibrary *library, char *setting, Error *error)
{
    char *words = strchr(setting, '=');
    if (!words)
        return fail_usage(error, "\"%.80s\" is not INPUT=VALUE", setting);
    *words++ = '\0';
    const int input = effect_require_input(entry->effect, setting, error);
    if (input < 0)
        return mark_usage_error(error);

    EffectValue value = {0};
    if (entry->effect->inputs[input].type == EFFECT_IMAGE) {
        if (!effect_library_get_image(library, words, &value.from, error))
            return false;
    } else if (!effect_value_parse(&entry->effect->inputs[input], words, &value, error)) {
        return mark_usage_error(error);
    }
    effect_entry_set(entry, input, value);
    return true;
}

/* Switches on an unused or new entry of the effect, and moves it after all that are on. */
static EffectEntry *show_last(EffectStack *stack, const EffectInfo *effect, Error *error)
{
    int index = 0, last_on = stack->count - 1;
    while (index < stack->count && (stack->entries[index].effect != effect || stack->entries[index].on))
        index++;
    while (last_on >= 0 && !stack->entries[last_on].on)
        last_on--;
    if (index == stack->count && !effect_library_add_entry(stack, effect, error))
        return NULL;
    if (index < last_on)
        index = effect_stack_move(stack, index, last_on - index);
    effect_stack_switch(stack, index, true);
    stack->entries[index].fade = 1;
    return &stack->entries[index];
}

static bool apply(EffectStack *stack, EffectLibrary *library, char *spec, Error *error)
{
    char *settings = cut_off_name(spec);
    if (!effect_check_name(spec, error))
        return mark_usage_error(error);
    const EffectInfo *effect = effect_library_get(library, spec, error);
    if (!effect)
        return false;
    EffectEntry *entry = show_last(stack, effect, error);
    if (!entry)
        return mark_usage_error(error);

    for (char *setting; (setting = next_setting(&settings));)
        if (!apply_setting(entry, library, setting, error))
            return fail_within(error, spec);
    return true;
}

bool effect_spec_apply(EffectStack *stack, EffectLibrary *library, const char *spec, Error *error)
{
    EffectStack changed = *stack;
    char *copy = copy_string(spec);
    const bool ok = apply(&changed, library, copy, error);
    if (ok)
        *stack = changed;
    free(copy);
    return ok;
}

static void append_full_path(Text *text, const char *path)
{
    char full[PATH_SIZE];
    path_absolute(full, path);
    text_append(text, "%s", full);
}

void effect_spec_append(Text *text, const EffectEntry *entry, const EffectLibrary *library)
{
    const EffectInfo *effect = entry->effect;
    if (effect->path)
        append_full_path(text, effect->path);
    else
        text_append(text, "%s", effect->name);
    char separator = ':';
    for (int input = 0; input < effect->input_count; input++) {
        const EffectValue *value = &entry->values[input];
        if (!value->chosen)
            continue;
        text_append(text, "%c%s=", separator, effect->inputs[input].name);
        separator = ',';
        if (effect->inputs[input].type != EFFECT_IMAGE)
            append_value(text, &effect->inputs[input], value);
        else if (effect_library_image_path(library, value->from))
            append_full_path(text, effect_library_image_path(library, value->from));
    }
}
