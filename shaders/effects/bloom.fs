/*{
    "ISFVSN": "2",
    "DESCRIPTION": "Bright places spill soft light over their surroundings",
    "SCALABLE": true,
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "intensity", "TYPE": "float", "DEFAULT": 2, "MIN": 0, "MAX": 4},
        {"NAME": "threshold", "TYPE": "float", "DEFAULT": 0.52, "MIN": 0, "MAX": 1},
        {"NAME": "radius", "TYPE": "float", "DEFAULT": 1, "MIN": 0.2, "MAX": 2}
    ],
    "PASSES": [
        {"TARGET": "halo", "WIDTH": "$WIDTH * min((180 - 90 * $REDUCED) / $HEIGHT, 1)",
         "HEIGHT": "min(180 - 90 * $REDUCED, $HEIGHT)"},
        {"TARGET": "across", "WIDTH": "$WIDTH * min((180 - 90 * $REDUCED) / $HEIGHT, 1)",
         "HEIGHT": "min(180 - 90 * $REDUCED, $HEIGHT)"},
        {"TARGET": "halo"},
        {"TARGET": "wide", "WIDTH": "$WIDTH * min(60 / $HEIGHT, 1)", "HEIGHT": "min(60, $HEIGHT)"},
        {"TARGET": "wide"},
        {"TARGET": "wide"},
        {"TARGET": "halo"},
        {}
    ]
}*/
#include "blur.glsl"

vec4 bright_part()
{
    vec3 colour = shrink(inputImage).rgb;
    float brightness = dot(colour, vec3(0.45, 0.5, 0.05)); // little for blue, which is mostly sky
    return vec4(colour * smoothstep(threshold - 0.1, threshold + 0.35, brightness), 1.0);
}

vec4 add_light()
{
    vec4 pixel = premultiply(unfiltered(inputImage));
    // What is bright already takes less, or a pale sky would wash out.
    vec3 light = IMG_THIS_PIXEL(halo).rgb * intensity * (1.0 - 0.7 * luma(pixel.rgb));
    return unpremultiply(vec4(screen(pixel.rgb, light), mix(pixel.a, 1.0, min(brightest(light), 1.0))));
}

// A tight halo, and a wide one blurred from it at a third of the size.
void main()
{
    float sigma = radius * RENDERSIZE.y;
    if (PASSINDEX == 0)
        gl_FragColor = bright_part();
    else if (PASSINDEX == 1)
        gl_FragColor = gaussian(halo, vec2(1.0, 0.0), sigma * 0.011);
    else if (PASSINDEX == 2)
        gl_FragColor = gaussian(across, vec2(0.0, 1.0), sigma * 0.011);
    else if (PASSINDEX == 3)
        gl_FragColor = shrink(halo);
    else if (PASSINDEX == 4)
        gl_FragColor = gaussian(wide, vec2(1.0, 0.0), sigma * 0.06);
    else if (PASSINDEX == 5)
        gl_FragColor = gaussian(wide, vec2(0.0, 1.0), sigma * 0.06);
    else if (PASSINDEX == 6)
        gl_FragColor = 0.45 * IMG_THIS_PIXEL(halo) + 0.55 * IMG_THIS_PIXEL(wide);
    else
        gl_FragColor = add_light();
}
