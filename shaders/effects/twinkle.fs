/*{
    "ISFVSN": "2",
    "DESCRIPTION": "Dusk and a field of stars, which flare as a mask drifts over them",
    "SCALABLE": true,
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "intensity", "TYPE": "float", "DEFAULT": 1, "MIN": 0, "MAX": 2},
        {"NAME": "density", "TYPE": "float", "DEFAULT": 12, "MIN": 4, "MAX": 48},
        {"NAME": "speed", "TYPE": "float", "DEFAULT": 1, "MIN": 0, "MAX": 4},
        {"NAME": "dusk", "TYPE": "float", "DEFAULT": 0.7, "MIN": 0, "MAX": 1},
        {"NAME": "everywhere", "TYPE": "bool", "DEFAULT": false}
    ],
    "PASSES": [
        {"TARGET": "mask", "WIDTH": "$WIDTH * min(90 / $HEIGHT, 1)", "HEIGHT": "min(90, $HEIGHT)"},
        {}
    ]
}*/
#include "colour.glsl"
#include "noise.glsl"
#include "place.glsl"

// One star in each cell of a grid: most are specks, and a few have rays.
vec3 star(vec2 grid, float flare)
{
    vec4 luck = random4(grid);
    float full_size = 0.13 + 0.3 * luck.z * luck.z * luck.z;
    vec2 centre = 0.5 + (luck.xy - 0.5) * (1.0 - 2.0 * full_size);
    vec2 away = abs(fract(grid) - centre) / (full_size * (0.55 + 0.45 * flare));
    float reach = max(1.0 - length(away), 0.0);
    float rays = max(1.0 - 9.0 * min(away.x, away.y), 0.0) * luck.z;
    float light = reach * reach * (1.6 * rays + 2.2 * reach * reach * reach);
    return light * (0.2 + flare) * mix(vec3(0.7, 0.85, 1.0), vec3(1.0, 0.9, 0.7), luck.w);
}

vec4 drift_mask()
{
    float value = gradient_noise(here() * 9.0 + drift(vec2(0.9, 0.5) * speed, TIME));
    return vec4(smoothstep(-0.3, 0.3, value));
}

vec4 add_stars()
{
    vec4 pixel = IMG_THIS_PIXEL(inputImage);
    // Stars need a darker ground, the more so towards the top, where the sky is.
    vec3 dimmed = pixel.rgb * mix(vec3(0.55, 0.5, 0.68), vec3(0.1, 0.14, 0.36), isf_FragNormCoord.y);
    vec3 light = star(here() * density, IMG_THIS_PIXEL(mask).r) * intensity;
    light *= everywhere ? 1.0 : IMG_THIS_PIXEL(waterAndSky).g;
    return vec4(screen(mix(pixel.rgb, dimmed, dusk), light), pixel.a);
}

void main()
{
    if (PASSINDEX == 0)
        gl_FragColor = drift_mask();
    else
        gl_FragColor = add_stars();
}
