#include "app/saving.h"

#include "base/memory.h"
#include "effects/stack_file.h"
#include "formats/picture.h"
#include "storage/scores.h"

static bool user_path(char out[PATH_SIZE], const char *name, Error *error)
{
    char *folder = SDL_GetPrefPath("", "isoterra");
    if (folder)
        snprintf(out, PATH_SIZE, "%s%s", folder, name);
    SDL_free(folder);
    return folder || fail(error, "there is no user folder to write %s in: %s", name, SDL_GetError());
}

/* The open map's name without its extension, then `suffix`. */
static void name_after_map(char name[PATH_SIZE], const App *app, const char *suffix)
{
    const char *whole = map_spec_name(app->session->map->spec);
    char stem[160];
    SDL_utf8strlcpy(stem, whole, SDL_min(sizeof stem, (size_t)(path_extension(whole) - whole) + 1));
    for (char *colon; (colon = strchr(stem, ':'));)
        *colon = '-';
    snprintf(name, PATH_SIZE, "%s%s", stem, suffix);
}

/* An unused path beside `neighbour` or, if that is NULL or its folder is read-only, in the user's folder. */
static bool new_path(char path[PATH_SIZE], const char *neighbour, const char *name, const char *extension,
                     Error *error)
{
    char stem[PATH_SIZE];
    if (neighbour)
        path_beside(stem, neighbour, ".");
    if (neighbour && path_is_writable(stem))
        path_beside(stem, neighbour, name);
    else if (!user_path(stem, name, error))
        return false;
    path_unused(path, stem, extension);
    return true;
}

static void announce(App *app, const char *what, const char *path)
{
    char absolute[PATH_SIZE];
    game_notify(app_game(app), "%s %s", what, realpath(path, absolute) ? absolute : path);
}

static bool save_map_as_new(const App *app, char path[PATH_SIZE], const char *suffix, bool beside_source,
                            Error *error)
{
    const LoadedMap *map = app->session->map;
    char name[PATH_SIZE];
    name_after_map(name, app, suffix);
    const char *neighbour = beside_source && map_spec_is_file(map->spec) ? map->spec : NULL;
    return new_path(path, neighbour, name, map_file_save_extension(&map->file), error) &&
           map_file_save(&map->file, path, FILE_KEEP_EXISTING, error);
}

/* Writing a large map takes seconds, in which the window should say what it is doing. */
static void show_saving(App *app)
{
    game_notify(app_game(app), "Saving…");
    app_draw(app);
    SDL_GL_SwapWindow(app->context.window);
    app->dirty = true;
}

bool keep_map(App *app, Error *error)
{
    const MapFile *file = &app->session->map->file;
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s", app->saved_path);
    show_saving(app);
    /* A second save replaces the first, unless something else has written to that since. */
    const bool own = *path && file_stamp(path) == app->saved_stamp;
    if (!(own ? map_file_save(file, path, FILE_REPLACE, error)
              : save_map_as_new(app, path, "-edited", true, error)))
        return false;

    snprintf(app->saved_path, sizeof app->saved_path, "%s", path);
    app->saved_stamp = file_stamp(path);
    undo_mark_saved(&app_game(app)->sculptor.history);
    announce(app, "Saved as", path);
    return true;
}

bool keep_recovery_map(App *app, Error *note)
{
    char path[PATH_SIZE];
    if (!save_map_as_new(app, path, "-recovered", true, note) &&
        !save_map_as_new(app, path, "-recovered", false, note))
        return fail_within(note, "unsaved edits are lost");
    error_set(note, "unsaved edits are kept in %s", path);
    return true;
}

bool keep_effects(App *app, Error *error)
{
    char path[PATH_SIZE];
    if (!new_path(path, app->session->options->effects_file, "effects", ".json", error) ||
        !effect_stack_write(&app_game(app)->effects, &app->session->library, path, FILE_KEEP_EXISTING, error))
        return false;
    announce(app, "Saved. To start with this stack: --effects", path);
    return true;
}

static const Rgba *picture_row(void *source, int y, Error *error)
{
    (void)error;
    const Picture *picture = source;
    return picture->pixels + (ptrdiff_t)y * picture->width;
}

/* As on screen, but at full detail and without any passing notice. */
static bool take_picture(App *app, Picture *picture, Error *error)
{
    Game *game = app_game(app);
    const HudStatus status = app_hud_status(app);
    const Size size = app_size(app);
    const Frame frame = {game, &app->session->library, size, (float)projection_level(&game->camera, size),
                         &status};
    Target target = {0};
    *picture = (Picture){size.width, size.height,
                         try_allocate((size_t)size.width * (size_t)size.height, sizeof(Rgba), error)};
    if (!picture->pixels || !target_ensure(&target, size.width, size.height, GL_RGBA8, error))
        return false;
    game->notice.ticks_left = 0;
    Error on_screen_already;
    renderer_draw(&app->renderer, &frame, &target, &on_screen_already);
    target_read(&target, picture->pixels);
    target_free(&target);
    return true;
}

bool keep_screenshot(App *app, Error *error)
{
    char name[PATH_SIZE], path[PATH_SIZE];
    name_after_map(name, app, "-screenshot");
    Picture picture;
    const bool ok = take_picture(app, &picture, error) && new_path(path, "", name, ".png", error) &&
                    picture_write_png(path, FILE_KEEP_EXISTING, picture.width, picture.height, picture_row,
                                      &picture, error);
    picture_free(&picture);
    if (ok)
        announce(app, "Screenshot saved as", path);
    return ok;
}

bool has_kept_scores(void)
{
    char path[PATH_SIZE];
    Error no_folder;
    return user_path(path, "scores.json", &no_folder) && path_exists(path);
}

bool keep_score(App *app, Error *error)
{
    Game *game = app_game(app);
    const RoundResult result = round_result(&game->round);
    const Score score = {heightmap_hash(&game->terrain->map), map_spec_name(app->session->map->spec),
                         game->round.number, result.score, result.stars};
    char path[PATH_SIZE];
    Error notice;
    app->newcomer = false;
    app->best_before = -1;
    if (!user_path(path, "scores.json", error) ||
        !scores_submit(path, &score, &app->best_before, &notice, error))
        return false;
    if (*notice.message)
        game_report(game, &notice);
    return true;
}

bool keep_recording(App *app, Error *error)
{
    const char *path = app->session->options->record;
    Text text = {0};
    recording_format(&app->recording, &text);
    const bool ok = session_check_output(app->session, path, error) &&
                    (file_write_text(path, FILE_REPLACE, text.chars, error) || fail_within(error, path));
    text_free(&text);
    if (ok)
        announce(app, "The recording ends here, in", path);
    return ok;
}
