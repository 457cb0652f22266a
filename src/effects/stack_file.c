/* Reads and writes stacks as JSON files. */
#include "base/memory.h"
#include "effects/glsl.h"
#include "effects/stack_text.h"
#include "platform/embedded.h"
#include "platform/json.h"

#include <SDL_stdinc.h>
#include <ctype.h>
#include <string.h>

enum { MAX_FILE_BYTES = 1 << 20 };

static const char built_in_path[] = "assets/effects.json";

typedef struct {
    EffectStack stack;
    EffectLibrary *library;
    const char *path;
} Reader;

/* Rejects unknown and repeated keys, which would otherwise be silently ignored. `known` ends with NULL. */
static bool check_keys(const cJSON *object, const char *const *known, Error *error)
{
    for (const cJSON *member = object->child; member; member = member->next) {
        const char *const *key = known;
        while (*key && SDL_strcasecmp(*key, member->string) != 0)
            key++;
        if (!*key)
            return fail(error, "\"%.80s\" means nothing here", member->string);
        if (cJSON_GetObjectItem(object, *key) != member)
            return fail(error, "\"%s\" is given twice", *key);
    }
    return true;
}

/* Spells a JSON constant as the command line would, so that one parser serves both. */
static void append_words(Text *words, const cJSON *json)
{
    const bool is_list = cJSON_IsArray(json) && json->child;
    for (const cJSON *item = is_list ? json->child : json; item; item = is_list ? item->next : NULL) {
        char *printed = cJSON_IsString(item) ? NULL : cJSON_PrintUnformatted(item);
        const char *word = printed ? printed : item->valuestring;
        text_append(words, "%s%s", word ? word : "", is_list && item->next ? "," : "");
        cJSON_free(printed);
    }
}

static bool append_motion(Text *words, const cJSON *json, Error *error)
{
    static const char *const keys[] = {"motion", "from", "to", "seconds", NULL};
    const char *motion = json_lenient_string(json, "motion", "");
    if (SDL_strcasecmp(motion, effect_motion_name(EFFECT_SINE)) != 0 &&
        SDL_strcasecmp(motion, effect_motion_name(EFFECT_RAMP)) != 0)
        return fail(error, "%s: \"motion\" must be sine or ramp", json->string);
    for (const char *const *key = keys; *key; key++) {
        const cJSON *member = cJSON_GetObjectItem(json, *key);
        if (!member)
            return fail(error, "%s: a value that moves needs \"%s\"", json->string, *key);
        append_words(words, member);
        text_append(words, "%s", key[1] ? ":" : "");
    }
    return check_keys(json, keys, error);
}

static bool read_value(Reader *reader, const EffectInput *input, const cJSON *json, EffectValue *value,
                       Error *error)
{
    if (input->type == EFFECT_IMAGE) {
        if (!cJSON_IsString(json))
            return fail(error, "%s takes a picture's path", input->name);
        char path[PATH_SIZE];
        path_from_file(path, *json->valuestring ? reader->path : "", json->valuestring);
        return effect_library_get_image(reader->library, path, &value->from, error);
    }
    Text words = {0};
    if (!cJSON_IsObject(json))
        append_words(&words, json);
    const bool ok = (!cJSON_IsObject(json) || append_motion(&words, json, error)) &&
                    effect_value_parse(input, words.chars, value, error);
    text_free(&words);
    return ok;
}

static bool read_inputs(Reader *reader, EffectEntry *entry, const cJSON *inputs, Error *error)
{
    if (inputs && !cJSON_IsObject(inputs))
        return fail(error, "\"inputs\" must be an object, in braces");
    for (const cJSON *json = inputs ? inputs->child : NULL; json; json = json->next) {
        const int input = effect_require_input(entry->effect, json->string, error);
        EffectValue value = {0};
        if (input < 0 || !read_value(reader, &entry->effect->inputs[input], json, &value, error))
            return false;
        if (entry->values[input].chosen)
            return fail(error, "\"%s\" is given twice", json->string);
        effect_entry_set(entry, input, value);
    }
    return true;
}

static bool read_key(const EffectStack *stack, EffectEntry *entry, const cJSON *json, Error *error)
{
    if (!json || cJSON_IsNull(json))
        return true;
    Text words = {0};
    append_words(&words, json);
    const char key = (char)tolower(words.length == 1 ? (unsigned char)words.chars[0] : 0);
    text_free(&words);

    if (key != 'g' && (key < '1' || key > '9'))
        return fail(error, "\"key\" must be G, or 1 to 9");
    if (effect_stack_find_key(stack, key) >= 0)
        return fail(error, "key %c belongs to an earlier effect", toupper(key));
    entry->key = key;
    return true;
}

static bool read_settings(Reader *reader, EffectEntry *entry, const cJSON *json, Error *error)
{
    static const char *const keys[] = {"effect", "key", "on", "inputs", NULL};
    const cJSON *on = cJSON_GetObjectItem(json, "on");
    if (on && !cJSON_IsBool(on))
        return fail(error, "\"on\" must be true or false");
    effect_stack_switch(&reader->stack, reader->stack.count - 1, !cJSON_IsFalse(on));
    return check_keys(json, keys, error) &&
           read_key(&reader->stack, entry, cJSON_GetObjectItem(json, "key"), error) &&
           read_inputs(reader, entry, cJSON_GetObjectItem(json, "inputs"), error);
}

static const EffectInfo *get_effect(Reader *reader, const char *name, Error *error)
{
    if (effect_is_built_in(name))
        return effect_library_get(reader->library, name, error);
    char path[PATH_SIZE];
    path_from_file(path, reader->path, name);
    if (!path_exists(path) && !effect_check_name(name, error))
        return NULL;
    if (effect_is_built_in(path))
        snprintf(path, sizeof path, "%s", name); /* keeps the ./ that marks it as a file */
    return effect_library_get(reader->library, path, error);
}

static bool read_entry(Reader *reader, const cJSON *json, Error *error)
{
    const char *name = json_lenient_string(json, "effect", "");
    if (!*name)
        return fail(error, "entry %d has no \"effect\"", reader->stack.count + 1);
    const EffectInfo *effect = get_effect(reader, name, error);
    EffectEntry *entry = effect ? effect_library_add_entry(&reader->stack, effect, error) : NULL;
    return entry && (read_settings(reader, entry, json, error) || fail_within(error, name));
}

static bool read_stack(Reader *reader, const cJSON *json, Error *error)
{
    static const char *const keys[] = {"version", "effects", NULL};
    const cJSON *version = cJSON_GetObjectItem(json, "version");
    const cJSON *entries = cJSON_GetObjectItem(json, "effects");
    double number;
    if (version && !(json_lenient_number(version, &number) && number == STACK_FILE_VERSION))
        return fail(error, "its \"version\" is not %d, the latest that this release reads",
                    STACK_FILE_VERSION);
    if (!cJSON_IsArray(entries))
        return fail(error, "is not a stack of effects: it has no \"effects\" list");
    for (const cJSON *entry = entries->child; entry; entry = entry->next)
        if (!read_entry(reader, entry, error))
            return false;
    return check_keys(json, keys, error);
}

static bool read_text(Reader *reader, const char *text, Error *error)
{
    cJSON *json = json_parse_object(text, text, text + strlen(text), reader->path, error);
    const bool ok = json && (read_stack(reader, json, error) || fail_within(error, reader->path));
    cJSON_Delete(json);
    effect_stack_finish_fades(&reader->stack);
    return ok;
}

/* Does nothing if the stack is full: the file's own entries matter more. */
static void add_if_missing(EffectStack *stack, const EffectInfo *effect, char key)
{
    for (int index = 0; index < stack->count; index++)
        if (stack->entries[index].effect == effect)
            return;
    const bool key_is_free = effect_stack_find_key(stack, key) < 0;
    EffectEntry *entry = effect_stack_add(stack, effect);
    if (entry && key_is_free)
        entry->key = key;
}

/* The built-in stack, and then any effect file that it does not name. */
static bool read_built_in(EffectStack *stack, EffectLibrary *library, Error *error)
{
    static const char folder[] = BUILT_IN_EFFECTS "/";
    Reader reader = {.library = library, .path = built_in_path};
    if (!read_text(&reader, embedded_text(built_in_path), error))
        return false;
    for (const EmbeddedFile *file = embedded_files; file->path; file++) {
        const char *extension = path_extension(file->path);
        if (strncmp(file->path, folder, strlen(folder)) != 0 || strcmp(extension, ".fs") != 0)
            continue;
        char name[EFFECT_NAME_SIZE];
        const char *start = file->path + strlen(folder);
        snprintf(name, sizeof name, "%.*s", (int)(extension - start), start);
        const EffectInfo *effect = effect_library_get(library, name, error);
        if (!effect)
            return false;
        add_if_missing(&reader.stack, effect, 0);
    }
    *stack = reader.stack;
    return true;
}

bool effect_stack_parse(EffectStack *stack, EffectLibrary *library, const char *path, const char *text,
                        Error *error)
{
    Reader given = {.library = library, .path = path};
    EffectStack built_in;
    if (!read_text(&given, text, error) || !read_built_in(&built_in, library, error))
        return false;
    for (int index = 0; index < built_in.count; index++)
        add_if_missing(&given.stack, built_in.entries[index].effect, built_in.entries[index].key);
    *stack = given.stack;
    return true;
}

bool effect_stack_read(EffectStack *stack, EffectLibrary *library, const char *path, Error *error)
{
    if (!path)
        return read_built_in(stack, library, error);
    char *text = file_read_text(path, library->inputs, MAX_FILE_BYTES, error);
    const bool ok = text ? effect_stack_parse(stack, library, path, text, error) : fail_within(error, path);
    free(text);
    return ok;
}

/* The absolute folder of `path`, ending in a slash. A folder that does not exist is left as written. */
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
