/* stb_perlin is a header that asks to be compiled once. */
#define STB_PERLIN_IMPLEMENTATION
#include <stb_perlin.h>
