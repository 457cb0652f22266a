/*{
    "ISFVSN": "2",
    "DESCRIPTION": "Rounds the corners and sets a halo around them",
    "SCALABLE": true,
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "intensity", "TYPE": "float", "DEFAULT": 0.9, "MIN": 0, "MAX": 1},
        {"NAME": "margin", "TYPE": "float", "DEFAULT": 0.05, "MIN": 0, "MAX": 0.25},
        {"NAME": "corners", "TYPE": "float", "DEFAULT": 0.12, "MIN": 0, "MAX": 0.5},
        {"NAME": "colour", "TYPE": "color", "DEFAULT": [0.3, 0.75, 1, 1]}
    ]
}*/
#include "colour.glsl"
#include "place.glsl"

void main()
{
    // Lengths are shares of the shorter side.
    float side = min(RENDERSIZE.x, RENDERSIZE.y);
    vec2 half_size = RENDERSIZE / side / 2.0 - margin;
    vec2 place = (gl_FragCoord.xy - RENDERSIZE / 2.0) / side;
    float outside = outside_box(place, half_size, min(corners, 0.5 - margin));
    float near = max(1.0 - abs(outside) / max(margin, 0.0001), 0.0);
    float inside = clamp(0.5 - outside * side, 0.0, 1.0);

    float halo = intensity * near * near * mix(1.0, near * near * 0.8, inside);
    vec3 light = screen(colour.rgb, vec3(0.8 * smoothstep(0.88, 1.0, near)));
    vec4 pixel = premultiply(IMG_THIS_PIXEL(inputImage)) * inside;
    gl_FragColor = unpremultiply(mix(pixel, vec4(light, 1.0), halo));
}
