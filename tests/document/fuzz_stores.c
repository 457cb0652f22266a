/* Each text is read and added to as the settings, the recent maps, the stars and the drafts. $XDG_DATA_HOME
 * must name a scratch folder. */
#include "app/preferences.h"
#include "document/playlist.h"
#include "headwaters/campaign/drafts.h"
#include "land/palette.h"
#include "land/view.h"
#include "support/fuzz_text.h"

enum { SIDE = 40 };

static void place_file(char path[PATH_SIZE], const char *name, const char *text)
{
    Error error;
    FILE *stream =
        getenv("XDG_DATA_HOME") && path_in_user_folder(path, name, &error) ? fopen(path, "w") : NULL;
    if (!stream)
        abort();
    fputs(text, stream);
    fclose(stream);
}

static void try_look(void)
{
    static float samples[SIDE * SIDE];
    static Terrain terrain;
    static PaletteSet palettes;
    Error error;
    if (palettes.count == 0 &&
        !(terrain_init(&terrain, &(Heightmap){.width = SIDE, .height = SIDE, .samples = samples}, &error) &&
          palette_set_init(&palettes, &error)))
        abort();
    View view;
    view_init(&view, &palettes);
    view_set_terrain(&view, &terrain);
    if (!preferences_recall_look(&view, "alps"))
        return;
    view_settle(&view);
    char *look = preferences_describe_look(&view);
    preferences_store_look("alps", look, &error);
    free(look);
}

/* Only a file that has been read is added to: each damaged one would be set aside under a new name. */
static void try_stores(char *text)
{
    char path[PATH_SIZE];
    Error error;
    place_file(path, "settings.json", text);
    preferences_read();
    try_look();

    static RecentMaps recent;
    place_file(path, RECENT_MAPS_FILE, text);
    recent_maps_read(&recent, path);
    if (recent.count > 0)
        recent_maps_add(&recent, path, "new.png", &error);

    static BuiltInLevel levels[LEVEL_COUNT];
    int stars[LEVEL_COUNT];
    if (!*levels[0].name && !levels_read_built_in(levels, &error))
        abort();
    place_file(path, "headwaters.json", text);
    level_progress_read(stars, levels);
    if (stars[0] > 0)
        level_progress_submit(levels[0].name, 1, 3, NULL, &error);

    bool tried[LEVEL_COUNT] = {0};
    place_file(path, "drafts.json", text);
    drafts_survey(tried, levels);
    Draft draft = draft_read(&levels[0]);
    if (tried[0])
        draft_submit(&levels[0], &draft, true, NULL, &error);
    draft_free(&draft);
}

FUZZ_TEXT(try_stores)
