/* Options for the camera, the scenery and the effects. */
#include "cli/groups/groups.h"

#include "base/memory.h"

FLAG(fit, settings.fit)
FLAG(no_hud, settings.no_hud)

PARSER(look)
{
    enum { PHOTO = LOOK_CLASSIC + 1 }; /* which frames the land as the diorama does */
    int choice;
    const bool ok =
        option_choice(value, (const char *const[]){"diorama", "classic", "photo"}, 3, &choice, error);
    options->settings.is_photo = choice == PHOTO;
    options->settings.look = choice == PHOTO ? LOOK_DIORAMA : (Look)choice;
    return ok;
}

PARSER(size)
{
    return option_size(value, MAX_PICTURE_SIDE, &options->settings.size, error);
}

PARSER(grid)
{
    return option_integer(value, 1, MAX_GRID, &options->settings.grid, error);
}

PARSER(zoom)
{
    return option_number(value, 0.0001, 256, &options->settings.zoom, error);
}

PARSER(origin)
{
    char halves[2][64];
    options->settings.has_origin = option_split(value, ",", halves) &&
                                   parse_integer(halves[0], &options->settings.origin_x) &&
                                   parse_integer(halves[1], &options->settings.origin_y);
    return options->settings.has_origin || fail(error, "expected two whole numbers, as in 120,-40");
}

PARSER(turn)
{
    return option_integer(value, 0, 3, &options->settings.turn, error);
}

const Option view_rows[] = {
    {"look", "diorama|classic|photo", VIEW | SETS_VIEW | LAND_ONLY, look, "default diorama",
     .link = LINK_NAME},
    {"size", "WxH", VIEW | FOR_REPLAY, size, "of the window or picture; default 1280x720, classic 800x600",
     .link = LINK_IGNORED},
    {"grid", "N", VIEW | SETS_VIEW | LAND_ONLY, grid, "boxes a side, up to 1024; default 54",
     .link = LINK_NUMBERS},
    {"zoom", "Z", VIEW | SETS_VIEW, zoom, "the diorama shows grid / Z cells a side; classic is scaled by Z",
     .link = LINK_NUMBERS},
    {"origin", "X,Y", VIEW | SETS_VIEW | LAND_ONLY, origin,
     "the cell under the far corner, before any turn; it wraps", .link = LINK_NUMBERS},
    {"fit", NULL, VIEW | SETS_VIEW | LAND_ONLY, fit, "the whole map, once, in its own proportions",
     .link = LINK_FLAG},
    {"turn", "0..3", VIEW | FOR_SOLVE | SETS_VIEW, turn, "quarter turns clockwise", .link = LINK_NUMBERS},
    {"no-hud", NULL, FOR_WINDOW | FOR_BENCH | RECORDED, no_hud, "start with the HUD hidden",
     .link = LINK_FLAG},
    {0},
};

NAME(palette, settings.palette)
NAME(drape, settings.drape)
FLAG(no_sky, settings.no_sky)
FLAG(still, settings.still)

const Option scenery_rows[] = {
    {"palette", "NAME|FILE", EXPORTED | NAMES_FILE | SETS_VIEW | COLOURS_MAP, palette,
     "temperate, tropical, meadow, desert, arctic, volcanic, elevation, gray, slope, viridis, or a gdaldem "
     "color-relief file",
     .link = LINK_NAME},
    {"drape", "FILE", EXPORTED | NAMES_FILE | SETS_VIEW | COLOURS_MAP, drape,
     "lay a colour picture, or a second grid of numbers, over the map", .link = LINK_REFUSED},
    {"still", NULL, VIEW, still, "nothing moves by itself", .link = LINK_FLAG},
    {"no-sky", NULL, FOR_RENDER, no_sky, "leave the picture transparent around the land",
     .link = LINK_IGNORED},
    {0},
};

NAME(effects_file, settings.effects_file)
FLAG(compile, compile)
FLAG(separate_passes, settings.separate_passes)

PARSER(effect)
{
    options->settings.effects[options->settings.effect_count++] = value;
    return *value || fail(error, "expected a name");
}

PARSER(clock_time)
{
    return option_number(value, 0, 1e6, &options->settings.time, error);
}

PARSER(frames)
{
    return option_integer(value, 1, 1000000, &options->frames, error);
}

const Option effect_rows[] = {
    {"effect", "NAME[:INPUT=VALUE,...]", VIEW | RECORDED_APART, effect,
     "a built-in effect or a file; repeat it to stack them in order", .link = LINK_EFFECT},
    {"effects", "FILE", VIEW | FOR_EFFECTS | NAMES_FILE, effects_file,
     "a stack file, in place of the built-in one", .link = LINK_REFUSED},
    {"time", "SECONDS", VIEW, clock_time, "the effects' clock at the start", .link = LINK_NUMBERS},
    {"frames", "N", FOR_RENDER | FOR_BENCH, frames,
     "of a film, to time, or to run for effects that keep state", .link = LINK_IGNORED},
    {"separate-passes", NULL, FOR_VIEWS, separate_passes,
     "do not fuse per-pixel effects; slower, and the same picture", .link = LINK_IGNORED},
    {"compile", NULL, FOR_EFFECTS, compile,
     "list nothing, but fill the driver's shader cache; the window does this by itself",
     .link = LINK_IGNORED},
    {0},
};
