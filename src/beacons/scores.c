/* Reads and updates the scores file. */
#include "beacons/scores.h"

#include "base/maths.h"
#include "platform/json.h"
#include "platform/path.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { KEY_SIZE = 17 };

typedef struct {
    const Score *score;
    int best_before;
} Submission;

static bool is_entry(const cJSON *entry)
{
    return (cJSON_IsString(json_member(entry, "course")) || cJSON_IsString(json_member(entry, "map"))) &&
           cJSON_IsNumber(json_member(entry, "round")) && cJSON_IsNumber(json_member(entry, "score"));
}

static bool is_valid(const cJSON *root)
{
    for (const cJSON *entry = json_first(root, "scores"); entry; entry = entry->next)
        if (!is_entry(entry))
            return false;
    return cJSON_IsArray(json_member(root, "scores"));
}

static const JsonStore STORE = {SCORES_VERSION, is_valid};

bool scores_are_valid(const char *text)
{
    return json_store_accepts(&STORE, text);
}

static void format_key(char key[KEY_SIZE], uint64_t hash)
{
    snprintf(key, KEY_SIZE, "%016" PRIx64, hash);
}

static cJSON *find_course(const cJSON *list, const char *course)
{
    for (cJSON *entry = list->child; entry; entry = entry->next)
        if (strcmp(json_string(entry, "course"), course) == 0)
            return entry;
    return NULL;
}

/* Version 1 keyed a score by the heights, but a course also depends on whether they are in metres. Only the
 * file's format tells that, so an old score matches the same heights in the same format. */
static cJSON *find_version_1(const cJSON *list, const Score *score)
{
    char heights[KEY_SIZE] = ""; /* slow on a large map, so made only if there is a candidate */
    for (cJSON *entry = list->child; entry; entry = entry->next) {
        if (json_member(entry, "course") || json_member(entry, "round")->valueint != score->round ||
            !path_has_extension(json_string(entry, "name"), path_extension(score->map_name)))
            continue;
        if (!*heights)
            format_key(heights, heightmap_hash(score->map));
        if (strcmp(json_string(entry, "map"), heights) == 0)
            return entry;
    }
    return NULL;
}

static bool add_if_best(cJSON *root, void *data)
{
    Submission *submission = data;
    const Score *score = submission->score;
    cJSON *list =
        json_member(root, "scores") ? json_member(root, "scores") : cJSON_AddArrayToObject(root, "scores");
    char course[KEY_SIZE];
    format_key(course, score->course);

    cJSON *entry = find_course(list, course);
    const bool known = entry;
    if (!known)
        entry = find_version_1(list, score);
    if (entry) {
        submission->best_before = json_member(entry, "score")->valueint;
    } else {
        entry = cJSON_CreateObject();
        cJSON_AddItemToArray(list, entry);
    }
    json_set(entry, "course", cJSON_CreateString(course));
    if (score->score <= submission->best_before)
        return !known;
    json_set(entry, "name", cJSON_CreateString(score->map_name));
    json_set(entry, "round", cJSON_CreateNumber(score->round));
    json_set(entry, "score", cJSON_CreateNumber(score->score));
    json_set(entry, "stars", cJSON_CreateNumber(score->stars));
    return true;
}

bool scores_submit(const char *path, const Score *score, int *best_before, Error *notice, Error *error)
{
    Submission submission = {score, -1};
    const bool ok = json_store_update(&STORE, path, add_if_best, &submission, notice, error);
    *best_before = submission.best_before;
    return ok;
}

static int stars_of(const cJSON *entry)
{
    return json_member(entry, "stars") ? clamp_int(json_member(entry, "stars")->valueint, 0, 3) : 0;
}

void scores_look_up(const char *path, Score *score)
{
    cJSON *root = json_store_read(&STORE, path);
    const cJSON *list = json_member(root, "scores");
    char course[KEY_SIZE];
    format_key(course, score->course);
    const cJSON *entry = list ? find_course(list, course) : NULL;
    if (list && !entry)
        entry = find_version_1(list, score);
    if (entry) {
        score->score = json_member(entry, "score")->valueint;
        score->stars = stars_of(entry);
    }
    cJSON_Delete(root);
}

static bool is_won(const cJSON *list, const char *map_name, int round)
{
    for (const cJSON *entry = cJSON_GetArrayItem(list, 0); entry; entry = entry->next)
        if (json_member(entry, "round")->valueint == round &&
            strcmp(json_string(entry, "name"), map_name) == 0)
            return true;
    return false;
}

MapScores scores_of_map(const char *path, const char *map_name)
{
    cJSON *root = json_store_read(&STORE, path);
    const cJSON *list = json_member(root, "scores");
    MapScores scores = {.next_round = 1};
    for (const cJSON *entry = cJSON_GetArrayItem(list, 0); entry; entry = entry->next)
        if (strcmp(json_string(entry, "name"), map_name) == 0)
            scores.stars += stars_of(entry);
    while (is_won(list, map_name, scores.next_round))
        scores.next_round++;
    cJSON_Delete(root);
    return scores;
}
