/*{
    "ISFVSN": "2",
    "DESCRIPTION": "Drains the colour",
    "PER_PIXEL": true,
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "intensity", "TYPE": "float", "DEFAULT": 1, "MIN": 0, "MAX": 1},
        {"NAME": "tint", "TYPE": "color", "DEFAULT": [1, 1, 1, 1]},
        {"NAME": "method", "TYPE": "long", "DEFAULT": 0, "VALUES": [0, 1, 2, 3],
         "LABELS": ["luma", "rounded-luma", "mean", "value"]}
    ]
}*/
#include "colour.glsl"

float gray(vec3 colour)
{
    vec3 weights = method == 1 ? vec3(0.30, 0.59, 0.11) : vec3(1.0 / 3.0);
    return method == 0 ? luma(colour) : method == 3 ? brightest(colour) : dot(colour, weights);
}

void main()
{
    vec4 pixel = IMG_THIS_PIXEL(inputImage);
    vec3 drained = gray(pixel.rgb) * tint.rgb;
    // At 1, mix leaves a rounding error that can tip one channel to the next level.
    gl_FragColor = vec4(intensity < 1.0 ? mix(pixel.rgb, drained, intensity) : drained, pixel.a);
}
