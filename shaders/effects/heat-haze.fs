/*{
    "ISFVSN": "2",
    "DESCRIPTION": "The shimmer of rising hot air",
    "SCALABLE": true,
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "strength", "TYPE": "float", "DEFAULT": 1.5, "MIN": 0, "MAX": 4},
        {"NAME": "scale", "TYPE": "float", "DEFAULT": 14, "MIN": 2, "MAX": 40},
        {"NAME": "speed", "TYPE": "float", "DEFAULT": 1.6, "MIN": 0, "MAX": 6},
        {"NAME": "warmth", "TYPE": "float", "DEFAULT": 0.4, "MIN": 0, "MAX": 1}
    ],
    "PASSES": [
        {"TARGET": "air", "WIDTH": "$WIDTH * min(180 / $HEIGHT, 1)", "HEIGHT": "min(180, $HEIGHT)"},
        {}
    ]
}*/
#include "noise.glsl"
#include "place.glsl"

// Two layers that rise at different speeds, so that the pattern churns as well as moves.
vec4 stir_air()
{
    vec2 place = here() * scale * vec2(0.7, 1.3);
    vec2 slope = sloped_noise(place - drift(vec2(0.1, 1.0) * speed, TIME)).yz +
                 0.6 * sloped_noise(place * 1.7 - drift(vec2(-0.2, 2.6) * speed, TIME)).yz;
    return vec4(0.5 + 0.25 * slope, 0.0, 1.0);
}

vec4 look_through()
{
    vec2 bend = (IMG_THIS_PIXEL(air).xy - 0.5) * strength / 50.0 / aspect();
    vec4 pixel = IMG_NORM_PIXEL(inputImage, isf_FragNormCoord + bend * vec2(1.0, 0.6));
    return vec4(pixel.rgb * (1.0 + warmth * vec3(0.3, 0.05, -0.25)), pixel.a);
}

void main()
{
    if (PASSINDEX == 0)
        gl_FragColor = stir_air();
    else
        gl_FragColor = look_through();
}
