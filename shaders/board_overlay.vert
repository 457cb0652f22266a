#include "board.glsl"

layout(location = 0) in vec3 vertex_place;
layout(location = 1) in vec4 vertex_shape;
layout(location = 2) in vec4 vertex_colour;

out vec3 place, baked;
out vec4 shape, colour;

void main()
{
    place = vertex_place;
    shape = vertex_shape;
    colour = vertex_colour;
    gl_Position = position_of(vertex_place);
    baked = gl_Position.xyz * 0.5 + vec3(0.5, 0.5, 0.4997);
}
