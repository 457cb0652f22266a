#include "app/recorder.h"

#include "base/memory.h"
#include "effects/stack_text.h"
#include "game/recording.h"
#include "headwaters/headwaters.h"

/* Files are named in full, so that the recording replays from any folder. */
static void record_option(Recording *recording, const StartOption *option)
{
    char path[PATH_SIZE];
    if (option->names_file)
        path_absolute(path, option->value);
    Text text = {0};
    text_append(&text, "--%s", option->name);
    if (option->value)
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

    /* So that it does not depend on which view a later release thinks best. */
    if (!settings->has_origin && !settings->fit) {
        const Cell origin = camera_origin(&session->game.view.camera, &session->document->file.map);
        char option[64];
        snprintf(option, sizeof option, "--origin=%d,%d", origin.x, origin.y);
        recording_add_option(recording, option);
    }
}

void recorder_note_level(Recording *recording, const Game *game)
{
    const Headwaters *state = headwaters_of(game);
    if (game->mode == MODE_HEADWATERS && state->kind == BOARD_FILE)
        recording->level_hash = level_hash(&state->play.level);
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

bool recorder_write(const Recording *recording, const Session *session, const char *path, Error *error)
{
    if (!recorder_check_path(session, path, error))
        return false;
    Text text = {0};
    recording_format(recording, &text);
    const bool ok = file_write_text(path, FILE_REPLACE, text.chars, error);
    text_free(&text);
    return ok || fail_within(error, path);
}
