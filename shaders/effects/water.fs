/*{
    "ISFVSN": "2",
    "DESCRIPTION": "Rings spreading from raindrops on the water",
    "SCALABLE": true,
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "strength", "TYPE": "float", "DEFAULT": 1, "MIN": 0, "MAX": 3},
        {"NAME": "drops", "TYPE": "float", "DEFAULT": 2.6, "MIN": 1, "MAX": 8},
        {"NAME": "speed", "TYPE": "float", "DEFAULT": 1, "MIN": 0, "MAX": 4},
        {"NAME": "tint", "TYPE": "color", "DEFAULT": [0.82, 0.96, 1, 1]},
        {"NAME": "everywhere", "TYPE": "bool", "DEFAULT": false}
    ],
    "PASSES": [
        {"TARGET": "surface", "WIDTH": "$WIDTH * min(270 / $HEIGHT, 1)", "HEIGHT": "min(270, $HEIGHT)"},
        {}
    ]
}*/
#include "colour.glsl"
#include "noise.glsl"
#include "place.glsl"

// The slope of the rings from the drops that fall, one after another, in one cell of a grid.
vec2 rings(vec2 place, vec2 cell)
{
    float clock = TIME * speed * 0.3 + random4(cell).x;
    float age = fract(clock);
    vec2 away = place - cell - random4(cell + vec2(37.0, 91.0) * mod(floor(clock), 1024.0)).zw;
    float radius = length(away) + 0.0001;
    float behind = age - radius;
    float swell = smoothstep(0.0, 0.05, behind) * falloff(0.05, 0.4, behind) * (1.0 - age);
    return away / radius * sin(behind * 55.0) * swell;
}

vec4 ripple_surface()
{
    vec2 place = here() * drops;
    vec2 slope = 0.22 * sloped_noise(here() * vec2(4.0, 7.0) + drift(vec2(0.3, 0.45) * speed, TIME)).yz;
    for (int y = -1; y <= 1; y++)
        for (int x = -1; x <= 1; x++)
            slope += rings(place, floor(place) + vec2(x, y));
    return vec4(0.5 + 0.4 * slope, 0.0, 1.0);
}

vec4 look_through()
{
    vec2 slope = (IMG_THIS_PIXEL(surface).xy - 0.5) * 2.5 * strength;
    vec4 pixel = IMG_NORM_PIXEL(inputImage, isf_FragNormCoord + slope * 0.014 / aspect());
    float facing = dot(slope, vec2(-0.6, 0.8));
    float glint = max(facing, 0.0) * (0.1 + 0.55 * max(facing, 0.0));
    vec4 seen = vec4(screen(pixel.rgb * tint.rgb * (1.0 + 0.25 * facing), glint * tint.rgb), pixel.a);
    return everywhere ? seen : mix(IMG_THIS_PIXEL(inputImage), seen, IMG_THIS_PIXEL(waterAndSky).r);
}

void main()
{
    if (PASSINDEX == 0)
        gl_FragColor = ripple_surface();
    else
        gl_FragColor = look_through();
}
