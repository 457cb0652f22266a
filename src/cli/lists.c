/* `effects` and `levels`: list what is built in. */
#include "cli/commands.h"

#include "app/offscreen.h"
#include "base/maths.h"
#include "base/memory.h"
#include "effects/effect.h"
#include "effects/stack_text.h"
#include "headwaters/campaign/campaign.h"
#include "headwaters/draw/board_view.h"
#include "headwaters/sharing/level_code.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

static bool is_bounded(const EffectInput *input, EffectVector bound)
{
    const bool has_range =
        input->type == EFFECT_FLOAT || input->type == EFFECT_POINT || input->type == EFFECT_INTEGER;
    return has_range && isfinite(bound.v[0]) && isfinite(bound.v[1]);
}

static bool has_default(const EffectInput *input)
{
    return input->type != EFFECT_IMAGE && input->type != EFFECT_EVENT;
}

static cJSON *input_json(const EffectInput *input)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "name", input->name);
    cJSON_AddStringToObject(json, "label", input->label);
    cJSON_AddStringToObject(json, "type", effect_type_name(input->type));
    if (has_default(input))
        cJSON_AddItemToObject(json, "default", effect_vector_json(input, input->initial));
    if (is_bounded(input, input->min))
        cJSON_AddItemToObject(json, "min", effect_vector_json(input, input->min));
    if (is_bounded(input, input->max))
        cJSON_AddItemToObject(json, "max", effect_vector_json(input, input->max));
    cJSON *choices = input->choice_count ? cJSON_AddArrayToObject(json, "choices") : NULL;
    for (int choice = 0; choice < input->choice_count; choice++)
        cJSON_AddItemToArray(choices, cJSON_CreateString(input->choices[choice].label));
    return json;
}

/* What --effect takes for it. */
static const char *name_of(const EffectInfo *effect)
{
    return effect->path ? effect->path : effect->name;
}

static cJSON *entry_json(const EffectEntry *entry)
{
    const char key[] = {(char)toupper(entry->key), '\0'};
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "name", name_of(entry->effect));
    cJSON_AddItemToObject(json, "key", entry->key ? cJSON_CreateString(key) : cJSON_CreateNull());
    cJSON_AddStringToObject(json, "description", entry->effect->description);
    cJSON *inputs = cJSON_AddArrayToObject(json, "inputs");
    for (int input = 0; input < entry->effect->input_count; input++)
        cJSON_AddItemToArray(inputs, input_json(&entry->effect->inputs[input]));
    return json;
}

static bool print_effects_json(const EffectStack *stack, Error *error)
{
    cJSON *json = cJSON_CreateArray();
    for (int index = 0; index < stack->count; index++)
        cJSON_AddItemToArray(json, entry_json(&stack->entries[index]));
    return json_print(stdout, json, error);
}

static void append_range(Text *text, const EffectInput *input)
{
    for (int choice = 0; choice < input->choice_count; choice++)
        text_append(text, "%s%s", choice ? ", " : "", input->choices[choice].label);
    if (is_bounded(input, input->min) && is_bounded(input, input->max)) {
        effect_vector_append(text, input, input->min);
        text_append(text, " to ");
        effect_vector_append(text, input, input->max);
    } else if (!input->choice_count) {
        text_append(text, "%s", effect_type_name(input->type));
    }
}

static void print_input(const EffectInput *input)
{
    Text setting = {0}, range = {0};
    text_append(&setting, "%s=", input->name);
    if (has_default(input))
        effect_vector_append(&setting, input, input->initial);
    append_range(&range, input);
    const bool has_label = strcmp(input->label, input->name) != 0;
    printf("     %-28s %s%s%s\n", setting.chars, range.chars, has_label ? "; " : "",
           has_label ? input->label : "");
    text_free(&setting);
    text_free(&range);
}

static void print_effects(const EffectStack *stack)
{
    for (int index = 0; index < stack->count; index++) {
        const EffectEntry *entry = &stack->entries[index];
        char name[PATH_SIZE];
        effect_copy_label(name, sizeof name, name_of(entry->effect));
        printf("%c  %s: %s\n", entry->key ? toupper(entry->key) : ' ', name, entry->effect->description);
        for (int input = 0; input < entry->effect->input_count; input++)
            print_input(&entry->effect->inputs[input]);
    }
}

bool run_effects(const Options *options, Error *error)
{
    if (options->compile && options->given_count > 1)
        return fail_usage(error, "--compile takes no other option");
    if (options->compile)
        return shader_warmup_run(error);

    EffectLibrary library = {0};
    EffectStack stack;
    bool ok = effect_stack_read(&stack, &library, options->settings.effects_file, error);
    if (ok && options->json)
        ok = print_effects_json(&stack, error);
    else if (ok)
        print_effects(&stack);
    effect_library_free(&library);
    return ok;
}

static const char *chapter_title(const BuiltInLevel *levels, int index)
{
    return level_is_classic(index) ? "Classic levels" : biome_title(levels[index].level.board.biome);
}

static cJSON *levels_json(const BuiltInLevel *levels, const int *stars)
{
    cJSON *list = cJSON_CreateArray();
    for (int place = 0; place < LEVEL_COUNT; place++) {
        const int i = level_at_place(place);
        cJSON *item = cJSON_CreateObject();
        cJSON_AddStringToObject(item, "name", levels[i].name);
        cJSON_AddStringToObject(item, "title", levels[i].level.title);
        cJSON_AddStringToObject(item, "chapter", chapter_title(levels, i));
        cJSON_AddNumberToObject(item, "par", levels[i].level.par);
        cJSON_AddNumberToObject(item, "stars", stars[i]);
        cJSON_AddStringToObject(item, "code", level_code(&levels[i].level).text);
        cJSON_AddItemToArray(list, item);
    }
    return list;
}

static void print_levels(const BuiltInLevel *levels, const int *stars)
{
    int name_width = 0;
    for (int i = 0; i < LEVEL_COUNT; i++)
        name_width = max_int(name_width, (int)strlen(levels[i].name));
    const char *chapter = "";
    for (int place = 0; place < LEVEL_COUNT; place++) {
        const int i = level_at_place(place);
        if (strcmp(chapter, chapter_title(levels, i)) != 0) {
            chapter = chapter_title(levels, i);
            puts(chapter);
        }
        printf("  %2d  %-*s  par %2d  %.*s%.*s\n", level_number(i), name_width, levels[i].name,
               levels[i].level.par, stars[i], "***", 3 - stars[i], "...");
    }
}

bool run_levels(const Options *options, Error *error)
{
    BuiltInLevel *levels = allocate(LEVEL_COUNT, sizeof *levels);
    bool ok = levels_read_built_in(levels, error);
    if (ok) {
        int stars[LEVEL_COUNT];
        level_progress_read(stars, levels);
        if (options->json)
            ok = json_print(stdout, levels_json(levels, stars), error);
        else
            print_levels(levels, stars);
    }
    free(levels);
    return ok;
}
