#include "storage/recent_maps.h"

#include "storage/json_store.h"

#include <stdio.h>
#include <string.h>

static cJSON *maps_of(const cJSON *root)
{
    return cJSON_GetObjectItemCaseSensitive(root, "maps");
}

static bool is_valid(const cJSON *root)
{
    bool valid = cJSON_IsArray(maps_of(root));
    for (const cJSON *map = valid ? maps_of(root)->child : NULL; map; map = map->next)
        valid = valid && cJSON_IsString(map);
    return valid;
}

static const JsonStore STORE = {RECENT_MAPS_VERSION, is_valid};

void recent_maps_read(RecentMaps *recent, const char *path)
{
    cJSON *root = json_store_read(&STORE, path);
    recent->count = 0;
    for (const cJSON *map = cJSON_GetArrayItem(maps_of(root), 0); map; map = map->next)
        if (recent->count < MAX_RECENT_MAPS && path_exists(map->valuestring))
            snprintf(recent->paths[recent->count++], PATH_SIZE, "%s", map->valuestring);
    cJSON_Delete(root);
}

static bool put_first(cJSON *root, void *path)
{
    const cJSON *first = cJSON_GetArrayItem(maps_of(root), 0);
    if (first && strcmp(first->valuestring, path) == 0)
        return false;
    cJSON *maps = cJSON_CreateArray();
    cJSON_AddItemToArray(maps, cJSON_CreateString(path));
    for (const cJSON *map = first; map && cJSON_GetArraySize(maps) < MAX_RECENT_MAPS; map = map->next)
        if (strcmp(map->valuestring, path) != 0)
            cJSON_AddItemToArray(maps, cJSON_CreateString(map->valuestring));
    json_store_set(root, "maps", maps);
    return true;
}

bool recent_maps_add(RecentMaps *recent, const char *path, const char *map, Error *error)
{
    char absolute[PATH_SIZE];
    path_absolute(absolute, map);
    const bool ok = json_store_update(&STORE, path, put_first, absolute, NULL, error);
    recent_maps_read(recent, path);
    return ok;
}
