/* What effects are told of a board's water and sky. */
#include "support/harness.h"
#include "support/reference.h"

#define SIZE "--size 480x270"
enum { HORIZON_ROW = 81 };

static Picture render_mask(const char *view)
{
    write_text("mask.fs", "/*{}*/ void main() { gl_FragColor = IMG_THIS_PIXEL(waterAndSky); }");
    return render("%s --effect ./mask.fs " SIZE, view);
}

/* Blue, or the cold white of foam. On these boards, which have no sand to show through,
 * only a few roofs are either. */
static bool looks_wet(Rgba colour)
{
    return (colour.b > colour.r + 25 && colour.g > colour.r + 15) || (colour.g > 225 && colour.b >= colour.r);
}

TEST(the_mask_of_a_board_is_its_water_and_its_sky)
{
    static const char *const views[] = {"--level saddle", "--level notch --turn 1", "--level rise"};
    for (int view = 0; view < COUNT_OF(views); view++) {
        Picture mask = render_mask(views[view]), bare = render("%s --no-sky " SIZE, views[view]);
        int water = 0, wet = 0, agreed = 0, misplaced_sky = 0;
        for (int i = 0; i < mask.width * mask.height; i++) {
            const Rgba said = mask.pixels[i], seen = bare.pixels[i];
            const bool is_island = seen.a == 255, is_sky = i / mask.width < HORIZON_ROW;
            water += is_island && said.r > 127;
            wet += is_island && looks_wet(seen);
            agreed += is_island && said.r > 127 && looks_wet(seen);
            misplaced_sky +=
                (is_island && said.g > 200) || (seen.a == 0 && abs(i / mask.width - HORIZON_ROW) > 2 &&
                                                (is_sky ? said.g < 55 : said.r < 55));
        }
        expect(
            water > 100 && agreed > 0.8 * water && agreed > 0.8 * wet && misplaced_sky < 100,
            "%s: %d pixels are called water and %d look it, %d both; %d are wrong about the sky or the sea",
            views[view], water, wet, agreed, misplaced_sky);
        picture_free(&mask);
        picture_free(&bare);
    }
}

TEST(water_effects_change_only_a_boards_water)
{
    Picture mask = render_mask("--level mill"), plain = render("--level mill " SIZE);
    static const char *const effects[] = {"water", "caustics"};
    for (int effect = 0; effect < COUNT_OF(effects); effect++) {
        Picture drawn = render("--level mill --effect %s " SIZE, effects[effect]);
        int changed = 0, dry = 0;
        for (int i = 0; i < mask.width * mask.height; i++) {
            const bool same = memcmp(&drawn.pixels[i], &plain.pixels[i], sizeof(Rgba)) == 0;
            expect(same || mask.pixels[i].r > 0, "%s changes dry pixel %d", effects[effect], i);
            changed += !same;
            dry += mask.pixels[i].r == 0;
        }
        expect(changed > 100 && dry > mask.width * mask.height / 3, "%s changes %d pixels, and %d are dry",
               effects[effect], changed, dry);
        picture_free(&drawn);
    }
    picture_free(&mask);
    picture_free(&plain);
    check_reference("masked-board", render("--level mill --effect caustics --effect twinkle --size 640x360"));
    assert_references_matched();
}

TEST(a_board_over_the_classic_look_keeps_its_colour_effects)
{
    Harness *harness = harness_open("alps --look classic --no-hud --effect grayscale");
    harness_press(harness, 'j', 0);
    assert_false(game_shows_land(harness->game));
    Picture picture = harness_picture(harness);
    assert_near(picture_gray_share(&picture), 1, 0);
    picture_free(&picture);
    harness_close(harness);
}

RUN_TESTS(T(the_mask_of_a_board_is_its_water_and_its_sky), T(water_effects_change_only_a_boards_water),
          T(a_board_over_the_classic_look_keeps_its_colour_effects))
