/* Options for the camera. */
#include "base/text.h"
#include "cli/options.h"

enum { VIEW = FOR_VIEWS | RECORDED };

FLAG(fit, settings.fit)
FLAG(no_hud, settings.no_hud)

PARSER(look)
{
    int choice;
    const bool ok = option_choice(value, (const char *const[]){"diorama", "classic"}, 2, &choice, error);
    options->settings.look = (Look)choice;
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

static const Option view_rows[] = {
    {"look", "diorama|classic", VIEW, look, "default diorama"},
    {"size", "WxH", VIEW | FOR_REPLAY, size, "of the window or picture; default 1280x720, classic 800x600"},
    {"grid", "N", VIEW, grid, "boxes a side, up to 1024; default 54"},
    {"zoom", "Z", VIEW, zoom, "the diorama shows grid / Z cells a side; classic is scaled by Z"},
    {"origin", "X,Y", VIEW, origin, "the cell under the far corner, before any turn; it wraps"},
    {"fit", NULL, VIEW, fit, "the whole map, once, in its own proportions"},
    {"turn", "0..3", VIEW | FOR_SOLVE, turn, "quarter turns clockwise"},
    {"no-hud", NULL, FOR_WINDOW | FOR_BENCH | RECORDED, no_hud, "start with the HUD hidden"},
    {0},
};
const OptionGroup view_options = {"The view", view_rows};
