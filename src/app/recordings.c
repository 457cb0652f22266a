/* Notes a session's files and options in a recording, and finds those files again for a replay. */
#include "app/recordings.h"

#include "base/memory.h"
#include "base/random.h"
#include "effects/stack_text.h"
#include "formats/map_format.h"
#include "game/recording.h"
#include "headwaters/daily/maker/calendar.h"
#include "headwaters/headwaters.h"
#include "headwaters/level_file.h"
#include "headwaters/sharing/level_code.h"
#include "headwaters/sharing/messages.h"

#include <string.h>

enum { MAX_FOLDERS_UP = 2, MAX_TAIL_NAMES = 4, MAX_RAW_ASPECT = 16 };

/* Without the link or the words that it came in. */
static void append_bare_code(Text *text, const char *message)
{
    Level level;
    Error reported_on_opening;
    text_append(text, "=%s",
                message_read_level(&level, message, &reported_on_opening) ? level_code(&level).text : "");
}

/* Files are named in full, so that the recording replays from any folder. */
static void record_option(Recording *recording, const StartOption *option)
{
    char path[PATH_SIZE];
    if (option->names_file)
        path_absolute(path, option->value);
    Text text = {0};
    text_append(&text, "--%s", option->name);
    if (strcmp(option->name, "level") == 0 && level_option_is_code(option->value))
        append_bare_code(&text, option->value);
    else if (option->value)
        text_append(&text, "=%s", option->names_file ? path : option->value);
    recording_add_option(recording, text.chars);
    text_free(&text);
}

/* Each --effect made one of the last entries that are on, and those know their files' full paths. */
static void record_effects(const Session *session, Recording *recording)
{
    const EffectStack *stack = &session->game.effects;
    int from_stack_file = -session->settings->effect_count;
    for (int i = 0; i < stack->count; i++)
        from_stack_file += stack->entries[i].on;
    for (const EffectEntry *entry = stack->entries; entry < stack->entries + stack->count; entry++) {
        if (!entry->on || from_stack_file-- > 0)
            continue;
        Text text = {0};
        text_append(&text, "--effect=");
        effect_spec_append(&text, entry, &session->library);
        recording_add_option(recording, text.chars);
        text_free(&text);
    }
}

void recorder_begin(Recording *recording, const Session *session)
{
    char spec[PATH_SIZE];
    map_spec_absolute(spec, session->document->spec);
    *recording = (Recording){.map = copy_string(spec), .hash = heightmap_hash(&session->document->file.map)};

    const Settings *settings = session->settings;
    for (int i = 0; i < settings->start_option_count; i++)
        record_option(recording, &settings->start_options[i]);
    record_effects(session, recording);
    if (settings->daily) {
        const DayText date = day_digits(settings->daily); /* and never "today" */
        record_option(recording, &(StartOption){"daily", date.chars, .names_file = false});
    }

    /* So that it does not depend on which view a later release thinks best. */
    if (!settings->has_origin && !settings->fit) {
        const Cell origin = camera_origin(&session->game.view.camera, &session->document->file.map);
        char option[64];
        snprintf(option, sizeof option, "--origin=%d,%d", origin.x, origin.y);
        recording_add_option(recording, option);
    }
}

/* Besides the level, it covers what the hint key and the way on from a win depend on. */
static uint64_t built_in_hash(const Headwaters *state, int index)
{
    const Level *level = &state->levels[index].level;
    return hash_mix(level_hash(level) +
                    hash_cell(level_hint_count(level), level_ends_chapter(state->levels, index)));
}

static void note_built_in_levels(Recording *recording, const Headwaters *state)
{
    recording->level_count = 0;
    for (int i = 0; i < LEVEL_COUNT; i++)
        if (state->opened[i])
            recording_add_level(recording, state->levels[i].name, i + 1, built_in_hash(state, i));
}

void recorder_note_level(Recording *recording, const Game *game)
{
    const Headwaters *state = headwaters_of(game);
    if (game->mode == MODE_HEADWATERS && state->kind == BOARD_FILE)
        recording->level_hash = level_hash(&state->play.level);
    note_built_in_levels(recording, state);
}

bool recorder_check_path(const Session *session, const char *path, Error *error)
{
    if (!inputs_check_output(session->settings->map.inputs, path, error))
        return false;
    if (!file_check_writable(path, error))
        return fail(error, "%s: cannot write a recording there", path);
    return !file_holds_data(path) || recording_is_in_file(path) ||
           fail(error, "%s: is not a recording, so it will not be replaced; give another name", path);
}

bool recorder_write(Recording *recording, const Session *session, const char *path, Error *error)
{
    if (!recorder_check_path(session, path, error))
        return false;
    note_built_in_levels(recording, headwaters_of(&session->game));
    Text text = {0};
    recording_format(recording, &text);
    const bool ok = file_write_text(path, FILE_REPLACE, text.chars, error);
    text_free(&text);
    return ok || fail_within(error, path);
}

/* Whether the file at `path` is the one that was recorded. */
typedef bool FileMatcher(void *data, const char *path, Error *error);

/* The last `count` names in a path from any system, with slashes between them. False if it has fewer. */
static bool path_tail(char tail[PATH_SIZE], const char *path, int count)
{
    const char *start = path + strlen(path);
    while (start > path && (!strchr("/\\", start[-1]) || --count > 0))
        start--;
    snprintf(tail, PATH_SIZE, "%s", start);
    for (char *backslash = tail; (backslash = strchr(backslash, '\\'));)
        *backslash = '/';
    return count <= 1;
}

/* Folders that are moved together keep the ends of their paths, so those are tried from the recording's
 * folder and the ones above it. The error is that of the first file that exists, or else that there is none.
 */
static bool find_file(const char *recorded, const char *recording_path, FileMatcher *matches, void *data,
                      Error *error)
{
    if (matches(data, recorded, error))
        return true;
    bool found_a_file = path_exists(recorded);
    for (int up = 0; up <= MAX_FOLDERS_UP; up++) {
        char tail[PATH_SIZE], relative[PATH_SIZE], candidate[PATH_SIZE];
        for (int names = 1; names <= MAX_TAIL_NAMES && path_tail(tail, recorded, names); names++) {
            snprintf(relative, sizeof relative, "%.*s%s", 3 * up, "../../", tail);
            path_beside(candidate, recording_path, relative);
            if (!path_exists(candidate) || path_same_file(candidate, recorded))
                continue;
            Error later;
            if (matches(data, candidate, found_a_file ? &later : error))
                return true;
            found_a_file = true;
        }
    }
    return false;
}

typedef struct {
    const MapSettings *settings;
    const Recording *recording;
    Document *found;
} MapSearch;

/* Takes the document, which may be NULL. */
static bool accept_map(MapSearch *search, Document *document)
{
    if (document && heightmap_hash(&document->file.map) == search->recording->hash)
        search->found = document;
    else
        document_free(document);
    return search->found != NULL;
}

static bool try_raw_shapes(MapSearch *search, const char *path, NumberType type, int64_t cells)
{
    MapSettings settings = *search->settings;
    settings.read.raw_type = type;
    for (int width = 1; width <= HEIGHTMAP_MAX_SIDE && !search->found; width++) {
        const int64_t height = cells / width;
        if (cells % width != 0 || height > (int64_t)width * MAX_RAW_ASPECT || width > height * MAX_RAW_ASPECT)
            continue;
        settings.read.raw_width = width;
        settings.read.raw_height = (int)height;
        Error does_not_fit;
        accept_map(search, document_open(path, &settings, NULL, &does_not_fit));
    }
    return search->found != NULL;
}

/* Earlier releases guessed the shape of some RAW files in other ways, as one channel or three. The hash tells
 * which. */
static bool try_earlier_raw_guesses(MapSearch *search, const char *path)
{
    Error unreadable;
    int64_t bytes;
    FILE *stream = file_open(path, search->settings->inputs, &bytes, &unreadable);
    if (!stream)
        return false;
    fclose(stream);
    static const struct {
        NumberType type;
        int cell_bytes;
    } layouts[] = {{NUMBER_U8, 1}, {NUMBER_U16, 2}, {NUMBER_U8, 3}, {NUMBER_U16, 6}};
    for (int i = 0; i < COUNT_OF(layouts); i++)
        if (bytes % layouts[i].cell_bytes == 0 &&
            try_raw_shapes(search, path, layouts[i].type, bytes / layouts[i].cell_bytes))
            return true;
    return false;
}

static bool try_map(void *data, const char *spec, Error *error)
{
    MapSearch *search = data;
    Document *document = document_open(spec, search->settings, NULL, error);
    if (!document)
        return false;
    const bool was_guessed = document->file.format == &format_raw && search->settings->read.raw_width == 0;
    return accept_map(search, document) ||
           (was_guessed && search->recording->old_version > 0 && try_earlier_raw_guesses(search, spec)) ||
           fail(error, "the map %s has changed since this was recorded", spec);
}

Document *recorded_map_open(const Recording *recording, const char *path, const MapSettings *settings,
                            Error *error)
{
    MapSearch search = {settings, recording, NULL};
    if (map_spec_is_file(recording->map))
        find_file(recording->map, path, try_map, &search, error);
    else
        try_map(&search, recording->map, error);
    return search.found;
}

typedef struct {
    Inputs *inputs;
    uint64_t hash; /* 0 for any */
    char *found;
} LevelSearch;

static bool try_level(void *data, const char *path, Error *error)
{
    const LevelSearch *search = data;
    Level level;
    char map_path[PATH_SIZE];
    if (!level_read(&level, map_path, path, search->inputs, error))
        return false;
    snprintf(search->found, PATH_SIZE, "%s", path);
    return search->hash == 0 || level_hash(&level) == search->hash ||
           fail(error, "the level %s has changed since this was recorded", path);
}

bool recorded_level_find(char found[PATH_SIZE], const Recording *recording, const char *path,
                         const char *name, Inputs *inputs, Error *error)
{
    snprintf(found, PATH_SIZE, "%s", name);
    const bool is_file = recording->level_hash != 0 || (looks_like_path(name) && !strchr(name, '?'));
    return !is_file ||
           find_file(name, path, try_level, &(LevelSearch){inputs, recording->level_hash, found}, error);
}

bool recorded_levels_check(const Recording *recording, const Game *game, Error *error)
{
    const Headwaters *state = headwaters_of(game);
    for (size_t i = 0; i < recording->level_count; i++) {
        const RecordedLevel *level = &recording->levels[i];
        const int index = level->number - 1;
        if (index >= LEVEL_COUNT || strcmp(state->levels[index].name, level->name) != 0 ||
            built_in_hash(state, index) != level->hash) {
            error_set(error, "the built-in level %s has changed or moved since this was recorded",
                      level->name);
            return fail_hint(error, "replay it with the release that recorded it");
        }
    }
    return true;
}
