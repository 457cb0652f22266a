/* What each input of each built-in effect does to a picture. */
#include "effects/rig.h"

#include "base/maths.h"
#include "support/pictures.h"
#include "support/reference.h"

/* A sunset over stripes, with a sun and a dark post. Nothing in it is the same when it is mirrored. */
static Rgba card_pixel(int x, int y)
{
    if (hypot(x - 112, y - 26) < 11)
        return (Rgba){255, 250, 220, 255};
    if (x >= 36 && x < 48 && y >= 20 && y < 70)
        return (Rgba){24, 20, 36, 255};
    if (y >= 56)
        return (x + y) / 16 % 2 ? (Rgba){40, 150, 70, 255} : (Rgba){30, 80, 190, 255};
    return (Rgba){(uint8_t)(60 + x), 110, (uint8_t)(220 - 3 * y), 255};
}

/* Far from the input's default, and different in each component. */
static EffectVector far_value(const EffectInput *input)
{
    if (input->type == EFFECT_COLOUR)
        return (EffectVector){{0.9F, 0.1F, 0.5F, 1}};
    if (input->type == EFFECT_BOOL)
        return (EffectVector){{1 - input->initial.v[0]}};
    EffectVector value = {0};
    for (int i = 0; i < effect_input_components(input); i++) {
        const float usual = input->initial.v[i], least = input->min.v[i], most = input->max.v[i];
        value.v[i] = lerp(usual, usual - least > most - usual ? least : most, i ? 0.35F : 0.7F);
    }
    return value;
}

enum { MAX_TILES = 20 };

typedef struct {
    Pixels tiles[MAX_TILES]; /* the first is as the effect starts */
    int count;
} Sheet;

static void add_tile(Sheet *sheet, Rig *rig)
{
    assert_true(sheet->count < MAX_TILES);
    rig_draw(rig);
    sheet->tiles[sheet->count++] = rig->drawn;
}

static void add_value(Sheet *sheet, Rig *rig, EffectEntry *entry, int input, EffectVector value)
{
    const EffectValue before = entry->values[input];
    effect_entry_set_vector(entry, entry->effect->inputs[input].name, value);
    add_tile(sheet, rig);
    effect_entry_set(entry, input, before);
}

/* With no scene to tell of water or sky, all of the card is both. It has too few rows for scan lines. */
static bool card_can_show(const EffectInput *input)
{
    return input->type != EFFECT_IMAGE && strcmp(input->name, "everywhere") != 0 &&
           strcmp(input->name, "lines") != 0;
}

static void add_input(Sheet *sheet, Rig *rig, EffectEntry *entry, int index)
{
    const EffectInput *input = &entry->effect->inputs[index];
    if (!card_can_show(input))
        return;
    for (int i = 0; i < input->choice_count; i++)
        if (i != effect_input_choice(input, input->initial.v[0]))
            add_value(sheet, rig, entry, index, (EffectVector){{(float)input->choices[i].value}});
    if (input->choice_count == 0)
        add_value(sheet, rig, entry, index, far_value(input));
    expect(largest_difference(&rig->drawn, sheet->tiles) > 4, "%s:%s changes nothing", entry->effect->name,
           input->name);
}

static Picture in_a_row(const Sheet *sheet)
{
    const int width = WIDTH * sheet->count;
    const Picture row = {width, HEIGHT, allocate((size_t)width * HEIGHT, sizeof(Rgba))};
    for (int i = 0; i < width * HEIGHT; i++)
        row.pixels[i] = sheet->tiles[i % width / WIDTH].at[i / width][i % WIDTH];
    return row;
}

/* The defaults, but for those too fine to show on so small a card. */
static const char *starting_spec(const char *name)
{
    static const char *const coarser[] = {"mosaic:rows=6", "tilt-shift:radius=2", "shine:width=0.3"};
    for (int i = 0; i < COUNT_OF(coarser); i++)
        if (strncmp(coarser[i], name, strlen(name)) == 0)
            return coarser[i];
    return name;
}

/* Each reference has that start, and then each input changed in the order of `isoterra effects`. */
TEST(every_input_changes_the_picture_as_approved)
{
    Rig *rig = rig_new();
    Sheet *sheet = allocate(1, sizeof *sheet);
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        rig->card.at[i / WIDTH][i % WIDTH] = card_pixel(i % WIDTH, i / WIDTH);
    rig->stack.time = 0.8;
    const EffectStack built_in = rig->stack;
    for (int index = 0; index < built_in.count; index++) {
        const EffectInfo *effect = built_in.entries[index].effect;
        rig_switch_all_off(rig);
        EffectEntry *entry = rig_apply(rig, starting_spec(effect->name));
        sheet->count = 0;
        add_tile(sheet, rig);
        for (int input = 0; input < effect->input_count; input++)
            add_input(sheet, rig, entry, input);
        char name[sizeof "effect-" + EFFECT_NAME_SIZE];
        snprintf(name, sizeof name, "effect-%s", effect->name);
        check_reference(name, in_a_row(sheet));
    }
    free(sheet);
    rig_free(rig);
    assert_references_matched();
}

TEST(an_effect_for_water_or_sky_can_be_told_to_cover_the_land_too)
{
    static const char *const effects[] = {"caustics", "twinkle", "water"};
    for (int i = 0; i < COUNT_OF(effects); i++) {
        const char *const view = "blank --grid 8 --size 160x90 --time 0.8 --effect";
        const Difference spread = compare_and_free(render("%s %s", view, effects[i]),
                                                   render("%s %s:everywhere=true", view, effects[i]), 8);
        expect(spread.beyond > 0.002, "%s covers %g more", effects[i], spread.beyond);
    }
}

TEST(a_tube_has_as_many_scan_lines_as_it_is_told)
{
    for (int lines = 60; lines <= 120; lines += 60) {
        Picture picture = render("blank --grid 4 --size 16x720 --effect flash:intensity=1,colour=#606060 "
                                 "--effect crt:curvature=0,phosphors=0,lines=%d",
                                 lines);
        int crests = 0;
        for (int y = 180; y < 540; y++) {
            const int here = picture_at(&picture, 8, y).g;
            crests += here > picture_at(&picture, 8, y - 1).g && here >= picture_at(&picture, 8, y + 1).g;
        }
        assert_near(crests, lines / 2.0, 1);
        picture_free(&picture);
    }
}

TEST(what_an_effect_uncovers_is_night_blue_or_in_the_classic_look_black)
{
    const char *const gone = "blank --grid 4 --size 32x32 --effect dissolve:threshold=1,source=luma";
    Picture diorama = render("%s", gone), classic = render("%s --look classic", gone);
    assert_pixel(picture_at(&diorama, 16, 16), 18, 24, 38);
    assert_pixel(picture_at(&classic, 16, 16), 0, 0, 0);
    picture_free(&diorama);
    picture_free(&classic);
}

RUN_TESTS(T(what_an_effect_uncovers_is_night_blue_or_in_the_classic_look_black),
          T(a_tube_has_as_many_scan_lines_as_it_is_told), T(every_input_changes_the_picture_as_approved),
          T(an_effect_for_water_or_sky_can_be_told_to_cover_the_land_too))
