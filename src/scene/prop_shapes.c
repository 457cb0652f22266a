#include "scene/prop_shapes.h"

// clang-format off
#define WOOD    {128, 90, 60}
#define OWN     {0, 0, 0}
#define PLASTER {250, 240, 220}
#define END     {.width = 0}

/*    x       y      width  depth  bottom height colour          lightness pointed */
const Part conifer_parts[] = {
    { 0,      0,     0.16F, 0.16F, 0,     0.35F, WOOD,           1,        false},
    { 0,      0,     0.8F,  0.8F,  0.28F, 1.05F, OWN,            0.95F,    true},
    { 0,      0,     0.58F, 0.58F, 0.8F,  0.95F, OWN,            1.12F,    true},
    END,
};
const Part broadleaf_parts[] = {
    { 0,      0,     0.16F, 0.16F, 0,     0.45F, WOOD,           1,        false},
    { 0,      0,     0.66F, 0.66F, 0.42F, 0.5F,  OWN,            1.3F,     false},
    { 0,      0,     0.42F, 0.42F, 0.92F, 0.2F,  OWN,            1.45F,    false},
    END,
};
const Part palm_parts[] = {
    { 0,      0,     0.15F, 0.15F, 0,     0.7F,  WOOD,           1.25F,    false},
    {-0.46F, -0.05F, 0.26F, 0.24F, 1.08F, 0.2F,  OWN,            1.05F,    false},
    { 0.06F, -0.57F, 0.24F, 0.26F, 1.08F, 0.2F,  OWN,            1.05F,    false},
    { 0.06F, -0.05F, 0.13F, 0.13F, 0.7F,  0.6F,  WOOD,           1.35F,    false},
    { 0.06F, -0.05F, 0.95F, 0.26F, 1.27F, 0.09F, OWN,            1.3F,     false},
    { 0.06F, -0.05F, 0.26F, 0.95F, 1.29F, 0.09F, OWN,            1.45F,    false},
    { 0.6F,  -0.05F, 0.2F,  0.24F, 1.08F, 0.22F, OWN,            1.2F,     false},
    { 0.06F,  0.49F, 0.24F, 0.2F,  1.08F, 0.22F, OWN,            1.3F,     false},
    END,
};
const Part cactus_parts[] = {
    {-0.27F,  0,     0.15F, 0.15F, 0.55F, 0.45F, OWN,            1.05F,    false},
    {-0.16F,  0,     0.14F, 0.15F, 0.55F, 0.12F, OWN,            1.05F,    false},
    { 0,      0,     0.22F, 0.22F, 0,     1.25F, OWN,            1.15F,    false},
    { 0.17F,  0,     0.14F, 0.15F, 0.36F, 0.12F, OWN,            1.1F,     false},
    { 0.29F,  0,     0.15F, 0.15F, 0.36F, 0.48F, OWN,            1.2F,     false},
    END,
};
const Part boulder_parts[] = {
    { 0,      0,     0.44F, 0.44F, 0,     0.24F, OWN,            0.95F,    false},
    { 0,      0,     0.26F, 0.26F, 0.24F, 0.12F, OWN,            1.08F,    false},
    END,
};
const Part hut_parts[] = {
    { 0,      0,     0.86F, 0.72F, 0,     0.56F, PLASTER,        1,        false},
    { 0,      0.36F, 0.2F,  0.03F, 0,     0.36F, WOOD,           0.8F,     false},
    { 0.43F,  0,     0.03F, 0.2F,  0.22F, 0.18F, {255, 214, 96}, 1,        false},
    { 0,      0,     1.02F, 0.92F, 0.54F, 0.13F, OWN,            0.9F,     false},
    { 0,      0,     1.02F, 0.56F, 0.67F, 0.14F, OWN,            1,        false},
    { 0,      0,     1.02F, 0.22F, 0.81F, 0.13F, OWN,            1.1F,     false},
    END,
};
const Part boat_parts[] = {
    { 0,      0,     0.96F, 0.42F, 0.02F, 0.2F,  OWN,            1,        false},
    { 0,      0,     0.8F,  0.28F, 0.22F, 0.01F, WOOD,           1.5F,     false},
    {-0.12F,  0,     0.5F,  0.04F, 0.34F, 0.36F, PLASTER,        1.1F,     false},
    {-0.04F,  0,     0.34F, 0.04F, 0.7F,  0.3F,  PLASTER,        1.1F,     false},
    { 0.05F,  0,     0.17F, 0.04F, 1,     0.22F, PLASTER,        1.1F,     false},
    { 0.17F,  0,     0.06F, 0.06F, 0.22F, 1.1F,  WOOD,           1,        false},
    END,
};
// clang-format on
