#include "effects/stack_file.h"

#include "base/memory.h"
#include "effects/value_text.h"

#include <string.h>

/* The folder that holds `path`, absolute and ended by a slash. As it is written, if it does not exist. */
static void resolve_folder(char out[PATH_SIZE], const char *path)
{
    char folder[PATH_SIZE], resolved[PATH_SIZE];
    path_beside(folder, path, ".");
    path_absolute(resolved, folder);
    snprintf(out, PATH_SIZE, "%s/", strcmp(resolved, "/") == 0 ? "" : resolved);
}

/* Relative when the file lies within the stack's folder, so that the two can be moved together. */
static cJSON *path_json(const char *path, const char *stack_folder)
{
    char folder[PATH_SIZE], written[PATH_SIZE];
    resolve_folder(folder, path);
    const size_t length = strlen(stack_folder);
    const bool within = strncmp(folder, stack_folder, length) == 0;
    snprintf(written, sizeof written, "%s%s%s", within ? "./" : "", within ? folder + length : folder,
             path_name(path));
    return cJSON_CreateString(written);
}

cJSON *effect_vector_json(const EffectInput *input, EffectVector vector)
{
    const bool is_list = effect_input_components(input) > 1;
    Text words = {0};
    text_append(&words, "%s", is_list ? "[" : "");
    effect_vector_append(&words, input, vector);
    text_append(&words, "%s", is_list ? "]" : "");
    cJSON *json = input->choice_count ? cJSON_CreateString(words.chars) : cJSON_Parse(words.chars);
    text_free(&words);
    return json;
}

static cJSON *value_json(const EffectInput *input, const EffectValue *value)
{
    if (value->motion == EFFECT_CONSTANT)
        return effect_vector_json(input, value->from);
    static const EffectInput number = {.type = EFFECT_FLOAT};
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "motion", effect_motion_name(value->motion));
    cJSON_AddItemToObject(json, "from", effect_vector_json(input, value->from));
    cJSON_AddItemToObject(json, "to", effect_vector_json(input, value->to));
    cJSON_AddItemToObject(json, "seconds", effect_vector_json(&number, (EffectVector){{value->seconds}}));
    return json;
}

/* A built-in effect that is on has its defaults written too, so a later release shows the same picture. */
static cJSON *inputs_json(const EffectEntry *entry, const EffectLibrary *library, const char *folder)
{
    cJSON *json = cJSON_CreateObject();
    for (int index = 0; index < entry->effect->input_count; index++) {
        const EffectInput *input = &entry->effect->inputs[index];
        const EffectValue *value = &entry->values[index];
        if (input->type == EFFECT_EVENT || !(value->chosen || (entry->on && !entry->effect->path)))
            continue;
        if (input->type != EFFECT_IMAGE)
            cJSON_AddItemToObject(json, input->name, value_json(input, value));
        else if (effect_library_image_path(library, value->from))
            cJSON_AddItemToObject(json, input->name,
                                  path_json(effect_library_image_path(library, value->from), folder));
    }
    return json;
}

static cJSON *entry_json(const EffectEntry *entry, const EffectLibrary *library, const char *folder)
{
    const EffectInfo *effect = entry->effect;
    cJSON *json = cJSON_CreateObject(), *inputs = inputs_json(entry, library, folder);
    cJSON_AddItemToObject(json, "effect",
                          effect->path ? path_json(effect->path, folder) : cJSON_CreateString(effect->name));
    if (entry->key)
        cJSON_AddStringToObject(json, "key", (char[]){entry->key, '\0'});
    cJSON_AddBoolToObject(json, "on", entry->on);
    if (cJSON_GetArraySize(inputs) > 0)
        cJSON_AddItemToObject(json, "inputs", inputs);
    else
        cJSON_Delete(inputs);
    return json;
}

bool effect_stack_write(const EffectStack *stack, const EffectLibrary *library, const char *path,
                        FileOverwrite overwrite, Error *error)
{
    if (effect_library_reads(library, path))
        return fail(error, "%s: an effect reads this file, so it is not written over", path);
    char folder[PATH_SIZE];
    resolve_folder(folder, path);

    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "version", STACK_FILE_VERSION);
    cJSON *entries = cJSON_AddArrayToObject(json, "effects");
    for (int index = 0; index < stack->count; index++)
        cJSON_AddItemToArray(entries, entry_json(&stack->entries[index], library, folder));

    char *printed = cJSON_Print(json);
    Text text = {0};
    text_append(&text, "%s\n", printed ? printed : "");
    const bool ok =
        printed ? file_write_text(path, overwrite, text.chars, error) : fail(error, "out of memory");
    text_free(&text);
    cJSON_free(printed);
    cJSON_Delete(json);
    return ok || fail_within(error, path);
}
