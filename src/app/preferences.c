#include "app/preferences.h"

#include "base/maths.h"
#include "base/memory.h"
#include "platform/json.h"

#include <stdio.h>
#include <string.h>

static const char FILE_NAME[] = "settings.json";
static const JsonStore STORE = {.version = PREFERENCES_VERSION};
enum { LEAST_WINDOW_SIDE = 160, GREATEST_WINDOW_SIDE = 16384 };

static cJSON *member(const cJSON *object, const char *name)
{
    return cJSON_GetObjectItemCaseSensitive(object, name);
}

static double number(const cJSON *object, const char *name, double min, double max, double otherwise)
{
    const double value = cJSON_GetNumberValue(member(object, name));
    return value >= min && value <= max ? value : otherwise;
}

static const char *string(const cJSON *object, const char *name)
{
    const char *text = cJSON_GetStringValue(member(object, name));
    return text ? text : "";
}

static cJSON *read_root(void)
{
    char path[PATH_SIZE];
    Error no_folder;
    return path_in_user_folder(path, FILE_NAME, &no_folder) ? json_store_read(&STORE, path) : NULL;
}

static bool update(JsonEdit *edit, void *data, Error *error)
{
    char path[PATH_SIZE];
    return path_in_user_folder(path, FILE_NAME, error) &&
           json_store_update(&STORE, path, edit, data, NULL, error);
}

Preferences preferences_read(void)
{
    cJSON *root = read_root();
    Preferences preferences = {
        .window = {(int)number(root, "width", LEAST_WINDOW_SIDE, GREATEST_WINDOW_SIDE, 0),
                   (int)number(root, "height", LEAST_WINDOW_SIDE, GREATEST_WINDOW_SIDE, 0)},
        .volume = (float)number(root, "volume", 0, 1, NAN),
        .muted = cJSON_IsTrue(member(root, "muted")),
        .still = cJSON_IsTrue(member(root, "still")),
    };
    if (preferences.window.width == 0 || preferences.window.height == 0)
        preferences.window = (Size){0};
    snprintf(preferences.effects, sizeof preferences.effects, "%s", string(root, "effects"));
    cJSON_Delete(root);
    return preferences;
}

static bool take_members(cJSON *root, void *changes)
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
    const bool ok = !changes->child || update(take_members, changes, error);
    cJSON_Delete(changes);
    return ok;
}

static cJSON *find_look(const cJSON *root, const char *map)
{
    cJSON *look = cJSON_IsArray(member(root, "maps")) ? member(root, "maps")->child : NULL;
    while (look && strcmp(string(look, "map"), map) != 0)
        look = look->next;
    return look;
}

static void recall_camera(Camera *camera, const Heightmap *map, const cJSON *look)
{
    const bool classic = cJSON_IsTrue(member(look, "classic"));
    camera_set_fitted(camera, map, false);
    camera_set_look(camera, classic ? LOOK_CLASSIC : LOOK_DIORAMA);
    camera->turn = (int)number(look, "turn", 0, 3, 0);
    if (!classic)
        camera_set_span(camera, round(number(look, "span", MIN_SPAN, HEIGHTMAP_MAX_SIDE, camera->grid)));
    camera->goal.x = round(number(look, "x", 0, map->width, 0));
    camera->goal.y = round(number(look, "y", 0, map->height, 0));
    camera_set_fitted(camera, map, cJSON_IsTrue(member(look, "fit")));
}

bool preferences_recall_look(View *view, const char *map)
{
    cJSON *root = read_root();
    const cJSON *look = find_look(root, map);
    if (look) {
        recall_camera(&view->camera, &view->terrain->map, look);
        Scenery *scenery = &view->scenery;
        const int palette = palette_find(view->palettes, string(look, "palette"));
        if (palette >= 0 || view->terrain->map.colours)
            scenery->palette = palette >= 0 ? palette : OWN_COLOURS;
        scenery->hour = (float)number(look, "hour", 0, 24, view->own_hour);
        scenery->sea = (float)number(look, "sea", -1e30, view->terrain->survey.high, NAN);
        scenery->relief = (float)number(look, "relief", MIN_RELIEF, MAX_RELIEF, 1);
        scenery->contours = cJSON_IsTrue(member(look, "contours"));
        view->scenery.rivers = RIVERS_AUTO;
        if (cJSON_IsBool(member(look, "rivers")))
            view->scenery.rivers = cJSON_IsTrue(member(look, "rivers")) ? RIVERS_ON : RIVERS_OFF;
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
    cJSON_AddNumberToObject(look, "hour", view->scenery.hour);
    cJSON_AddNumberToObject(look, "relief", view->scenery.relief);
    cJSON_AddBoolToObject(look, "contours", view->scenery.contours);
    if (!isnan(view->scenery.sea))
        cJSON_AddNumberToObject(look, "sea", view->scenery.sea);
    if (view->scenery.rivers != RIVERS_AUTO)
        cJSON_AddBoolToObject(look, "rivers", view->scenery.rivers == RIVERS_ON);
    char *printed = cJSON_PrintUnformatted(look), *description = copy_string(printed ? printed : "{}");
    cJSON_free(printed);
    cJSON_Delete(look);
    return description;
}

/* The latest goes last, and the oldest is forgotten. */
static bool add_look(cJSON *root, void *look)
{
    if (!cJSON_IsArray(member(root, "maps")))
        json_set(root, "maps", cJSON_CreateArray());
    cJSON *maps = member(root, "maps");
    cJSON_Delete(cJSON_DetachItemViaPointer(maps, find_look(root, string(look, "map"))));
    cJSON_AddItemToArray(maps, cJSON_Duplicate(look, true));
    while (cJSON_GetArraySize(maps) > MAX_REMEMBERED_MAPS)
        cJSON_DeleteItemFromArray(maps, 0);
    return true;
}

bool preferences_store_look(const char *map, const char *description, Error *error)
{
    cJSON *look = cJSON_Parse(description);
    cJSON_AddStringToObject(look, "map", map);
    const bool ok = update(add_look, look, error);
    cJSON_Delete(look);
    return ok;
}
