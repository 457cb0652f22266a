/*{
    "ISFVSN": "2",
    "DESCRIPTION": "A streak of light sweeps across, as over glass",
    "SCALABLE": true,
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "intensity", "TYPE": "float", "DEFAULT": 0.7, "MIN": 0, "MAX": 1},
        {"NAME": "width", "TYPE": "float", "DEFAULT": 0.09, "MIN": 0.01, "MAX": 0.5},
        {"NAME": "slant", "TYPE": "float", "DEFAULT": 0.45, "MIN": -2, "MAX": 2},
        {"NAME": "speed", "LABEL": "sweeps a second", "TYPE": "float", "DEFAULT": 0.35, "MIN": 0, "MAX": 3},
        {"NAME": "colour", "TYPE": "color", "DEFAULT": [1, 0.98, 0.9, 1]}
    ]
}*/
#include "colour.glsl"
#include "place.glsl"

void main()
{
    vec4 pixel = IMG_THIS_PIXEL(inputImage);
    vec2 centred = isf_FragNormCoord - 0.5;
    float along = (centred.x - centred.y * slant / aspect().x) / (1.0 + abs(slant) / aspect().x);
    // It is half-way over when the clock starts, and out of sight for a moment between sweeps.
    float centre = (fract(TIME * speed + 0.5) - 0.5) * (1.6 + 4.0 * width);
    float away = (along - centre) / width;
    float streak = falloff(0.1, 1.0, abs(away)) + 0.7 * falloff(0.05, 0.22, abs(away + 1.3));
    float caught = intensity * streak * (0.25 + 0.9 * brightest(pixel.rgb));
    gl_FragColor = vec4(screen(pixel.rgb, colour.rgb * caught), pixel.a);
}
