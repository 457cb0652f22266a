/* The explorer and the flags from close by, at the moments when they move. */
#include "support/reference.h"
#include "support/script.h"

/* On this ground the first flag is at 39,134, twelve hops away, and the second at 24,133. */
static Harness *start_round(void)
{
    Harness *harness = harness_open_afresh("blank --map-size 160x160 --still --no-hud --size 480x320");
    script_input(harness, "Enter wait:60");
    return harness;
}

static void check(Harness *harness, const char *name, const char *input)
{
    script_input(harness, input);
    check_reference(name, harness_picture(harness));
}

TEST(it_leaps_faces_its_way_slumps_and_comes_back_in_a_flash)
{
    Harness *harness = start_round();
    script_input(harness, "K Up Down wheel:8 Up Down wait:200");
    check(harness, "explorer-leaping", "Right wait:1");
    check(harness, "explorer-leaving", "wait:20 Up wait:20");
    check(harness, "explorer-slumped", "Right Right Right wait:30");
    check(harness, "explorer-returned", "wait:18");
    harness_close(harness);
    assert_references_matched();
}

TEST(a_flag_that_is_reached_fades_in_a_rainbow)
{
    Harness *harness = start_round();
    check(harness, "flag-reached", "click:39,134 away wait:112");
    harness_close(harness);
    assert_references_matched();
}

RUN_TESTS(T(it_leaps_faces_its_way_slumps_and_comes_back_in_a_flash),
          T(a_flag_that_is_reached_fades_in_a_rainbow))
