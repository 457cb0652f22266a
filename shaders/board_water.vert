#include "board.glsl"

layout(location = 0) in vec3 vertex_place;
layout(location = 1) in vec4 vertex_shape;
layout(location = 2) in vec4 vertex_colour;
layout(location = 3) in vec4 vertex_edges;
layout(location = 4) in vec4 vertex_corners;

out vec3 place, baked;
out vec4 shape, state, edges, corners;

void main()
{
    place = vertex_place;
    shape = vertex_shape;
    state = vertex_colour;
    edges = vertex_edges;
    corners = vertex_corners;
    gl_Position = position_of(vertex_place);
    baked = gl_Position.xyz * 0.5 + vec3(0.5, 0.5, 0.4997);
}
