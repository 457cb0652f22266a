/* Asks the player how to read a map file when a guess failed or may be wrong, and stores the answers. */
#include "base/memory.h"
#include "document/dialogs.h"
#include "document/file_names.h"
#include "document/service.h"
#include "formats/archive.h"
#include "formats/map_format.h"
#include "game/actions.h"
#include "platform/json.h"
#include "terrain/defects.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

/* Stored answers. Each holds for a path while the file there keeps its length. docs/formats.md describes the
 * store. */

#define READINGS_FILE "readings.json"

enum { READINGS_VERSION = 1, MAX_READINGS = 100 };

typedef struct {
    char map[PATH_SIZE];
    int64_t bytes;
    const char *options;
} Answer;

static bool is_valid(const cJSON *root)
{
    return cJSON_IsObject(json_member(root, "maps"));
}

static const JsonStore STORE = {READINGS_VERSION, is_valid};

/* Gives the options, one to a line. Returns false if there has been no answer for this file. */
static bool recall_answers(const char *map, int64_t bytes, char *options, size_t size)
{
    char path[PATH_SIZE], absolute[PATH_SIZE];
    Error no_folder;
    if (!path_in_user_folder(path, READINGS_FILE, &no_folder))
        return false;
    path_absolute(absolute, map);
    cJSON *root = json_store_read(&STORE, path);
    const cJSON *entry = json_member(json_member(root, "maps"), absolute);
    const char *kept = cJSON_GetStringValue(json_member(entry, "options"));
    const bool holds = kept && json_number(entry, "bytes") == (double)bytes;
    if (holds)
        snprintf(options, size, "%s", kept);
    cJSON_Delete(root);
    return holds;
}

/* Appends the answer, and drops the oldest beyond the limit. */
static bool put_last(cJSON *root, void *data)
{
    const Answer *answer = data;
    cJSON *maps = json_member(root, "maps");
    if (!maps)
        maps = cJSON_AddObjectToObject(root, "maps");
    cJSON_DeleteItemFromObjectCaseSensitive(maps, answer->map);
    cJSON *entry = cJSON_AddObjectToObject(maps, answer->map);
    cJSON_AddNumberToObject(entry, "bytes", (double)answer->bytes);
    cJSON_AddStringToObject(entry, "options", answer->options);
    while (cJSON_GetArraySize(maps) > MAX_READINGS)
        cJSON_DeleteItemFromArray(maps, 0);
    return true;
}

static bool store_answers(const char *map, int64_t bytes, const char *options, Error *error)
{
    char path[PATH_SIZE];
    Answer answer = {.bytes = bytes, .options = options};
    path_absolute(answer.map, map);
    return path_in_user_folder(path, READINGS_FILE, error) &&
           json_store_update(&STORE, path, put_last, &answer, NULL, error);
}

/* Answers as settings */

typedef struct {
    int64_t bytes;
    bool is_archive;
} FileLength;

static FileLength length_of(const char *path)
{
    FileLength length = {0};
    Error unreadable; /* the reader will say so */
    FILE *stream = file_open(path, NOT_AN_INPUT, &length.bytes, &unreadable);
    if (stream) {
        length.is_archive = archive_kind(stream) != ARCHIVE_NONE;
        fclose(stream);
    }
    return length;
}

static bool is_reading_option(const char *line)
{
    static const char *const names[] = {"--raw-",   "--byte-order",   "--encoding", "--no-data",
                                        "--invert", "--ignore-alpha", "--as-stored"};
    for (int i = 0; i < COUNT_OF(names); i++)
        if (strncmp(line, names[i], strlen(names[i])) == 0)
            return true;
    return false;
}

/* Puts `answers` in place of the reading options, and keeps the others. */
static bool apply_answers(MapSettings *settings, const char *answers, Error *error)
{
    Text spelling = {0};
    MapSettings old = *settings, fresh;
    char *cursor = old.spelling;
    for (const char *line; (line = text_next_line(&cursor));)
        if (!is_reading_option(line))
            text_append(&spelling, "%s\n", line);
    text_append(&spelling, "%s", answers);
    const bool ok = old.parse(spelling.chars, &fresh, error);
    text_free(&spelling);
    if (ok) {
        settings->read = fresh.read;
        memcpy(settings->spelling, fresh.spelling, sizeof settings->spelling);
    }
    return ok;
}

static bool has_reading_options(const MapSettings *settings)
{
    for (const char *line = settings->spelling; *line; line += strcspn(line, "\n"), line += *line != '\0')
        if (is_reading_option(line))
            return true;
    return false;
}

/* Options on the command line win. The first map of a recording ignores stored answers, which a replay would
 * not have. */
MapSettings reading_settings_for(const App *app, const char *spec)
{
    MapSettings settings = app->session->settings->map;
    char answers[JOURNAL_OPTIONS_SIZE];
    Error outdated;
    const bool is_recorded = app->session->settings->record && !app->session->document;
    if (settings.parse && !is_recorded && !has_reading_options(&settings) && map_spec_is_file(spec) &&
        recall_answers(spec, length_of(spec).bytes, answers, sizeof answers))
        apply_answers(&settings, answers, &outdated);
    return settings;
}

/* Asking */

typedef struct {
    char spec[PATH_SIZE]; /* what the form is about */
    MapSettings settings; /* with which it was last tried */
    bool is_unopened;     /* it is not the open map, and the notice offers the form for it */
    bool is_answered;     /* the map switcher has yet to take the answer */
} Question;

static Question *question_of(const App *app)
{
    return app->service_states[SERVICE_READING_QUESTIONS];
}

static void show_settings(ReadingForm *form, const MapSettings *settings)
{
    const ReadOptions *read = &settings->read;
    for (int choice = 0; choice < CHOICE_COUNT; choice++)
        for (int answer = 0; answer < ANSWERS_A_CHOICE; answer++)
            if (reading_answers[choice][answer].option &&
                strstr(settings->spelling, reading_answers[choice][answer].option))
                form->answers[choice] = answer;
    snprintf(form->fields[FIELD_WIDTH], sizeof *form->fields, "%.0d", read->raw_width);
    snprintf(form->fields[FIELD_HEIGHT], sizeof *form->fields, "%.0d", read->raw_height);
}

static void show_no_data(ReadingForm *form, float value)
{
    form->answers[CHOICE_NO_DATA] = NO_DATA_TYPED;
    snprintf(form->fields[FIELD_NO_DATA], sizeof *form->fields, "%.9g", value);
}

static void append_answers(Text *text, const ReadingForm *form)
{
    text_append(text, "%s", "");
    for (int choice = 0; choice < CHOICE_COUNT; choice++)
        if (reading_answers[choice][form->answers[choice]].option)
            text_append(text, "%s\n", reading_answers[choice][form->answers[choice]].option);
    if (*form->fields[FIELD_WIDTH])
        text_append(text, "--raw-size=%sx%s\n", form->fields[FIELD_WIDTH], form->fields[FIELD_HEIGHT]);
    if (form->answers[CHOICE_NO_DATA] == NO_DATA_TYPED)
        text_append(text, "--no-data=%s\n", form->fields[FIELD_NO_DATA]);
}

static ReadingForm *fill_form(App *app, const char *spec, const MapSettings *settings,
                              const MapFormat *format)
{
    Question *question = question_of(app);
    snprintf(question->spec, sizeof question->spec, "%s", spec);
    question->settings = *settings;

    ReadingForm *form = reading_form_of(app_game(app));
    const FileLength length = length_of(spec);
    const bool is_raw = format->is_raw;
    *form = (ReadingForm){.is_raw = is_raw,
                          .is_picture = format->is_picture,
                          .has_layers = !format->heights_only,
                          .bytes = length.is_archive ? 0 : length.bytes,
                          .field = is_raw ? FIELD_WIDTH : FIELD_NO_DATA,
                          .replaces = true};
    SDL_utf8strlcpy(form->name, path_name(spec), sizeof form->name);
    show_settings(form, settings);
    if (settings->read.has_no_data && !isnan(settings->read.no_data))
        show_no_data(form, settings->read.no_data);
    return form;
}

static void show_form(App *app)
{
    Game *game = app_game(app);
    app_stop_recording(app); /* no command could bring the form back */
    game->notice.ticks_left = 0;
    game_open_screen(game, SCREEN_READING_DIALOG);
    app->dirty = true;
}

static void offer_form(Game *game, const char *label)
{
    game_offer(game, label, command_for(&map_actions[MAP_READ_AGAIN]));
}

void reading_questions_follow_failure(App *app, const char *spec, const MapSettings *settings,
                                      const Error *error)
{
    Game *game = app_game(app);
    game_report(game, error);
    if (error->override_need == OVERRIDE_USELESS || !settings->parse)
        return;
    ReadingForm *form = fill_form(app, spec, settings, &format_raw);
    question_of(app)->is_unopened = true;
    /* The form's title names the file, so "FILE: is cut off" becomes "It is cut off". */
    const bool is_about_file = (size_t)error->cause_offset == strlen(spec) + strlen(": ");
    snprintf(form->reason, sizeof form->reason, "%s%s. Give its width and height in cells.",
             is_about_file ? "It " : "", game->notice.text + (is_about_file ? error->cause_offset : 0));
    if (error->override_need == OVERRIDE_NEEDED)
        show_form(app);
    else
        offer_form(game, "Read it as bare samples");
}

static bool can_be_read_again(const Document *document)
{
    return document->file.format && document->settings.parse && map_spec_is_file(document_path(document));
}

static void append_note(Text *text, const MapFile *file, int index)
{
    const char *note = file->notes[index];
    text_append(text, "%c%.*s", toupper((unsigned char)*note),
                length_before_hint(note, file->note_hint_lengths[index]) - 1, note + 1);
}

static ReadingForm *fill_form_for_open_map(App *app)
{
    const Document *document = app->session->document;
    const char *path = document_path(document);
    const MapFormat *saved_as = *document->saved.path ? map_format_for_extension(path) : NULL;
    question_of(app)->is_unopened = false;
    ReadingForm *form =
        fill_form(app, path, &document->settings, saved_as ? saved_as : document->file.format);
    Text reason = {0};
    text_append(&reason, "%s",
                document->file.note_count > 0 ? "" : "Nothing had to be guessed to read this file.");
    for (int i = 0; i < min_int(document->file.note_count, 2); i++) {
        append_note(&reason, &document->file, i);
        text_append(&reason, ". ");
    }
    SDL_utf8strlcpy(form->reason, reason.chars, sizeof form->reason);
    text_free(&reason);
    return form;
}

/* A value that may be an undeclared no-data marker, or NaN. 8-bit pictures are exempt: they are often drawn
 * by hand, so outliers are normal. */
static float doubtful_value(const Document *document)
{
    const MapFile *file = &document->file;
    const bool is_settled = document->settings.read.has_no_data || !isnan(file->no_data);
    const bool holds_stored_values = !file->inverted && !map_file_is_scaled(file) && !file->map.colours;
    if (is_settled || !holds_stored_values || file->map.type == SAMPLES_U8 || !can_be_read_again(document) ||
        saved_copy_suffix(document_path(document)))
        return NAN;
    return stray_value_of(&file->map);
}

void reading_questions_introduce(App *app)
{
    Game *game = app_game(app);
    const Document *document = app->session->document;
    const MapFile *file = &document->file;
    const float stray =
        undo_has_unsaved(&document->history) || app->recording.map || game->mode == MODE_HEADWATERS
            ? NAN
            : doubtful_value(document);
    if (!isnan(stray)) {
        ReadingForm *form = fill_form_for_open_map(app);
        show_no_data(form, stray);
        form->field = FIELD_NO_DATA;
        snprintf(form->reason, sizeof form->reason,
                 "Many cells hold %.9g, far from all the other heights. Open it with those as missing, or "
                 "choose None to keep them.",
                 stray);
        show_form(app);
    } else if (file->note_count > 0) {
        Text note = {0};
        append_note(&note, file, 0);
        game_notify(game, "%s", note.chars);
        text_free(&note);
        question_of(app)->is_unopened = false;
        if (file->note_hint_lengths[0] > 0 && can_be_read_again(document))
            offer_form(game, "Read it another way");
    }
}

static void ask_again(App *app)
{
    Game *game = app_game(app);
    const bool is_offered = game->notice.ticks_left > 0 && game->notice.offer &&
                            game->notice.offered.action == &map_actions[MAP_READ_AGAIN];
    if (!is_offered || !question_of(app)->is_unopened) {
        if (!can_be_read_again(app->session->document)) {
            game_notify(game, "This map did not come from a file");
            return;
        }
        fill_form_for_open_map(app);
    }
    show_form(app);
}

static void accept_form(App *app)
{
    Game *game = app_game(app);
    Question *question = question_of(app);
    if (!game_shows_screen(game, SCREEN_READING_DIALOG) || !reading_form_is_complete(reading_form_of(game)))
        return;
    Text answers = {0};
    Error error;
    append_answers(&answers, reading_form_of(game));
    game_close_screen(game, SCREEN_READING_DIALOG);
    if (apply_answers(&question->settings, answers.chars, &error)) {
        /* If this fails, the player is merely asked again. */
        store_answers(question->spec, length_of(question->spec).bytes, answers.chars, &error);
        question->is_answered = true;
    } else {
        game_report(game, &error);
    }
    text_free(&answers);
}

const char *reading_questions_take_answer(App *app, MapSettings *settings)
{
    Question *question = question_of(app);
    if (!question->is_answered)
        return NULL;
    question->is_answered = false;
    *settings = question->settings;
    return question->spec;
}

static void on_event(App *app, const Event *event)
{
    if (event_requests(event, &map_actions[MAP_READ_AGAIN]))
        ask_again(app);
    else if (event_requests(event, &reading_actions[READING_ACCEPT]))
        accept_form(app);
}

static void on_new_map(App *app)
{
    game_close_screen(app_game(app), SCREEN_READING_DIALOG);
}

static void update(App *app, int ticks)
{
    (void)ticks;
    if (game_shows_screen(app_game(app), SCREEN_GALLERY))
        app->status.is_from_file = can_be_read_again(app->session->document);
}

const Service reading_questions_service = {
    .state_size = sizeof(Question), .on_new_map = on_new_map, .on_event = on_event, .update = update};
