/*{
    "ISFVSN": "2",
    "DESCRIPTION": "Darkens the edges, to draw the eye inwards",
    "SCALABLE": true,
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "intensity", "TYPE": "float", "DEFAULT": 0.8, "MIN": 0, "MAX": 1},
        {"NAME": "radius", "TYPE": "float", "DEFAULT": 0.35, "MIN": 0, "MAX": 1},
        {"NAME": "softness", "TYPE": "float", "DEFAULT": 0.75, "MIN": 0, "MAX": 1},
        {"NAME": "colour", "TYPE": "color", "DEFAULT": [0.01, 0.01, 0.04, 1]}
    ]
}*/
#include "place.glsl"

void main()
{
    vec4 pixel = IMG_THIS_PIXEL(inputImage);
    float shade = 1.0 - falloff(radius, radius + softness, cornerness(isf_FragNormCoord));
    gl_FragColor = vec4(mix(pixel.rgb, colour.rgb, shade * intensity), pixel.a);
}
