// Flat faces with antialiased edges, already projected and lit.

layout(location = 0) in vec2 position;
layout(location = 1) in vec4 inside_edges; // in pixels
layout(location = 2) in vec4 corner_colour;

uniform vec4 to_clip; // from pixels: scale, then offset

out vec4 inside, colour;

void main()
{
    inside = inside_edges;
    colour = corner_colour;
    gl_Position = vec4(position * to_clip.xy + to_clip.zw, 0.0, 1.0);
}
