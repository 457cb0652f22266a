/*{
    "ISFVSN": "2",
    "DESCRIPTION": "Waves like a flag in the wind, lit and shaded by its folds",
    "SCALABLE": true,
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "amplitude", "TYPE": "float", "DEFAULT": 0.06, "MIN": 0, "MAX": 0.25},
        {"NAME": "folds", "TYPE": "float", "DEFAULT": 3.5, "MIN": 0.5, "MAX": 12},
        {"NAME": "speed", "TYPE": "float", "DEFAULT": 1.1, "MIN": 0, "MAX": 5},
        {"NAME": "shading", "TYPE": "float", "DEFAULT": 0.6, "MIN": 0, "MAX": 1},
        {"NAME": "pinned", "TYPE": "bool", "DEFAULT": true}
    ],
    "PASSES": [
        {"TARGET": "surface", "WIDTH": "$WIDTH * min(135 / $HEIGHT, 1)", "HEIGHT": "min(135, $HEIGHT)"},
        {}
    ]
}*/
#include "noise.glsl"
#include "place.glsl"

// Height in red and slope in green. The noise is stretched, so that folds run from top to bottom.
vec4 fold_cloth()
{
    vec2 uv = isf_FragNormCoord;
    vec2 place = vec2((uv.x + 0.22 * uv.y) * folds, uv.y * 0.55 + 0.3);
    vec3 wave = sloped_noise(place - drift(vec2(1.0, 0.1) * speed, TIME)) +
                vec3(0.3, 0.6, 0.6) * sloped_noise(place * 2.0 + 7.4 - drift(vec2(2.9, 0.0) * speed, TIME));
    // A pinned cloth is held along its left edge, as by a pole.
    float freedom = pinned ? 1.0 - (1.0 - uv.x) * (1.0 - uv.x) * (1.0 - uv.x) : 1.0;
    return vec4(0.5 + wave.xy * vec2(0.6, 0.28) * freedom, 0.0, 1.0);
}

vec4 drape()
{
    vec2 wave = IMG_THIS_PIXEL(surface).xy * 2.0 - 1.0;
    // The picture is drawn in by the amplitude, so that its waving edges stay in view.
    vec2 uv = isf_FragNormCoord + amplitude * vec2(0.3 * wave.x + 0.4 * isf_FragNormCoord.x,
                                                   1.4 * wave.x + 2.0 * isf_FragNormCoord.y - 1.0);
    vec2 pixels_inside = min(uv, 1.0 - uv) * RENDERSIZE;
    float cover = clamp(min(pixels_inside.x, pixels_inside.y) + 0.5, 0.0, 1.0);

    vec4 pixel = IMG_NORM_PIXEL(inputImage, uv);
    float light = wave.y * shading;
    return vec4(pixel.rgb * (1.0 + light) + 0.22 * max(light, 0.0), pixel.a * cover);
}

void main()
{
    if (PASSINDEX == 0)
        gl_FragColor = fold_cloth();
    else
        gl_FragColor = drape();
}
