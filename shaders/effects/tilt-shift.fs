/*{
    "ISFVSN": "2",
    "DESCRIPTION": "A thin band of focus and rich colour, like a photograph of a model",
    "SCALABLE": true,
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "focus", "TYPE": "float", "DEFAULT": 0.48, "MIN": 0, "MAX": 1},
        {"NAME": "depth", "TYPE": "float", "DEFAULT": 0.08, "MIN": 0, "MAX": 0.5},
        {"NAME": "radius", "LABEL": "radius, %", "TYPE": "float", "DEFAULT": 0.8, "MIN": 0, "MAX": 2},
        {"NAME": "saturation", "TYPE": "float", "DEFAULT": 1.25, "MIN": 0, "MAX": 2}
    ],
    "PASSES": [
        {"TARGET": "small", "WIDTH": "$WIDTH * min((270 - 135 * $REDUCED) / $HEIGHT, 1)",
         "HEIGHT": "min(270 - 135 * $REDUCED, $HEIGHT)"},
        {"TARGET": "across", "WIDTH": "$WIDTH * min((270 - 135 * $REDUCED) / $HEIGHT, 1)",
         "HEIGHT": "min(270 - 135 * $REDUCED, $HEIGHT)"},
        {"TARGET": "small"},
        {}
    ]
}*/
#include "blur.glsl"
#include "place.glsl"

// The blur's width at this row, as a share of the picture's height.
float defocus()
{
    return radius / 100.0 * (1.0 - falloff(depth * 0.5, depth + 0.33, abs(isf_FragNormCoord.y - focus)));
}

vec4 develop()
{
    float share = smoothstep(0.0, 0.0015, defocus());
    vec4 pixel = unpremultiply(mix(premultiply(unfiltered(inputImage)), IMG_THIS_PIXEL(small), share));
    return vec4(mix(vec3(luma(pixel.rgb)), pixel.rgb, saturation), pixel.a);
}

void main()
{
    if (PASSINDEX == 0)
        gl_FragColor = shrink(inputImage);
    else if (PASSINDEX == 1)
        gl_FragColor = gaussian(small, vec2(1.0, 0.0), defocus() * RENDERSIZE.y);
    else if (PASSINDEX == 2)
        gl_FragColor = gaussian(across, vec2(0.0, 1.0), defocus() * RENDERSIZE.y);
    else
        gl_FragColor = develop();
}
