// Two triangles for each part of the sky. A software driver reads a flat input far faster than a uniform,
// so the fragment shader has none.

uniform vec4 to_clip; // from pixels: scale, then offset
uniform vec4 parts[MAX_PARTS]; // left, top, right and bottom, in pixels
uniform vec2 size;
uniform vec3 zenith_colour, horizon_colour;
uniform vec2 shadow_corner; // the shadow's far corner, in pixels
uniform vec4 shadow_axes;   // the pixels that a column adds, then a row
uniform vec3 shadow_size; // the slab's two sides in boxes, and 1 / the width of its soft edge
uniform float starlight, graying;

PLANAR out vec4 pixel;     // xy in pixels, zw in heights of the picture
PLANAR out vec4 in_shadow; // from 0 outside each of its four edges to 1 inside
flat out vec3 zenith, horizon;
flat out float stars;
PLANAR out float gray;

void main()
{
    vec4 part = parts[gl_VertexID / 6];
    int corner = gl_VertexID % 3 + gl_VertexID / 3 % 2;
    vec2 wanted = vec2(corner % 2 == 0 ? part.x : part.z, corner < 2 ? part.y : part.w);
    vec2 clip = clamp(wanted * to_clip.xy + to_clip.zw, -1.0, 1.0);
    gl_Position = vec4(clip, 0.0, 1.0);
    pixel.xy = (clip - to_clip.zw) / to_clip.xy;
    pixel.zw = pixel.xy / size.y;

    vec2 place = inverse(mat2(shadow_axes)) * (pixel.xy - shadow_corner);
    in_shadow = vec4(place, shadow_size.xy - place) * shadow_size.z + 0.5;
    zenith = zenith_colour;
    horizon = horizon_colour;
    stars = starlight;
    gray = graying;
}
