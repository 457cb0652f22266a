/* The file has a table of entries by id, each with its level as the text of a level file. A deleted level
 * leaves an empty entry, which tells a browser's other tabs that it has gone. */
#include "headwaters/editor/shelf.h"

#include "base/memory.h"
#include "base/random.h"
#include "headwaters/editor/shaping.h"
#include "headwaters/level_text.h"
#include "headwaters/sharing/level_writer.h"
#include "platform/clock.h"
#include "platform/json.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const char FILE_NAME[] = "my-levels.json";

static bool is_valid(const cJSON *root)
{
    return cJSON_IsObject(json_member(root, "levels"));
}

static const JsonStore STORE = {.version = SHELF_VERSION, .is_valid = is_valid};

static int count_member(const cJSON *entry, const char *key)
{
    const cJSON *number = json_member(entry, key);
    return number ? clamp_int(number->valueint, 0, INT32_MAX - 1) : 0;
}

/* A draft need not be a whole level, but all that it has must be on its ground. */
static bool is_editable(const Level *level)
{
    const Board *board = &level->board;
    for (const Piece *piece = board->pieces; piece < board->pieces + board->piece_count; piece++)
        if (!board_holds(board, piece->cell) || !board_is_land(board, board_index(board, piece->cell)))
            return false;
    return board_land_count(board) > 0 && level_solution_is_legal(level);
}

static bool parse_entry(KeptLevel *kept, const cJSON *entry)
{
    char *text = copy_string(json_string(entry, "text"));
    LevelText parsed;
    Error unreadable;
    const bool is_parsed = level_text_parse(&parsed, text, &unreadable);
    free(text);
    if (!is_parsed || !is_editable(&parsed.level) || strlen(entry->string) >= SHELF_ID_SIZE)
        return false;
    *kept = (KeptLevel){.order = count_member(entry, "order"),
                        .is_sent = json_bool(entry, "sent"),
                        .best = count_member(entry, "best"),
                        .level = parsed.level};
    snprintf(kept->id, sizeof kept->id, "%s", entry->string);
    return true;
}

static int latest_first(const void *a, const void *b)
{
    const KeptLevel *first = a, *second = b;
    return first->order != second->order ? second->order - first->order : strcmp(first->id, second->id);
}

void shelf_read(Shelf *shelf)
{
    char path[PATH_SIZE];
    Error no_folder;
    cJSON *root = path_in_user_folder(path, FILE_NAME, &no_folder) ? json_store_read(&STORE, path) : NULL;
    const cJSON *levels = json_member(root, "levels");
    shelf->count = 0;
    for (const cJSON *entry = levels ? levels->child : NULL; entry; entry = entry->next) {
        shelf->items = reserve(shelf->items, &shelf->capacity, shelf->count + 1, sizeof *shelf->items);
        shelf->count += parse_entry(&shelf->items[shelf->count], entry);
    }
    cJSON_Delete(root);
    if (shelf->count > 0)
        qsort(shelf->items, shelf->count, sizeof *shelf->items, latest_first);
}

void shelf_free(Shelf *shelf)
{
    free(shelf->items);
    *shelf = (Shelf){0};
}

static bool update(JsonEdit *edit, KeptLevel *kept, Error *notice, Error *error)
{
    char path[PATH_SIZE];
    *notice->message = '\0';
    return path_in_user_folder(path, FILE_NAME, error) &&
           json_store_update(&STORE, path, edit, kept, notice, error);
}

static cJSON *levels_of(cJSON *root)
{
    cJSON *levels = json_member(root, "levels");
    return levels ? levels : cJSON_AddObjectToObject(root, "levels");
}

/* By the clock, since a browser's tabs cannot see each other's latest entries. */
static void choose_id(KeptLevel *kept)
{
    const Date date = clock_date();
    const double moment[] = {date.year, date.month, date.day, date.seconds, clock_seconds(), kept->order};
    snprintf(kept->id, sizeof kept->id, "%016" PRIx64, hash_doubles(moment, COUNT_OF(moment)));
}

static bool put_entry(cJSON *root, void *data)
{
    KeptLevel *kept = data;
    cJSON *levels = levels_of(root);
    const int stored_order = count_member(json_member(levels, kept->id), "order");
    const bool has_rival = !kept->is_sent && stored_order > 0 && stored_order != kept->order;
    kept->order = 1;
    for (const cJSON *entry = levels->child; entry; entry = entry->next)
        kept->order = max_int(kept->order, count_member(entry, "order") + 1);
    if (!*kept->id || has_rival)
        choose_id(kept);

    Text text = {0};
    level_text_append(&text, &kept->level);
    cJSON *entry = cJSON_CreateObject();
    cJSON_AddNumberToObject(entry, "order", kept->order);
    cJSON_AddBoolToObject(entry, "sent", kept->is_sent);
    cJSON_AddNumberToObject(entry, "best", kept->best);
    cJSON_AddStringToObject(entry, "text", text.chars);
    json_set(levels, kept->id, entry);
    text_free(&text);
    return true;
}

bool shelf_store(KeptLevel *kept, Error *notice, Error *error)
{
    KeptLevel stored = *kept;
    if (!update(put_entry, &stored, notice, error))
        return false;
    *kept = stored;
    return true;
}

static bool empty_entry(cJSON *root, void *data)
{
    json_set(levels_of(root), ((const KeptLevel *)data)->id, cJSON_CreateObject());
    return true;
}

bool shelf_remove(const KeptLevel *kept, Error *notice, Error *error)
{
    KeptLevel removed = *kept;
    return update(empty_entry, &removed, notice, error);
}

static bool lower_best(cJSON *root, void *data)
{
    const KeptLevel *won = data;
    cJSON *entry = json_member(levels_of(root), won->id);
    const int best = count_member(entry, "best");
    if (!json_member(entry, "text") || (best > 0 && best <= won->best))
        return false;
    json_set(entry, "best", cJSON_CreateNumber(won->best));
    return true;
}

bool shelf_note_win(const KeptLevel *kept, int spent, Error *notice, Error *error)
{
    KeptLevel won = *kept;
    won.best = spent;
    return update(lower_best, &won, notice, error);
}
