/* The studio's controls: a panel of choices, the picture to drag on, and under that the sun's dial. */
#include "studio/studio.h"

#include "base/memory.h"

#include <cglm/util.h>

enum { STRIP_HEIGHT = 108, DIAL_RADIUS = 40, SUN_RADIUS = 15, STYLE_COLUMNS = 3, PANEL_ROWS = 7 };
enum { HEADING_HEIGHT = 22 };

/* What the panel leaves of the window. */
static Rect room_of(Size window, float scale)
{
    const Size room = size_beside_panel(window, ui_panel_share(window, scale));
    return (Rect){0, 0, (float)room.width, (float)room.height};
}

Rect studio_picture_place(const Game *game, Size window, float density)
{
    const float scale = ui_scale_for(window, density);
    Rect room = {0, 0, (float)window.width, (float)window.height};
    if (!game->hud_hidden) {
        room = rect_inset(room_of(window, scale), UI_MARGIN * scale);
        cut_bottom(&room, min_float((STRIP_HEIGHT - UI_MARGIN) * scale, room.height / 2));
    }
    const PhotoShape *shape = &photo_shapes[studio_of(game)->shape];
    const float unit = min_float(room.width / (float)shape->width, room.height / (float)shape->height);
    const Rect place = rect_around(rect_centre(room), max_float(roundf(unit * (float)shape->width), 1),
                                   max_float(roundf(unit * (float)shape->height), 1));
    return (Rect){floorf(place.x), floorf(place.y), place.width, place.height};
}

static Rect in_units(const Ui *ui, Rect pixels)
{
    const float scale = ui->canvas->scale;
    return (Rect){pixels.x / scale, pixels.y / scale, pixels.width / scale, pixels.height / scale};
}

static Command studio_command(int action, int x)
{
    return command_with(&studio_actions[action], x);
}

/* The picture, and the strip under it. */

/* Under all else, and there even while the HUD is hidden. */
static void draw_guides(const Ui *ui)
{
    if (ui->game->open_screen_count > 0)
        return;
    const Plane plane = {in_units(ui, studio_of(ui->game)->place), &studio_actions[STUDIO_ZOOM],
                         &studio_actions[STUDIO_PAN]};
    ui_hotspot(ui, (Hotspot){HOTSPOT_PLANE,
                             {0, 0, ui->width, ui->height},
                             studio_command(STUDIO_GRAB, 0),
                             studio_command(STUDIO_DRAG, 0),
                             .plane = plane,
                             .pointer_only = true});
}

static void draw_sun_dial(const Ui *ui, vec2s centre, const Shot *shot)
{
    const Rect dial = rect_around(centre, 2 * DIAL_RADIUS, 2 * DIAL_RADIUS);
    ui_hotspot(ui, (Hotspot){HOTSPOT_PLANE, rect_inset(dial, -SUN_RADIUS),
                             .command = studio_command(STUDIO_PLACE_SUN, 0), .plane.whole = dial,
                             .pointer_only = true});
    canvas_disc(ui->canvas, centre, DIAL_RADIUS, (Rgba){86, 132, 196, 255});
    canvas_frame(ui->canvas, dial, DIAL_RADIUS, 2, UI_INK);
    canvas_frame(ui->canvas, rect_inset(dial, DIAL_RADIUS / 2.0F), DIAL_RADIUS, 1, with_alpha(UI_INK, 0.35F));

    const float angle = glm_rad(shot->sun_bearing - shot->bearing);
    const float distance = DIAL_RADIUS * clamp_float(1 - shot->sun_height / 90, 0, 1);
    const vec2s sun = {{centre.x + distance * sinf(angle), centre.y - distance * cosf(angle)}};
    canvas_line(ui->canvas, centre, sun, 2, with_alpha(UI_GOLD, 0.7F));
    canvas_disc(ui->canvas, centre, 3, UI_INK);
    canvas_disc(ui->canvas, sun, SUN_RADIUS, UI_INK);
    canvas_disc(ui->canvas, sun, SUN_RADIUS - 2, UI_GOLD);
    ui_icon(ui, ICON_SCENERY, sun, 20, UI_TEXT);
}

static void draw_strip(const Ui *ui, Rect strip)
{
    const Game *game = ui->game;
    const Shot shot = studio_shot(game);
    const Button buttons[] = {
        {ICON_BRUSH, .command = command_for(&menu_actions[MENU_SCENERY]),
         .tip = "Colours, hour, sea and relief"},
        {ICON_FIT, .command = command_for(&camera_actions[CAMERA_FIT]), .chosen = game->view.camera.fitted,
         .tip = "The whole map"},
    };
    cut_right(&strip, UI_MARGIN - UI_GAP / 2);
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        const vec2s centre = rect_centre(cut_right(&strip, ROUND_SMALL + UI_GAP));
        ui_round_button(ui, rect_around(centre, ROUND_SMALL, ROUND_SMALL), &buttons[i]);
    }
    draw_sun_dial(ui, rect_centre(cut_left(&strip, 2 * (DIAL_RADIUS + SUN_RADIUS) + UI_GAP)), &shot);

    char camera[64], sun[64];
    snprintf(sun, sizeof sun, "at %.0f°, %.0f° high", shot.sun_bearing, shot.sun_height);
    snprintf(camera, sizeof camera, "facing %.0f°, %.0f° down", shot.bearing, shot.tilt);
    const char *const lines[][2] = {{"Drag the sun", sun}, {"Drag the land to turn it", camera}};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        const float y = rect_centre(strip).y - 30 + 42 * (float)i;
        ui_title(ui, strip.x, y, ui_style(15, UI_INK, ALIGN_LEFT), strip.width, lines[i][0]);
        ui_print_within(ui, strip.x, y + 18, ui_style(13, with_alpha(UI_INK, 0.7F), ALIGN_LEFT), strip.width,
                        lines[i][1]);
    }
}

/* The panel. */

static void draw_styles(const Ui *ui, Rect rect)
{
    for (int i = 0; i < PHOTO_STYLE_COUNT; i++) {
        char name[32];
        snprintf(name, sizeof name, "%s", photo_style_name(i));
        name[0] = (char)SDL_toupper(name[0]);
        ui_button(ui, rect_cell(rect, STYLE_COLUMNS, PHOTO_STYLE_COUNT / STYLE_COLUMNS, 4, i),
                  &(Button){.label = name,
                            .command = studio_command(STUDIO_STYLE, i),
                            .chosen = i == studio_of(ui->game)->choices.style,
                            .tip = photo_style_summary(i),
                            .shortcut = &studio_actions[STUDIO_NEXT_STYLE]});
    }
}

static void draw_caption_row(const Ui *ui, Rect row)
{
    const PhotoChoices *choices = &studio_of(ui->game)->choices;
    ui_button(ui, cut_right(&row, UI_ROW + UI_GAP),
              &(Button){ICON_RULER, .command = studio_command(STUDIO_SCALE_BAR, 0),
                        .chosen = choices_show_scale(choices, &ui->game->view),
                        .tip = "Scale bar and north"});
    cut_right(&row, 4);
    ui_button(ui, row,
              &(Button){ICON_TEXT, *choices->title ? choices->title : "Add a title",
                        studio_command(STUDIO_TITLE, 0), .tip = "The title"});
}

static Button tab(const char *label, int action, int index, int chosen)
{
    return (Button){.label = label, .command = studio_command(action, index), .chosen = index == chosen};
}

static void draw_shapes(const Ui *ui, Rect row)
{
    Button tabs[PHOTO_SHAPE_COUNT];
    for (int i = 0; i < PHOTO_SHAPE_COUNT; i++)
        tabs[i] = tab(photo_shapes[i].name, STUDIO_SHAPE, i, studio_of(ui->game)->shape);
    ui_tabs(ui, row, tabs, PHOTO_SHAPE_COUNT);
}

static void draw_motions(const Ui *ui, Rect row)
{
    static const char *const labels[MOTION_COUNT][2] = {{"Picture", "A still"},
                                                        {"Orbit", "A film that circles the land"},
                                                        {"Sunrise", "A film of a day, from dawn to dawn"}};
    Button tabs[MOTION_COUNT];
    for (int i = 0; i < MOTION_COUNT; i++) {
        tabs[i] = tab(labels[i][0], STUDIO_MOTION, i, (int)studio_of(ui->game)->choices.motion);
        tabs[i].tip = labels[i][1];
    }
    ui_tabs(ui, row, tabs, MOTION_COUNT);
}

/* A picture's sizes, or a film's formats. */
static void draw_outputs(const Ui *ui, Rect row)
{
    const Studio *studio = studio_of(ui->game);
    const bool is_film = studio->choices.motion != MOTION_NONE, on_page = ui->status->on_page;
    Button tabs[PHOTO_SIZE_COUNT + FILM_FORMAT_COUNT];
    int count = 0;
    for (int i = 0; !is_film && i < PHOTO_SIZE_COUNT; i++)
        if (!on_page || photo_sizes[i].fits_page)
            tabs[count++] = tab(photo_sizes[i].name, STUDIO_SIZE, i, studio->size);
    for (int i = 0; is_film && i < FILM_FORMAT_COUNT; i++)
        if (!on_page || !film_formats[i]->program)
            tabs[count++] = tab(film_formats[i]->name, STUDIO_FORMAT, i, studio->format);
    ui_tabs(ui, row, tabs, count);
}

static void draw_saving(const Ui *ui, Rect row)
{
    const Studio *studio = studio_of(ui->game);
    const Size size = studio_save_size(studio);
    char label[64];
    if (!studio->print) {
        snprintf(label, sizeof label, "Save %d × %d", size.width, size.height);
        ui_button(ui, row,
                  &(Button){studio->choices.motion == MOTION_NONE ? ICON_CAMERA : ICON_FILM, label,
                            studio_command(STUDIO_SAVE, 0), .style = BUTTON_PRIMARY, .tip = ""});
        return;
    }
    const Button cancel = {.label = "Cancel", .command = studio_command(STUDIO_CANCEL, 0)};
    ui_button(ui, cut_right(&row, ui_button_width(ui, &cancel)), &cancel);
    const float fraction = print_fraction(studio->print), middle = rect_centre(row).y;
    ui_print(ui, row.x, middle - 8, ui_style(14, UI_TEXT, ALIGN_LEFT), "Saving, %d%%", (int)(100 * fraction));
    ui_bar(ui, (Rect){row.x, middle + 7, row.width - 2 * UI_GAP, 6}, fraction, UI_ACCENT);
}

static void draw_panel(const Ui *ui)
{
    const bool is_film = studio_of(ui->game)->choices.motion != MOTION_NONE;
    const struct {
        const char *heading;
        void (*draw)(const Ui *ui, Rect rect);
        float rows;
    } sections[] = {
        {"Style", draw_styles, 2},
        {"Caption", draw_caption_row, 1},
        {"Shape", draw_shapes, 1},
        {"Still or film", draw_motions, 1},
        {is_film ? "Format" : "Size", draw_outputs, 1},
    };
    Rect body = ui_side_panel(ui, "Photo");
    const float row = min_float(body.height / PANEL_ROWS - 4, UI_ROW);
    const float spare = (body.height - PANEL_ROWS * row) / COUNT_OF(sections);
    const bool has_headings = spare >= HEADING_HEIGHT + UI_GAP;
    draw_saving(ui, cut_bottom(&body, row));
    for (int i = 0; i < COUNT_OF(sections); i++) {
        if (has_headings)
            ui_caption(ui, body.x + 2, cut_top(&body, HEADING_HEIGHT).y + 8,
                       ui_style(11, UI_HEADING, ALIGN_LEFT), sections[i].heading);
        sections[i].draw(ui, cut_top(&body, sections[i].rows * row));
        cut_top(&body, min_float(has_headings ? spare - HEADING_HEIGHT : spare, 2 * UI_GAP));
    }
    /* A large picture takes long enough that its notice may be missed. */
    const Studio *studio = studio_of(ui->game);
    if (*studio->saved_name && !studio->print && body.height >= HEADING_HEIGHT) {
        char words[sizeof studio->saved_name + 8];
        snprintf(words, sizeof words, "Saved %s", studio->saved_name);
        ui_print_within(ui, body.x + 2, body.y + body.height - 16, ui_style(14, UI_GOOD, ALIGN_LEFT),
                        body.width, words);
    }
}

static void draw_controls(const Ui *ui)
{
    const float scale = ui->canvas->scale;
    const Size window = {(int)lroundf(ui->width * scale), (int)lroundf(ui->height * scale)};
    Rect room = in_units(ui, room_of(window, scale));
    draw_strip(ui, cut_bottom(&room, STRIP_HEIGHT));
    draw_panel(ui);
}

const ModeHud studio_hud = {.stands_alone = true, .draw_controls = draw_controls, .draw_guides = draw_guides};
