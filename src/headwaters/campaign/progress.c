/* The best result on each built-in level, kept in a JSON file in the user's folder. */
#include "base/maths.h"
#include "headwaters/campaign/campaign.h"
#include "platform/json.h"
#include "platform/path.h"

#include <limits.h>

static const char FILE_NAME[] = "headwaters.json";

static bool is_valid(const cJSON *root)
{
    const cJSON *levels = json_member(root, "levels");
    if (!cJSON_IsObject(levels))
        return false;
    for (const cJSON *level = levels->child; level; level = level->next)
        if (!cJSON_IsNumber(json_member(level, "spent")) || !cJSON_IsNumber(json_member(level, "stars")))
            return false;
    return true;
}

static const JsonStore STORE = {.version = LEVEL_PROGRESS_VERSION, .is_valid = is_valid};

void level_progress_read(int stars[LEVEL_COUNT], const BuiltInLevel levels[LEVEL_COUNT])
{
    char path[PATH_SIZE];
    Error no_folder;
    cJSON *root = path_in_user_folder(path, FILE_NAME, &no_folder) ? json_store_read(&STORE, path) : NULL;
    for (int i = 0; i < LEVEL_COUNT; i++) {
        const cJSON *won = json_member(json_member(json_member(root, "levels"), levels[i].name), "stars");
        stars[i] = won ? clamp_int(won->valueint, 0, 3) : 0;
    }
    cJSON_Delete(root);
}

typedef struct {
    const char *name;
    int spent, stars;
} Win;

static bool keep_if_best(cJSON *root, void *data)
{
    const Win *win = data;
    cJSON *levels = json_member(root, "levels");
    const cJSON *best = json_member(levels, win->name);
    const int spent = best ? json_member(best, "spent")->valueint : INT_MAX;
    const int stars = best ? json_member(best, "stars")->valueint : 0;
    if (spent <= win->spent && stars >= win->stars)
        return false;
    cJSON *result = cJSON_CreateObject();
    cJSON_AddNumberToObject(result, "spent", min_int(spent, win->spent));
    cJSON_AddNumberToObject(result, "stars", max_int(stars, win->stars));
    json_set(levels ? levels : cJSON_AddObjectToObject(root, "levels"), win->name, result);
    return true;
}

bool level_progress_submit(const char *name, int spent, int stars, Error *notice, Error *error)
{
    char path[PATH_SIZE];
    return path_in_user_folder(path, FILE_NAME, error) &&
           json_store_update(&STORE, path, keep_if_best, &(Win){name, spent, stars}, notice, error);
}
