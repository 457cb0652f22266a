/* Framing the ground to export: by mouse, by touch and with keys. */
#include "screens/export/panel.h"
#include "support/reference.h"
#include "support/script.h"

enum { WIDTH = 200, HEIGHT = 100 };

static float shape_peak(int x, int y)
{
    return 900 - 3 * hypotf((float)(x - 141), (float)(y - 33));
}

static Harness *open_overview(const char *options)
{
    char arguments[128];
    land_save("peak.tif", land_of(WIDTH, HEIGHT, shape_peak));
    snprintf(arguments, sizeof arguments,
             "peak.tif --cell-size 50 --height-unit m --still --size 1000x600 %s", options);
    Harness *harness = harness_open_afresh(arguments);
    script_input(harness, "Ctrl+E");
    return harness;
}

static const GroundFrame *frame_of(const Harness *harness)
{
    return &export_panel_of(harness->game)->frame;
}

/* Where the corner of that cell is drawn. */
static Cell point_of(Harness *harness, int x, int y)
{
    const Rect map = harness_control(harness, command_for(&export_actions[EXPORT_DRAG]))->plane.whole;
    const Size size = frame_of(harness)->map;
    return (Cell){(int)(map.x + map.width * (float)x / (float)size.width),
                  (int)(map.y + map.height * (float)y / (float)size.height)};
}

static void drag_with(Harness *harness, int button, Cell from_cell, Cell to_cell)
{
    const Cell from = point_of(harness, from_cell.x, from_cell.y),
               to = point_of(harness, to_cell.x, to_cell.y);
    harness_button(harness, button, from.x, from.y, true);
    harness_move(harness, (from.x + to.x) / 2, (from.y + to.y) / 2);
    harness_move(harness, to.x, to.y);
    harness_button(harness, button, to.x, to.y, false);
}

static void assert_frame(const Harness *harness, CellRect wanted)
{
    const CellRect got = frame_of(harness)->cells;
    expect(memcmp(&got, &wanted, sizeof got) == 0, "the frame is %d,%d to %d,%d, not %d,%d to %d,%d", got.x0,
           got.y0, got.x1, got.y1, wanted.x0, wanted.y0, wanted.x1, wanted.y1);
}

TEST(a_frame_is_drawn_moved_and_sized_and_stays_on_the_map)
{
    static const struct {
        Cell from, to;
        CellRect frame;
    } drags[] = {
        {{0, 50}, {20, 60}, {20, 0, 200, 100}},     /* the west edge of the whole map */
        {{8, 80}, {8, 80}, {20, 0, 200, 100}},      /* a click */
        {{10, 80}, {60, 40}, {10, 40, 60, 80}},     /* a new one, from the south-west */
        {{30, 60}, {100, 40}, {80, 20, 130, 60}},   /* its inside */
        {{130, 60}, {150, 70}, {80, 20, 150, 70}},  /* a corner */
        {{110, 20}, {90, 30}, {80, 30, 150, 70}},   /* the north edge */
        {{80, 50}, {170, 50}, {150, 30, 170, 70}},  /* one edge past the other */
        {{160, 50}, {230, -20}, {180, 0, 200, 40}}, /* off the map */
        {{50, 50}, {70, 51}, {50, 50, 70, 54}},     /* too thin */
    };
    Harness *harness = open_overview("");
    assert_true(harness_shows(harness, "Drag a frame"));
    for (int i = 0; i < COUNT_OF(drags); i++) {
        drag_with(harness, SDL_BUTTON_LEFT, drags[i].from, drags[i].to);
        assert_frame(harness, drags[i].frame);
    }
    PLAY(harness, {"", "+20 × 4 cells; +Cell 50, 50 to Cell 69, 53; -Drag a frame"},
         {"@export-in-view:0", "+200 × 100 cells; +Drag a frame"});
    drag_with(harness, SDL_BUTTON_LEFT, (Cell){40, 30}, (Cell){101, 71});
    PLAY(harness, {"", "+3.0 × 2.0 km"});
    harness_close(harness);
}

TEST(the_overview_zooms_about_the_pointer_and_the_right_button_moves_it)
{
    Harness *harness = open_overview("");
    PLAY(harness, {"wait:10", "+\n900 m\n; -@overview-out"});
    const Cell before = point_of(harness, 120, 50);
    harness_move(harness, before.x, before.y);
    PLAY(harness, {"wheel:4", "+@overview-out"});
    assert_near(frame_of(harness)->zoom, 2.07, 0.01);
    assert_near(point_of(harness, 120, 50).x, before.x, 2);

    const Cell goal = point_of(harness, 100, 40);
    drag_with(harness, SDL_BUTTON_RIGHT, (Cell){120, 50}, (Cell){100, 40});
    assert_near(point_of(harness, 120, 50).x, goal.x, 2);
    assert_near(point_of(harness, 120, 50).y, goal.y, 2);
    assert_true(frame_is_whole(frame_of(harness)));

    drag_with(harness, SDL_BUTTON_LEFT, (Cell){140, 50}, (Cell){160, 70});
    assert_frame(harness, (CellRect){140, 50, 160, 70});
    PLAY(harness, {"@overview-in Z wait:10", "-@overview-in; -\n900 m\n"});
    assert_near(frame_of(harness)->centre.x, 0.75, 1e-6);
    PLAY(harness, {"Shift+Z Shift+Z @overview-out", "-@overview-out"});
    harness_close(harness);
}

static void finger(Harness *harness, Uint32 type, SDL_FingerID id, Cell point)
{
    const Size size = app_size(harness->app);
    app_handle_input(harness->app, &(SDL_Event){.tfinger = {.type = type,
                                                            .fingerId = id,
                                                            .x = (float)point.x / (float)size.width,
                                                            .y = (float)point.y / (float)size.height}});
}

TEST(one_finger_frames_and_two_zoom)
{
    Harness *harness = open_overview("");
    harness_resize(harness, 390, 844, 1);
    const Cell first = point_of(harness, 60, 30), second = point_of(harness, 120, 70);
    harness_finger(harness, first, true);
    harness_finger(harness, second, false);
    const CellRect framed = frame_of(harness)->cells;
    assert_near(framed.x0, 60, 1);
    assert_near(framed.y1, 70, 1);

    harness_finger(harness, first, true);
    finger(harness, SDL_FINGERDOWN, 1, first);
    finger(harness, SDL_FINGERDOWN, 2, (Cell){first.x + 50, first.y});
    finger(harness, SDL_FINGERMOTION, 2, (Cell){first.x + 100, first.y});
    harness_finger(harness, second, false);
    assert_near(frame_of(harness)->zoom, 2, 0.01);
    assert_frame(harness, framed);
    assert_near(harness->game->view.camera.goal.width, DEFAULT_GRID, 0);
    assert_true(harness_shows(harness, "Two fingers move the map"));
    harness_close(harness);
}

TEST(keys_size_and_move_the_frame_a_recording_repeats_them_and_another_map_starts_whole)
{
    Harness *harness = open_overview("--record play.txt");
    PLAY(harness, {"Ctrl+Left Ctrl+Left Ctrl+Up Ctrl+Up Ctrl+Down", "+192 × 96 cells"},
         {"Shift+Right Shift+Right Shift+Right Shift+Left Shift+Down", "+Cell 4, 4 to Cell 195, 99"});
    drag_with(harness, SDL_BUTTON_LEFT, (Cell){4, 50}, (Cell){50, 50});
    PLAY(harness, {"Esc Ctrl+E", "+146 × 96 cells"});
    harness_drop(harness, "peak.tif");
    harness_wait(harness, 2);
    assert_true(frame_is_whole(frame_of(harness)));
    harness_close(harness);

    Recording recording;
    Error error;
    assert_ok(recording_read(&recording, "play.txt", NOT_AN_INPUT, &error));
    World *world = world_create(land_read("peak.tif"));
    recording_play(&recording, &world->game);
    assert_int_equal(export_panel_of(&world->game)->frame.cells.x0, 50);
    world_destroy(world);
    recording_free(&recording);
}

static void pin(Harness *harness, const char *name)
{
    harness_move(harness, 0, 0);
    app_draw(harness->app);
    harness_wait(harness, 10);
    check_reference(name, harness_picture(harness));
}

TEST(tiles_and_an_engines_crop_look_as_approved)
{
    Harness *harness = harness_open_afresh("sierra --still --size 1280x720");
    script_input(harness, "Ctrl+E");
    drag_with(harness, SDL_BUTTON_LEFT, (Cell){60, 70}, (Cell){240, 190});
    script_input(harness, "@export-more:3 @export-more:3 @export-more:4 @overview-in");
    pin(harness, "export-tiles");
    script_input(harness, "@export-as:3 @overview-out");
    pin(harness, "export-offer");
    harness_close(harness);
    assert_references_matched();
}

RUN_TESTS(T(a_frame_is_drawn_moved_and_sized_and_stays_on_the_map),
          T(the_overview_zooms_about_the_pointer_and_the_right_button_moves_it),
          T(one_finger_frames_and_two_zoom),
          T(keys_size_and_move_the_frame_a_recording_repeats_them_and_another_map_starts_whole),
          T(tiles_and_an_engines_crop_look_as_approved))
