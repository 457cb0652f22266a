// Quads of the HUD and the sprites.

layout(location = 0) in vec2 position;
layout(location = 1) in vec2 local; // a texture coordinate, a texel of the letters, or pixels from a shape's centre
layout(location = 2) in vec4 shape; // half its size, its corners' radius, and its border, 0, or minus its shadow's spread
layout(location = 3) in vec4 tint;

uniform vec4 to_clip; // from pixels: scale, then offset

PLANAR out vec2 point;
flat out vec4 outline;
flat out vec4 colour;

void main()
{
    point = local;
    outline = shape;
    colour = tint;
    gl_Position = vec4(position * to_clip.xy + to_clip.zw, 0.0, 1.0);
}
