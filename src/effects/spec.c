#include "effects/spec.h"

#include "base/memory.h"
#include "effects/isf/glsl_text.h"
#include "effects/value_text.h"
#include "platform/file.h"

#include <string.h>

/* A path may hold colons, so the name is the longest start of the spec that is an effect or a file.
 * Ends the name in place, and returns what follows it. */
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

/* A value may hold commas, so one ends a setting only before INPUT= or at the very end. */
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

static bool blame_usage(Error *error)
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
        return blame_usage(error);

    EffectValue value = {0};
    if (entry->effect->inputs[input].type == EFFECT_IMAGE) {
        if (!effect_library_get_image(library, words, &value.from, error))
            return false;
    } else if (!effect_value_parse(&entry->effect->inputs[input], words, &value, error)) {
        return blame_usage(error);
    }
    effect_entry_set(entry, input, value);
    return true;
}

/* Switches on a spare entry of the effect, or a new one, and puts it after all that are on. */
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
        return blame_usage(error);
    const EffectInfo *effect = effect_library_get(library, spec, error);
    if (!effect)
        return false;
    EffectEntry *entry = show_last(stack, effect, error);
    if (!entry)
        return blame_usage(error);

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
            effect_value_append(text, &effect->inputs[input], value);
        else if (effect_library_image_path(library, value->from))
            append_full_path(text, effect_library_image_path(library, value->from));
    }
}
