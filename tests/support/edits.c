#include "support/edits.h"

#include "game/actions.h"
#include "sculpt/sculpt.h"

enum { STROKE_TICKS = 10 };

Harness *edits_open_hills(const char *path, const char *options)
{
    char arguments[256];
    assert_int_equal(run("rm -rf ./*").status, 0);
    land_save(path, land_of(HILLS_SIDE, HILLS_SIDE, shape_hills));
    snprintf(arguments, sizeof arguments, "%s --origin 30,30 %s", path, options);
    return harness_open(arguments);
}

void edits_raise(Harness *harness, Cell cell)
{
    App *app = harness->app;
    if (harness->game->mode != MODE_SCULPT)
        app_send(app, (Command){.action = &sculpt_actions[SCULPT_TOGGLE]});
    app_send(app, (Command){.action = &camera_actions[CAMERA_POINT], .x = cell.x, .y = cell.y});
    app_send(app, (Command){.action = &sculpt_actions[SCULPT_PAINT]});
    app_update(app, STROKE_TICKS);
    app_send(app, (Command){.action = &sculpt_actions[SCULPT_PAINT], .release = true});
}

Heightmap edits_read(const char *spec, const char *options)
{
    Options defaults;
    MapSettings settings;
    MapFile file;
    Error error;
    assert_ok(options_parse(&defaults, 1, (char *[]){"isoterra", NULL}, &error));
    assert_ok(defaults.settings.map.parse(options, &settings, &error));
    options_free(&defaults);
    assert_ok(map_spec_open(&file, spec, &settings, NULL, &error));
    const Heightmap map = land_copy(&file.map);
    map_file_free(&file);
    return map;
}

bool edits_file_has(const char *path, Cell cell)
{
    Heightmap map = edits_read(path, "");
    const bool raised = heightmap_at(&map, cell.x, cell.y) > shape_hills(cell.x, cell.y);
    heightmap_free(&map);
    return raised;
}

void edits_crash(Harness *harness)
{
    assert_int_equal(run("cp -a isoterra .before-the-crash").status, 0);
    harness_close(harness);
    assert_int_equal(run("cp -an .before-the-crash/. isoterra; rm -r .before-the-crash").status, 0);
}
