/*{
    "ISFVSN": "2",
    "DESCRIPTION": "The dancing net of light on a shallow sea bed",
    "SCALABLE": true,
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "intensity", "TYPE": "float", "DEFAULT": 0.8, "MIN": 0, "MAX": 2},
        {"NAME": "scale", "TYPE": "float", "DEFAULT": 6, "MIN": 2, "MAX": 16},
        {"NAME": "speed", "TYPE": "float", "DEFAULT": 1, "MIN": 0, "MAX": 4},
        {"NAME": "tint", "TYPE": "color", "DEFAULT": [0.6, 0.88, 1, 1]},
        {"NAME": "everywhere", "TYPE": "bool", "DEFAULT": false}
    ],
    "PASSES": [
        {"TARGET": "light", "WIDTH": "$WIDTH / 3", "HEIGHT": "$HEIGHT / 3"},
        {}
    ]
}*/
#include "colour.glsl"
#include "noise.glsl"
#include "place.glsl"

// Bright where two or three wandering points are about equally near, which makes a net with knots.
float net(vec2 place)
{
    float total = 0.0, strongest = 0.0;
    for (int y = -1; y <= 1; y++)
        for (int x = -1; x <= 1; x++) {
            vec2 cell = floor(place) + vec2(x, y);
            vec4 luck = random4(cell);
            vec2 swing = abs(fract(luck.xy + TIME * speed * (0.08 + 0.1 * luck.zw)) * 2.0 - 1.0);
            vec2 point = cell + 0.15 + 0.7 * smoothstep(0.0, 1.0, swing);
            float pull = exp2(-15.0 * distance(place, point));
            total += pull;
            strongest = max(strongest, pull);
        }
    float shared_pull = (total / strongest - 1.0) * 0.7;
    return shared_pull * (0.35 + 0.65 * shared_pull);
}

// The light in red, and how the water bends the view in green and blue.
vec4 cast_light()
{
    vec2 place = here() * scale * vec2(1.0, 1.7); // foreshortened, like the ground
    vec3 swell = sloped_noise(place * 0.8 + drift(vec2(0.3, 0.2) * speed, TIME));
    return vec4(net(place + 0.22 * swell.yz) * (0.8 + 0.7 * swell.x), 0.5 + 0.3 * swell.yz, 1.0);
}

vec4 light_picture()
{
    vec3 water = IMG_THIS_PIXEL(light).rgb;
    vec4 pixel = IMG_NORM_PIXEL(inputImage, isf_FragNormCoord + (water.gb - 0.5) * 0.006);
    float caught = water.r * intensity * (0.1 + sqrt(pixel.g) * (1.2 - 0.7 * pixel.b));
    vec4 lit = vec4(screen(pixel.rgb * tint.rgb, caught * mix(tint.rgb, vec3(1.0, 1.0, 0.9), 0.6)), pixel.a);
    return everywhere ? lit : mix(IMG_THIS_PIXEL(inputImage), lit, IMG_THIS_PIXEL(waterAndSky).r);
}

void main()
{
    if (PASSINDEX == 0)
        gl_FragColor = cast_light();
    else
        gl_FragColor = light_picture();
}
