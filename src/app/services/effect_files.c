/* Effects on disk: adds dropped ones, reloads those that change, and saves the stack. */
#include "app/preferences.h"
#include "document/file_names.h"
#include "effects/shader.h"
#include "effects/stack_text.h"
#include "screens/screens.h"

/* Neither an effect nor a file that one reads. */
static bool is_unclaimed(const App *app, const char *path)
{
    return !path_is_effect(path) && !effect_library_reads(&app->session->library, path);
}

/* A picture that comes with an effect goes to its first input that has none. */
static void assign_pictures(App *app, EffectEntry *entry, const Playlist *files)
{
    for (int input = 0; input < entry->effect->input_count; input++) {
        if (entry->effect->inputs[input].type != EFFECT_IMAGE)
            continue;
        EffectVector picture = effect_entry_value(entry, input, 0);
        Error not_a_picture;
        for (size_t i = 0; i < files->count && picture.v[0] == 0; i++)
            if (is_unclaimed(app, files->specs[i]) &&
                effect_library_get_image(&app->session->library, files->specs[i], &picture, &not_a_picture))
                effect_entry_set_vector(entry, entry->effect->inputs[input].name, picture);
    }
}

static bool add_effect(App *app, const char *path, const Playlist *files, Error *error)
{
    Game *game = app_game(app);
    app_stop_recording(app); /* no command could bring the effect back */
    if (app->status.on_page) /* there, each version of a file comes as a copy of its own */
        effect_library_replace_same_name(&app->session->library, &game->effects, path);
    const int index = effect_library_add_file(&app->session->library, &game->effects, path, error);
    if (index < 0)
        return false;
    EffectEntry *entry = &game->effects.entries[index];
    assign_pictures(app, entry, files);
    /* One that does not compile stays on, with its mistake on screen, until a save mends it. */
    Error shown_by_the_hud;
    if (!effect_compile(effect_of(entry), &shown_by_the_hud))
        game->notice.ticks_left = 0;
    else if (app->status.on_page)
        game_notify(game, "%s on: open it again to see your changes", entry->effect->name);
    else
        game_notify(game, "%s on: save the file to see your changes", entry->effect->name);
    return true;
}

/* A .vs stands for the effect beside it. */
static bool effect_for(char effect[PATH_SIZE], const char *path, Error *error)
{
    snprintf(effect, PATH_SIZE, "%s", path);
    if (!path_has_extension(path, ".vs"))
        return true;
    snprintf(effect, PATH_SIZE, "%.*s.fs", (int)(path_extension(path) - path), path);
    return path_exists(effect) || fail(error, "%s is half of an effect: open it together with %s",
                                       path_name(path), path_name(effect));
}

static bool add_effects(App *app, const Playlist *files, bool *added, Error *error)
{
    /* A .vs or a .glsl may only be part of another file, so those wait until the others have been read. */
    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < files->count; i++) {
            const char *path = files->specs[i];
            const bool may_be_part = path_has_extension(path, ".vs") || path_has_extension(path, ".glsl");
            const bool is_due =
                pass == 0 ? path_is_effect(path) && !may_be_part
                          : may_be_part && !(*added && effect_library_reads(&app->session->library, path));
            char effect[PATH_SIZE];
            if (is_due && !(effect_for(effect, path, error) && add_effect(app, effect, files, error)))
                return false;
            *added |= is_due;
        }
    }
    return true;
}

void effect_files_take(App *app, Playlist *files)
{
    Error error;
    bool added = false;
    const bool ok = add_effects(app, files, &added, &error);
    if (!ok)
        game_report(app_game(app), &error);
    /* What a broken effect would have read is not known, so nothing that came with it is opened. */
    Playlist rest = {0};
    for (size_t i = 0; ok && i < files->count; i++)
        if (!added || is_unclaimed(app, files->specs[i]))
            playlist_add(&rest, files->specs[i]);
    playlist_copy(files, &rest);
    playlist_free(&rest);
}

static bool save_stack(App *app, Error *error)
{
    char path[PATH_SIZE];
    if (!new_file_path(path, app->session->settings->effects_file, "effects", ".json", error) ||
        !effect_stack_write(&app_game(app)->effects, &app->session->library, path, FILE_KEEP_EXISTING, error))
        return false;
    preferences_keep_effects(app, path);
    app_announce_file(app, "These effects will be on at the next start. They are saved as", path);
    return true;
}

static void on_event(App *app, const Event *event)
{
    Error error;
    if (event_requests(event, &panel_actions[PANEL_SAVE]) && !save_stack(app, &error))
        game_report(app_game(app), &error);
}

static void update(App *app, int ticks)
{
    Error shown_by_the_hud;
    if (app_watch_is_due(app, ticks))
        app->dirty |= effect_library_reload(&app->session->library, &app_game(app)->effects,
                                            &shown_by_the_hud) != EFFECTS_UNCHANGED;
}

const Service effect_files_service = {.on_event = on_event, .update = update};
