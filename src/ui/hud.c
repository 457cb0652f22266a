#include "ui/hud.h"

#include "base/maths.h"
#include "scene/daylight.h"
#include "ui/legend.h"
#include "ui/messages.h"
#include "ui/panels.h"
#include "ui/title_card.h"
#include "ui/tooltip.h"

#define MODE_HUD_ADDRESS(NAME, name) &name##_hud,
#define SCREEN_UI_ADDRESS(NAME, name) &name##_ui,
static const ModeHud *const mode_huds[] = {MODES(MODE_HUD_ADDRESS)};
static const ScreenUi *const screen_uis[] = {SCREENS(SCREEN_UI_ADDRESS)};

void hud_free(Hud *hud)
{
    icons_free(&hud->icons);
    minimap_free(&hud->minimap);
}

static bool begin(Ui *ui, Hud *hud, Renderer *renderer, const Target *target, Error *error)
{
    const float scale = ui_scale_for((Size){target->width, target->height}, ui->status->density);
    ui->canvas = &renderer->canvas;
    ui->sprites = &renderer->sprites;
    ui->grid = &renderer->grid;
    ui->icons = &hud->icons;
    ui->hotspots = &hud->hotspots;
    ui->width = (float)target->width / scale;
    ui->height = (float)target->height / scale;
    hud->hotspots.count = hud->hotspots.first_focusable = 0;
    return renderer_begin_canvas(renderer, target, scale, error);
}

static void draw_pointer(const Ui *ui)
{
    const vec2s centre = ui_cell_point(ui, ui->game->pointer);
    const float half = max_float(ui_from_pixels(ui, ui->grid->projection.diamond).x, 6);
    const vec2s corners[4] = {{{centre.x - half, centre.y}},
                              {{centre.x, centre.y - half / 2}},
                              {{centre.x + half, centre.y}},
                              {{centre.x, centre.y + half / 2}}};
    canvas_outline(ui->canvas, corners, 4, (Rgba){16, 22, 38, 110});
    canvas_outline(ui->canvas, corners, 1.8F, UI_TEXT);
}

static void draw_instruments(Hud *hud, const Ui *ui, const ModeHud *mode, Cover cover)
{
    const Game *game = ui->game;
    if (!mode->stands_alone) {
        if (game->pointing && !mode->hides_pointer && grid_holds(ui->grid, game->pointer))
            draw_pointer(ui);
        if (cover != COVERS_PANEL || ui->width > TITLE_WIDTH + SIDE_PANEL_WIDTH + 3 * UI_MARGIN)
            title_card_draw(ui, mode);
        if (game->view.camera.look == LOOK_DIORAMA)
            legend_draw(ui);
        if (cover == COVERS_NOTHING)
            minimap_draw(&hud->minimap, ui);
    }
    if (cover == COVERS_NOTHING)
        mode->draw_controls(ui);
}

static Cover widest_cover(const Game *game)
{
    Cover cover = COVERS_NOTHING;
    for (int i = 0; i < game->open_screen_count; i++)
        if (screen_uis[game->open_screens[i]]->cover > cover)
            cover = screen_uis[game->open_screens[i]]->cover;
    return cover;
}

bool hud_is_covered_by(ScreenId screen)
{
    return screen_uis[screen]->cover == COVERS_ALL;
}

float hud_covered_share(const Game *game, Size size, float density)
{
    return widest_cover(game) == COVERS_PANEL ? ui_panel_share(size, ui_scale_for(size, density)) : 0;
}

bool hud_draw(Hud *hud, Renderer *renderer, const Game *game, const HudStatus *status, const Target *target,
              Error *error)
{
    Ui ui = {.game = game, .status = status};
    if (!begin(&ui, hud, renderer, target, error))
        return false;
    const ModeHud *mode = mode_huds[game->mode];
    const Cover cover = widest_cover(game);
    if (mode->draw_guides && cover != COVERS_ALL)
        mode->draw_guides(&ui);
    canvas_flush(ui.canvas);
    if (!game->hud_hidden && cover != COVERS_ALL)
        draw_instruments(hud, &ui, mode, cover);
    if (mode->draw_cards && cover == COVERS_NOTHING)
        mode->draw_cards(&ui);
    for (int i = 0; i < game->open_screen_count; i++) {
        hud->hotspots.first_focusable = hud->hotspots.count;
        screen_uis[game->open_screens[i]]->draw(&ui, &hud->screens[game->open_screens[i]]);
    }
    messages_draw(&ui, cover == COVERS_ALL,
                  mode->advice && cover == COVERS_NOTHING && !game->hud_hidden ? mode->advice(&ui) : NULL);
    tooltip_draw(&ui);
    canvas_flush(ui.canvas);
    return true;
}

bool hud_draw_loading(Hud *hud, Renderer *renderer, const HudStatus *status, const Target *target,
                      Error *error)
{
    Ui ui = {.status = status};
    if (!begin(&ui, hud, renderer, target, error))
        return false;
    const vec3s sky = daylight_at(DEFAULT_HOUR).zenith;
    glClearBufferfv(GL_COLOR, 0, (const GLfloat[]){sky.x, sky.y, sky.z, 1});
    messages_draw_progress(&ui, ui.height / 2 - 28);
    canvas_flush(ui.canvas);
    return true;
}
