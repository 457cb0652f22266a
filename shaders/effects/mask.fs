/*{
    "ISFVSN": "2",
    "DESCRIPTION": "Blends a moving pattern or a picture in; at its defaults, the shadows of clouds",
    "SCALABLE": true,
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "pattern", "TYPE": "long", "DEFAULT": 0, "VALUES": [0, 1, 2, 3],
         "LABELS": ["clouds", "stripes", "checks", "spots"]},
        {"NAME": "picture", "TYPE": "image"},
        {"NAME": "blend", "TYPE": "long", "DEFAULT": 2, "VALUES": [0, 1, 2, 3],
         "LABELS": ["add", "subtract", "multiply", "divide"]},
        {"NAME": "channel", "TYPE": "long", "DEFAULT": 0, "VALUES": [0, 1, 2, 3, 4],
         "LABELS": ["colour", "red", "green", "blue", "alpha"]},
        {"NAME": "intensity", "TYPE": "float", "DEFAULT": 0.45, "MIN": 0, "MAX": 1},
        {"NAME": "scale", "TYPE": "float", "DEFAULT": 1, "MIN": 0.25, "MAX": 8},
        {"NAME": "speed", "TYPE": "point2D", "DEFAULT": [0.03, 0.01], "MIN": [-1, -1], "MAX": [1, 1]}
    ],
    "PASSES": [
        {"TARGET": "drawn", "WIDTH": "$WIDTH * min(270 / $HEIGHT, 1)", "HEIGHT": "min(270, $HEIGHT)"},
        {}
    ]
}*/
#include "colour.glsl"
#include "noise.glsl"
#include "place.glsl"

vec4 draw_pattern()
{
    vec2 place = (here() * scale + drift(speed, TIME)) * 4.0;
    vec2 zigzag = abs(fract(place) * 2.0 - 1.0) - 0.5;
    float value = smoothstep(0.28, 0.62, clouds(place * vec2(0.5, 1.0) + 3.0));
    if (pattern == 1)
        value = smoothstep(0.2, 0.3, abs(fract(place.x + place.y) - 0.5));
    else if (pattern == 2)
        value = smoothstep(-0.03, 0.03, min(abs(zigzag.x), abs(zigzag.y)) * sign(zigzag.x * zigzag.y));
    else if (pattern == 3)
        value = falloff(0.3, 0.4, length(fract(place) - 0.5));
    return vec4(vec3(value), 1.0);
}

// A picture, if one is given, takes the pattern's place. On alpha, its brightness counts too.
vec4 read_mask()
{
    // The nudge settles which end of the picture a pixel on the very seam shows.
    vec4 given = IMG_NORM_PIXEL(picture, fract(isf_FragNormCoord * scale + fract(speed * TIME) + 0.000002));
    bool none_given = IMG_SIZE(picture) == vec2(1.0) && given.a == 0.0;
    vec3 colour = none_given ? IMG_THIS_PIXEL(drawn).rgb : given.rgb * given.a;
    return vec4(colour, luma(colour));
}

vec4 apply_mask()
{
    vec4 pixel = IMG_THIS_PIXEL(inputImage), mask = read_mask();
    vec4 blended = blend == 0 ? pixel + mask : blend == 1 ? pixel - mask
                 : blend == 2 ? pixel * mask : pixel / max(mask, 1.0 / 255.0);
    vec4 chosen = channel == 0 ? vec4(1.0, 1.0, 1.0, 0.0) : vec4(equal(ivec4(channel), ivec4(1, 2, 3, 4)));
    return mix(pixel, clamp(blended, 0.0, 1.0), chosen * intensity);
}

void main()
{
    if (PASSINDEX == 0)
        gl_FragColor = draw_pattern();
    else
        gl_FragColor = apply_mask();
}
