/*{
    "ISFVSN": "2",
    "DESCRIPTION": "Streaks away from a point, as if rushing towards it",
    "SCALABLE": true,
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "strength", "TYPE": "float", "DEFAULT": 0.14, "MIN": 0, "MAX": 0.5},
        {"NAME": "centre", "TYPE": "point2D", "DEFAULT": [0.5, 0.5], "MIN": [0, 0], "MAX": [1, 1]},
        {"NAME": "clearing", "TYPE": "float", "DEFAULT": 0.15, "MIN": 0, "MAX": 1}
    ],
    "PASSES": [
        {"TARGET": "small", "WIDTH": "$WIDTH * min((360 - 180 * $REDUCED) / $HEIGHT, 1)",
         "HEIGHT": "min(360 - 180 * $REDUCED, $HEIGHT)"},
        {"TARGET": "coarse", "WIDTH": "$WIDTH * min((360 - 180 * $REDUCED) / $HEIGHT, 1)",
         "HEIGHT": "min(360 - 180 * $REDUCED, $HEIGHT)"},
        {"TARGET": "small"},
        {}
    ]
}*/
#include "blur.glsl"
#include "place.glsl"

const int TAPS = 6;

float blurriness()
{
    return 1.0 - falloff(clearing * 0.5, clearing + 0.3, length((isf_FragNormCoord - centre) * aspect()));
}

vec4 streak(sampler2D image, float span)
{
    vec2 stride = (centre - isf_FragNormCoord) * span * blurriness() / float(TAPS);
    vec4 sum = vec4(0.0);
    for (int tap = 0; tap < TAPS; tap++)
        sum += IMG_NORM_PIXEL(image, isf_FragNormCoord + stride * float(tap));
    return sum / float(TAPS);
}

// The second streak fills the gaps between the taps of the first: twelve samples do the work of 36.
void main()
{
    if (PASSINDEX == 0) {
        gl_FragColor = shrink(inputImage);
    } else if (PASSINDEX == 1) {
        gl_FragColor = streak(small, strength);
    } else if (PASSINDEX == 2) {
        gl_FragColor = streak(coarse, strength / float(TAPS));
    } else {
        float share = min(blurriness() * strength * 40.0, 1.0);
        vec4 sharp = premultiply(IMG_THIS_PIXEL(inputImage));
        gl_FragColor = unpremultiply(mix(sharp, IMG_THIS_PIXEL(small), share));
    }
}
