/* Reads and writes drafts.json. It is apart from the stars, so that a release that knows nothing of drafts
 * can share the folder. */
#include "headwaters/campaign/drafts.h"

#include "base/maths.h"
#include "base/memory.h"
#include "platform/json.h"
#include "platform/path.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const char FILE_NAME[] = "drafts.json";

/* A stroke is a list of numbers, three for each move. */
enum { MOVE_X, MOVE_Y, MOVE_CHANGE, NUMBERS_A_MOVE };

enum { BOARD_KEY_SIZE = 17 };

Draft draft_of_play(const Play *play, int hints_read)
{
    if (play->won || play->count == 0)
        return (Draft){0};
    PlayedMove *moves = allocate(play->count, sizeof *moves);
    memcpy(moves, play->moves, play->count * sizeof *moves);
    return (Draft){moves, play->done, play->count, hints_read};
}

bool draft_equal(const Draft *first, const Draft *second)
{
    if (first->done != second->done || first->count != second->count ||
        first->hints_read != second->hints_read)
        return false;
    for (size_t i = 0; i < first->count; i++) {
        const PlayedMove *a = &first->moves[i], *b = &second->moves[i];
        if (!cell_equal(a->move.cell, b->move.cell) || a->move.change != b->move.change ||
            a->begins_stroke != b->begins_stroke)
            return false;
    }
    return true;
}

void draft_free(Draft *draft)
{
    free(draft->moves);
    *draft = (Draft){0};
}

/* It leaves the solution out, since a better par does not spoil a draft. */
static void board_key(char key[BOARD_KEY_SIZE], const Level *level)
{
    snprintf(key, BOARD_KEY_SIZE, "%016" PRIx64, level_hash(&(Level){.board = level->board}));
}

static bool is_valid(const cJSON *root)
{
    return cJSON_IsObject(json_member(root, "levels"));
}

static const JsonStore STORE = {.version = DRAFTS_VERSION, .is_valid = is_valid};

/* May be NULL. */
static cJSON *read_store(void)
{
    char path[PATH_SIZE];
    Error no_folder;
    return path_in_user_folder(path, FILE_NAME, &no_folder) ? json_store_read(&STORE, path) : NULL;
}

static const cJSON *entry_of(const cJSON *root, const BuiltInLevel *level)
{
    return json_member(json_member(root, "levels"), level->name);
}

static int bounded_member(const cJSON *entry, const char *key, int most)
{
    const cJSON *number = json_member(entry, key);
    return number ? clamp_int(number->valueint, 0, most) : 0;
}

static Draft parse_draft(const cJSON *entry)
{
    Draft draft = {.hints_read = bounded_member(entry, "hints", MAX_HINTS)};
    size_t capacity = 0;
    for (const cJSON *stroke = json_first(entry, "strokes"); stroke; stroke = stroke->next) {
        int numbers[NUMBERS_A_MOVE], read = 0;
        for (const cJSON *number = stroke->child; number; number = number->next) {
            numbers[read++ % NUMBERS_A_MOVE] = clamp_int(number->valueint, -1, BOARD_MAX_SIDE);
            if (read % NUMBERS_A_MOVE != 0)
                continue;
            const Move move = {{numbers[MOVE_X], numbers[MOVE_Y]}, numbers[MOVE_CHANGE]};
            draft.moves = reserve(draft.moves, &capacity, draft.count + 1, sizeof *draft.moves);
            draft.moves[draft.count++] = (PlayedMove){move, read == NUMBERS_A_MOVE};
        }
    }
    draft.done = (size_t)bounded_member(entry, "done", (int)draft.count);
    return draft;
}

Draft draft_read(const BuiltInLevel *level)
{
    cJSON *root = read_store();
    const cJSON *entry = entry_of(root, level);
    char key[BOARD_KEY_SIZE];
    board_key(key, &level->level);
    const Draft draft = strcmp(json_string(entry, "board"), key) == 0 ? parse_draft(entry) : (Draft){0};
    cJSON_Delete(root);
    return draft;
}

int drafts_survey(bool tried[LEVEL_COUNT], const BuiltInLevel levels[LEVEL_COUNT])
{
    cJSON *root = read_store();
    int left = NO_LEVEL;
    for (int i = 0; i < LEVEL_COUNT; i++) {
        tried[i] |= entry_of(root, &levels[i]) != NULL;
        if (strcmp(json_string(root, "left"), levels[i].name) == 0)
            left = i;
    }
    cJSON_Delete(root);
    return left;
}

/* An empty draft still has an entry, which says that the level has been tried. */
static cJSON *draft_json(const Draft *draft, const Level *level)
{
    cJSON *entry = cJSON_CreateObject();
    if (draft->count == 0)
        return entry;
    char key[BOARD_KEY_SIZE];
    board_key(key, level);
    cJSON_AddStringToObject(entry, "board", key);
    cJSON_AddNumberToObject(entry, "hints", draft->hints_read);
    cJSON_AddNumberToObject(entry, "done", (double)draft->done);
    cJSON *strokes = cJSON_AddArrayToObject(entry, "strokes"), *stroke = NULL;
    for (const PlayedMove *played = draft->moves; played < draft->moves + draft->count; played++) {
        if (played->begins_stroke) {
            stroke = cJSON_CreateArray();
            cJSON_AddItemToArray(strokes, stroke);
        }
        const int numbers[NUMBERS_A_MOVE] = {played->move.cell.x, played->move.cell.y, played->move.change};
        for (int i = 0; i < NUMBERS_A_MOVE; i++)
            cJSON_AddItemToArray(stroke, cJSON_CreateNumber(numbers[i]));
    }
    return entry;
}

typedef struct {
    const BuiltInLevel *level;
    const Draft *draft;
    bool is_left;
} Submission;

static bool keep_submission(cJSON *root, void *data)
{
    const Submission *submission = data;
    const char *name = submission->level->name;
    if (submission->is_left || strcmp(json_string(root, "left"), name) == 0)
        json_set(root, "left", cJSON_CreateString(submission->is_left ? name : ""));
    cJSON *levels = json_member(root, "levels");
    if (!levels)
        levels = cJSON_AddObjectToObject(root, "levels");
    if (submission->draft)
        json_set(levels, name, draft_json(submission->draft, &submission->level->level));
    return true;
}

bool draft_submit(const BuiltInLevel *level, const Draft *draft, bool is_left, Error *notice, Error *error)
{
    char path[PATH_SIZE];
    return path_in_user_folder(path, FILE_NAME, error) &&
           json_store_update(&STORE, path, keep_submission, &(Submission){level, draft, is_left}, notice,
                             error);
}
