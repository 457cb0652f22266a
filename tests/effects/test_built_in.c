/* The effects in shaders/effects. */
#include "effects/rig.h"

#include "effects/shader.h"

/* One channel of the result, in levels, from that channel and the whole pixel. */
typedef double Formula(double channel, Rgba pixel);

static double luma(double channel, Rgba pixel)
{
    (void)channel;
    return 0.299 * pixel.r + 0.587 * pixel.g + 0.114 * pixel.b;
}

static double half_luma(double channel, Rgba pixel)
{
    return (channel + luma(channel, pixel)) / 2;
}

static double dimmed_rounded_luma(double channel, Rgba pixel)
{
    (void)channel;
    return 0.8 * (0.30 * pixel.r + 0.59 * pixel.g + 0.11 * pixel.b);
}

static double mean(double channel, Rgba pixel)
{
    (void)channel;
    return (pixel.r + pixel.g + pixel.b) / 3.0;
}

static double value(double channel, Rgba pixel)
{
    (void)channel;
    return fmax(pixel.r, fmax(pixel.g, pixel.b));
}

static double inverse(double channel, Rgba pixel)
{
    (void)pixel;
    return 255 - channel;
}

static double half_flash(double channel, Rgba pixel)
{
    (void)pixel;
    return 0.75 * fmin(channel * 1.5, 255) + 0.25 * 255;
}

TEST(colour_effects_follow_their_formulas)
{
    static const struct {
        const char *spec;
        Formula *formula;
    } cases[] = {
        {"grayscale", luma},
        {"grayscale:intensity=0.5", half_luma},
        {"grayscale:method=rounded-luma,tint=#cccccc", dimmed_rounded_luma},
        {"grayscale:method=mean", mean},
        {"grayscale:method=value", value},
        {"invert", inverse},
        {"flash:colour=#ffffff", half_flash},
    };
    Rig *rig = rig_new();
    for (int i = 0; i < 2 * COUNT_OF(cases); i++) {
        rig->runner.separate_passes = i % 2;
        rig_draw_only(rig, cases[i / 2].spec);
        Formula *formula = cases[i / 2].formula;
        for (int y = 0; y < HEIGHT; y++)
            for (int x = 0; x < WIDTH; x++) {
                const Rgba from = rig->card.at[y][x];
                assert_pixel(rig->drawn.at[y][x], formula(from.r, from), formula(from.g, from),
                             formula(from.b, from));
            }
    }
    rig_free(rig);
}

TEST(sepia_and_day_night_follow_their_formulas)
{
    Rig *rig = rig_new();
    const Rgba from = rig->card.at[40][40];
    const double gray = luma(0, from), t = gray / 255;
    const double shadow = 255 * (1 - t) * (1 - t), middle = 255 * 2 * t * (1 - t), paper = 255 * t * t;
    rig_draw_only(rig, "sepia");
    assert_pixel(rig->drawn.at[40][40], 0.08 * shadow + 0.7 * middle + paper,
                 0.04 * shadow + 0.5 * middle + 0.96 * paper, 0.02 * shadow + 0.3 * middle + 0.85 * paper);

    rig->stack.time = 6;
    rig_draw_only(rig, "day-night:hour=12,speed=2"); /* midnight */
    assert_pixel(rig->drawn.at[40][40], 0.30 * (0.4 * from.r + 0.6 * gray),
                 0.43 * (0.4 * from.g + 0.6 * gray), 0.74 * (0.4 * from.b + 0.6 * gray));
    rig_free(rig);
}

TEST(a_mask_blends_four_ways_on_the_channel_chosen)
{
    write_two_tone_png("mask.png", (Rgba){51, 51, 51, 255}, (Rgba){51, 51, 51, 255});
    Rig *rig = rig_new();
    const Rgba from = rig->card.at[0][0];
    rig_draw_only(rig, "mask:picture=mask.png,intensity=1,blend=add");
    assert_pixel(rig->drawn.at[0][0], from.r + 51, from.g + 51, from.b + 51);
    rig_draw_only(rig, "mask:picture=mask.png,intensity=1,blend=subtract,channel=red");
    assert_pixel(rig->drawn.at[0][0], 0, from.g, from.b);
    rig_draw_only(rig, "mask:picture=mask.png,intensity=1,blend=divide,channel=blue");
    assert_pixel(rig->drawn.at[0][0], from.r, from.g, from.b * 5);
    rig_draw_only(rig, "mask:picture=mask.png,intensity=1,blend=multiply,channel=alpha");
    assert_pixel(rig->drawn.at[0][0], 0.2 * from.r + 0.8 * BACKDROP.r, 0.2 * from.g + 0.8 * BACKDROP.g,
                 0.2 * from.b + 0.8 * BACKDROP.b);
    rig_free(rig);
}

TEST(scroll_wraps_and_dissolve_runs_from_all_to_nothing)
{
    Rig *rig = rig_new();
    rig_draw_only(rig, "scroll:scale=1,1,offset=0.5,0");
    assert_memory_equal(&rig->drawn.at[50][WIDTH / 2], rig->card.at[50], sizeof(Rgba) * WIDTH / 2);
    rig_draw_only(rig, "dissolve:threshold=0");
    assert_int_equal(largest_difference(&rig->drawn, &rig->card), 0);
    rig_draw_only(rig, "dissolve:threshold=1,source=luma");
    for (int x = 0; x < WIDTH; x++)
        assert_pixel(rig->drawn.at[50][x], BACKDROP.r, BACKDROP.g, BACKDROP.b);
    rig_free(rig);
}

TEST(blur_spreads_an_edge_as_a_gaussian_does)
{
    write_effect("edge.fs", "", "void main() { gl_FragColor = vec4(vec3(step(80.0, gl_FragCoord.x)), 1); }");
    Rig *rig = rig_new();
    rig_apply(rig, "edge.fs");
    rig_apply(rig, "blur:radius=5");
    rig_draw(rig);
    const double sigma = 0.05 * HEIGHT;
    for (int x = 0; x < WIDTH; x++)
        assert_near(rig->drawn.at[45][x].r, 255 * erfc((79.5 - x) / (sigma * M_SQRT2)) / 2, 4);
    rig_free(rig);
}

TEST(each_effect_shows_at_its_defaults_and_moves_only_if_it_says_so)
{
    Rig *rig = rig_new();
    const EffectStack built_in = rig->stack;
    for (int index = 0; index < built_in.count; index++) {
        const EffectInfo *effect = built_in.entries[index].effect;
        expect(*effect->description, "%s has no description", effect->name);
        rig->stack.time = 0;
        rig_draw_only(rig, effect->name);
        expect(largest_difference(&rig->drawn, &rig->card) >= 30, "%s hardly shows", effect->name);
        const Pixels first = rig->drawn;
        rig->stack.time = 0.8;
        rig_draw(rig);
        expect((largest_difference(&rig->drawn, &first) > 0) == effect->animated, "%s", effect->name);
    }
    rig_free(rig);
}

RUN_TESTS(T(colour_effects_follow_their_formulas), T(sepia_and_day_night_follow_their_formulas),
          T(a_mask_blends_four_ways_on_the_channel_chosen),
          T(scroll_wraps_and_dissolve_runs_from_all_to_nothing), T(blur_spreads_an_edge_as_a_gaussian_does),
          T(each_effect_shows_at_its_defaults_and_moves_only_if_it_says_so))
