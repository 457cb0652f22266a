/*{
    "ISFVSN": "2",
    "DESCRIPTION": "Ink lines along the edges, like a comic",
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "intensity", "TYPE": "float", "DEFAULT": 0.85, "MIN": 0, "MAX": 1},
        {"NAME": "thickness", "TYPE": "float", "DEFAULT": 1, "MIN": 0.5, "MAX": 4},
        {"NAME": "threshold", "TYPE": "float", "DEFAULT": 0.1, "MIN": 0.01, "MAX": 0.5},
        {"NAME": "colour", "TYPE": "color", "DEFAULT": [0.05, 0.04, 0.1, 1]},
        {"NAME": "paper", "TYPE": "float", "DEFAULT": 0.12, "MIN": 0, "MAX": 1}
    ]
}*/
#include "colour.glsl"

vec4 neighbour(vec2 offset)
{
    return premultiply(IMG_NORM_PIXEL(inputImage, isf_FragNormCoord + offset));
}

void main()
{
    vec2 reach = thickness * max(RENDERSIZE.y / 720.0, 1.0) * 0.75 / RENDERSIZE;
    vec4 rising = neighbour(reach) - neighbour(-reach);
    vec4 falling = neighbour(vec2(reach.x, -reach.y)) - neighbour(vec2(-reach.x, reach.y));
    float contrast = sqrt(dot(rising, rising) + dot(falling, falling)) / 2.0;
    float ink = intensity * smoothstep(threshold * 0.6, threshold * 1.6, contrast);

    vec4 pixel = IMG_THIS_PIXEL(inputImage);
    pixel.rgb = mix(pixel.rgb, vec3(1.0, 0.97, 0.9), paper);
    gl_FragColor = unpremultiply(mix(premultiply(pixel), vec4(colour.rgb, 1.0), ink));
}
