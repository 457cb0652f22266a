#include "board.glsl"

layout(location = 0) in vec3 vertex_place;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec4 vertex_dry;
layout(location = 3) in vec4 vertex_green;

out vec3 place, normal;
out vec4 dry_paint, green_paint;

void main()
{
    place = vertex_place;
    normal = vertex_normal;
    dry_paint = vertex_dry;
    green_paint = vertex_green;
    gl_Position = position_of(vertex_place);
}
