/* Reads and writes settings.json. */
#include "app/preferences.h"

#include "base/maths.h"
#include "base/memory.h"
#include "platform/json.h"

#include <stdio.h>
#include <string.h>

static const char FILE_NAME[] = "settings.json";
static const JsonStore STORE = {.version = PREFERENCES_VERSION};
enum { MIN_WINDOW_SIDE = 160, MAX_WINDOW_SIDE = 16384 };

static double number_within(const cJSON *object, const char *name, double min, double max, double otherwise)
{
    const double value = json_number(object, name);
    return value >= min && value <= max ? value : otherwise;
}

static cJSON *read_root(void)
{
    char path[PATH_SIZE];
    Error no_folder;
    return path_in_user_folder(path, FILE_NAME, &no_folder) ? json_store_read(&STORE, path) : NULL;
}

static bool update_file(JsonEdit *edit, void *data, Error *error)
{
    char path[PATH_SIZE];
    return path_in_user_folder(path, FILE_NAME, error) &&
           json_store_update(&STORE, path, edit, data, NULL, error);
}

Preferences preferences_read(void)
{
    cJSON *root = read_root();
    Preferences preferences = {
        .window = {(int)number_within(root, "width", MIN_WINDOW_SIDE, MAX_WINDOW_SIDE, 0),
                   (int)number_within(root, "height", MIN_WINDOW_SIDE, MAX_WINDOW_SIDE, 0)},
        .volume = (float)number_within(root, "volume", 0, 1, NAN),
        .muted = json_bool(root, "muted"),
        .still = json_bool(root, "still"),
    };
    if (preferences.window.width == 0 || preferences.window.height == 0)
        preferences.window = (Size){0};
    snprintf(preferences.effects, sizeof preferences.effects, "%s", json_string(root, "effects"));
    cJSON_Delete(root);
    return preferences;
}

static bool merge_changes(cJSON *root, void *changes)
{
    for (const cJSON *change = ((cJSON *)changes)->child; change; change = change->next)
        json_set(root, change->string, cJSON_Duplicate(change, true));
    return true;
}

bool preferences_write(const Preferences *now, const Preferences *before, Error *error)
{
    cJSON *changes = cJSON_CreateObject();
    if (now->window.width != before->window.width || now->window.height != before->window.height) {
        cJSON_AddNumberToObject(changes, "width", now->window.width);
        cJSON_AddNumberToObject(changes, "height", now->window.height);
    }
    if (now->volume != before->volume)
        cJSON_AddNumberToObject(changes, "volume", round(now->volume * 100.0) / 100);
    if (now->muted != before->muted)
        cJSON_AddBoolToObject(changes, "muted", now->muted);
    if (now->still != before->still)
        cJSON_AddBoolToObject(changes, "still", now->still);
    if (strcmp(now->effects, before->effects) != 0)
        cJSON_AddStringToObject(changes, "effects", now->effects);
    const bool ok = !changes->child || update_file(merge_changes, changes, error);
    cJSON_Delete(changes);
    return ok;
}

static cJSON *find_look(const cJSON *root, const char *map)
{
    cJSON *look = cJSON_IsArray(json_member(root, "maps")) ? json_first(root, "maps") : NULL;
    while (look && strcmp(json_string(look, "map"), map) != 0)
        look = look->next;
    return look;
}

static void recall_camera(Camera *camera, const Heightmap *map, const cJSON *look)
{
    const bool classic = json_bool(look, "classic");
    camera_set_fitted(camera, map, false);
    camera_set_look(camera, classic ? LOOK_CLASSIC : LOOK_DIORAMA);
    camera->turn = (int)number_within(look, "turn", 0, 3, 0);
    if (!classic)
        camera_set_span(camera,
                        round(number_within(look, "span", MIN_SPAN, HEIGHTMAP_MAX_SIDE, camera->grid)));
    camera->goal.x = round(number_within(look, "x", 0, map->width, 0));
    camera->goal.y = round(number_within(look, "y", 0, map->height, 0));
    camera_set_fitted(camera, map, json_bool(look, "fit"));
}

static float stored_value(const cJSON *look, const ScenerySetting *setting, float otherwise)
{
    if (setting->kind == SCENERY_NUMBER)
        return (float)number_within(look, setting->name, setting->min, setting->max, otherwise);
    return cJSON_IsBool(json_member(look, setting->name)) ? (float)json_bool(look, setting->name) : otherwise;
}

static void recall_scenery(View *view, const cJSON *look)
{
    Scenery *scenery = &view->scenery;
    const int palette = palette_find(view->palettes, json_string(look, "palette"));
    if (palette >= 0 || view->terrain->map.colours)
        scenery->palette = palette >= 0 ? palette : OWN_COLOURS;
    const Scenery defaults = view_default_scenery(view);
    for (const ScenerySetting *setting = scenery_settings; setting->name; setting++)
        scenery_set(scenery, setting, stored_value(look, setting, scenery_get(&defaults, setting)));
    /* The file may have changed since, and a sea above its highest ground would hide it all. */
    if (scenery->sea > view->terrain->survey.high)
        scenery->sea = NAN;
}

bool preferences_recall_look(View *view, const char *map)
{
    cJSON *root = read_root();
    const cJSON *look = find_look(root, map);
    if (look) {
        recall_camera(&view->camera, &view->terrain->map, look);
        recall_scenery(view, look);
    }
    const bool found = look;
    cJSON_Delete(root);
    return found;
}

char *preferences_describe_look(const View *view)
{
    const Camera *camera = &view->camera;
    const Heightmap *map = &view->terrain->map;
    const Area area = camera->fitted ? camera->before_fit : camera->goal;
    cJSON *look = cJSON_CreateObject();
    cJSON_AddBoolToObject(look, "classic", camera->look == LOOK_CLASSIC);
    cJSON_AddBoolToObject(look, "fit", camera->fitted);
    cJSON_AddNumberToObject(look, "x", wrap(llround(area.x), map->width));
    cJSON_AddNumberToObject(look, "y", wrap(llround(area.y), map->height));
    cJSON_AddNumberToObject(look, "span", round(area.width));
    cJSON_AddNumberToObject(look, "turn", camera->turn);
    cJSON_AddStringToObject(look, "palette", view_palette(view) ? view_palette(view)->name : "");
    for (const ScenerySetting *setting = scenery_settings; setting->name; setting++) {
        const float value = scenery_get(&view->scenery, setting);
        if (!isnan(value))
            json_set(look, setting->name,
                     setting->kind == SCENERY_NUMBER ? cJSON_CreateNumber(value)
                                                     : cJSON_CreateBool(value > 0));
    }
    char *printed = cJSON_PrintUnformatted(look), *description = copy_string(printed ? printed : "{}");
    cJSON_free(printed);
    cJSON_Delete(look);
    return description;
}

/* The latest goes last, and the oldest is forgotten. */
static bool add_look(cJSON *root, void *look)
{
    if (!cJSON_IsArray(json_member(root, "maps")))
        json_set(root, "maps", cJSON_CreateArray());
    cJSON *maps = json_member(root, "maps");
    cJSON_Delete(cJSON_DetachItemViaPointer(maps, find_look(root, json_string(look, "map"))));
    cJSON_AddItemToArray(maps, cJSON_Duplicate(look, true));
    while (cJSON_GetArraySize(maps) > MAX_REMEMBERED_MAPS)
        cJSON_DeleteItemFromArray(maps, 0);
    return true;
}

bool preferences_store_look(const char *map, const char *description, Error *error)
{
    cJSON *look = cJSON_Parse(description);
    cJSON_AddStringToObject(look, "map", map);
    const bool ok = update_file(add_look, look, error);
    cJSON_Delete(look);
    return ok;
}
