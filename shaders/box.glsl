// Shared by boxes and walls: the layout of Box in src/land/boxes/grid.h, the projection and the face shading.

const uint BOX_WATER = 1u, BOX_LEFT_SEAM = 2u, BOX_RIGHT_SEAM = 4u;
const uint BOX_PROP = 8u, BOX_SPIRE = 16u, BOX_RIGHT_WALL = 32u;

uniform usampler2D boxes; // a row holds a run of boxes, two texels each
uniform int box_count;
uniform vec4 to_clip;  // from pixels: scale, then offset
uniform vec2 origin;
uniform vec4 lattice_steps, top_sides; // the pixels that a column adds, then a row: between boxes, and across a top
uniform float rise;
uniform vec4 slab;     // its far edges, then its near ones, in columns and rows

uniform vec3 sun_colour, shade_colour, earth_colour;
uniform vec2 side_sun; // how squarely the sun meets the right and left faces
uniform float detail;  // 0 where boxes are too small to show as steps
uniform float graying;

PLANAR out float gray;

struct Box {
    vec2 place;
    float top, reach;
    vec3 colour;
    uint flags;
};

vec4 bytes(uint word)
{
    return vec4((uvec4(word) >> uvec4(0u, 8u, 16u, 24u)) & 255u);
}

// An instance is a run of boxes, and four vertices are one box.
int box_index()
{
    return gl_InstanceID * BOXES_PER_RUN + (gl_VertexID >> 2);
}

uvec4 box_words(int which_half)
{
    int in_run = min(box_index(), box_count - 1) - gl_InstanceID * BOXES_PER_RUN;
    return texelFetch(boxes, ivec2(in_run * 2 + which_half, gl_InstanceID), 0);
}

// Quads past the last box collapse to a point.
vec2 quad_corner()
{
    return box_index() < box_count ? vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) : vec2(0.0);
}

Box read_box()
{
    uvec4 words = box_words(0);
    return Box(vec2(words.x & 0xffffu, words.x >> 16u) + 0.5, uintBitsToFloat(words.y),
               uintBitsToFloat(words.z), bytes(words.w).rgb / 255.0, words.w >> 24u);
}

bool has(Box box, uint flag)
{
    return (box.flags & flag) != 0u;
}

vec2 project(vec2 place, float z)
{
    return origin + mat2(lattice_steps) * place - vec2(0.0, z * rise);
}

// Sets the HSV value. A negative value is replaced by its magnitude.
vec3 with_value(vec3 colour, float value)
{
    float old = max(colour.r, max(colour.g, colour.b));
    return (old > 0.0 ? colour / old : vec3(1.0)) * abs(value);
}

// The left face is 0.3 darker than the top and the right 0.15 lighter than the left, both times `strength`.
void shade_sides(vec3 top, float strength, out vec3 right, out vec3 left)
{
    float darkened = max(top.r, max(top.g, top.b)) - 0.3 * strength;
    left = with_value(top, darkened);
    right = with_value(top, abs(darkened) + 0.15 * strength);
}
