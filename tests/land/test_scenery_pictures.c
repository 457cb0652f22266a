#include "support/reference.h"

TEST(the_diorama_looks_as_approved)
{
    static const char *const views[][2] = {
        {"islands", "islands"},
        {"haven", "haven"},
        {"ember", "ember"},
        {"gorge", "gorge"},
        {"riverlands-whole", "riverlands --fit"},
        {"masked-effects", "haven --hour 20 --effect caustics --effect twinkle"},
        {"trees", "valley --zoom 2.5"},
        {"canyons-evening", "canyons --hour 17 --turn 1"},
        {"volcanoes-night", "volcanoes --hour 0"},
        {"alps-whole", "alps --fit"},
        {"alps-contours", "alps --palette elevation --contours"},
        {"flooded", "alps --sea 20000 --relief 0.6"},
    };
    for (int i = 0; i < COUNT_OF(views); i++)
        check_reference(views[i][0], render("%s --size 640x360", views[i][1]));
    assert_references_matched();
}

RUN_TESTS(T(the_diorama_looks_as_approved))
