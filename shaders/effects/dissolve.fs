/*{
    "ISFVSN": "2",
    "DESCRIPTION": "Burns away, behind a glowing edge, whatever lies under a threshold",
    "SCALABLE": true,
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "threshold", "TYPE": "float", "DEFAULT": 0.42, "MIN": 0, "MAX": 1},
        {"NAME": "source", "TYPE": "long", "DEFAULT": 0, "VALUES": [0, 1, 2, 3, 4, 5],
         "LABELS": ["noise", "luma", "red", "green", "blue", "alpha"]},
        {"NAME": "scale", "TYPE": "float", "DEFAULT": 4, "MIN": 1, "MAX": 24},
        {"NAME": "softness", "TYPE": "float", "DEFAULT": 0.02, "MIN": 0, "MAX": 0.5},
        {"NAME": "rim", "TYPE": "float", "DEFAULT": 0.08, "MIN": 0, "MAX": 0.3},
        {"NAME": "colour", "TYPE": "color", "DEFAULT": [1, 0.45, 0.08, 1]}
    ],
    "PASSES": [
        {"TARGET": "fuel", "FLOAT": true, "WIDTH": "$WIDTH * min(270 / $HEIGHT, 1)",
         "HEIGHT": "min(270, $HEIGHT)"},
        {}
    ]
}*/
#include "colour.glsl"
#include "noise.glsl"
#include "place.glsl"

vec4 burn()
{
    vec4 pixel = IMG_THIS_PIXEL(inputImage);
    float level = source == 0 ? IMG_THIS_PIXEL(fuel).r
                : source == 1 ? luma(pixel.rgb) : dot(pixel, vec4(equal(ivec4(source), ivec4(2, 3, 4, 5))));
    // The threshold travels far enough that 0 touches nothing and 1 leaves nothing.
    float above = level - mix(-softness - rim - 0.001, 1.001, threshold);
    float heat = falloff(0.0, softness + rim, above) * (rim > 0.0 ? colour.a : 0.0);
    vec3 ember = screen(colour.rgb, vec3(0.9, 0.8, 0.4) * smoothstep(0.7, 1.0, heat));
    vec3 charred = pixel.rgb * (1.0 - 0.7 * smoothstep(0.0, 0.25, heat));
    float gone = falloff(0.0, softness, above);
    return vec4(mix(charred, ember, smoothstep(0.2, 0.65, heat)), pixel.a * (1.0 - gone));
}

void main()
{
    if (PASSINDEX == 0)
        gl_FragColor = vec4(clouds(here() * scale + 11.0));
    else
        gl_FragColor = burn();
}
