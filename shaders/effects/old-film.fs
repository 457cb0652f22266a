/*{
    "ISFVSN": "2",
    "DESCRIPTION": "A worn reel: faded tones, grain, scratches, dust and a shaky gate",
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "fading", "TYPE": "float", "DEFAULT": 0.85, "MIN": 0, "MAX": 1},
        {"NAME": "grain", "TYPE": "float", "DEFAULT": 0.5, "MIN": 0, "MAX": 1},
        {"NAME": "damage", "TYPE": "float", "DEFAULT": 0.5, "MIN": 0, "MAX": 1},
        {"NAME": "shake", "TYPE": "float", "DEFAULT": 0.4, "MIN": 0, "MAX": 1}
    ]
}*/
#include "colour.glsl"
#include "noise.glsl"
#include "place.glsl"

const float FRAMES_A_SECOND = 16.0;

// Each strip of the film may hold one, which lasts a few frames and wanders a little.
float scratch(vec2 place, float frame, float wander)
{
    float across = (place.x + wander * 0.004) * 9.0;
    vec4 luck = random4(vec2(across, frame / 5.0));
    float line = falloff(0.0, 0.014, abs(fract(across) - 0.1 - 0.8 * luck.x));
    float pressure = abs(fract(place.y * 0.7 + luck.z) * 2.0 - 1.0);
    return luck.y < damage * 0.45 ? line * pressure : 0.0;
}

float dust(vec2 place, float frame)
{
    vec2 grid = place * 7.0;
    vec4 luck = random4(grid + vec2(31.0, 17.0) * frame);
    vec2 offset = fract(grid) - 0.15 - 0.7 * luck.xy;
    offset.x += offset.y * (luck.x * 3.0 - 1.5);
    return luck.z < damage * 0.16 ? falloff(0.005, 0.015 + 0.045 * luck.w, length(offset)) : 0.0;
}

void main()
{
    float frame = mod(floor(TIME * FRAMES_A_SECOND), 4096.0);
    vec4 gate = random4(vec2(frame, -1.0)) - 0.5;
    vec4 pixel = IMG_NORM_PIXEL(inputImage, isf_FragNormCoord + gate.xy * shake * vec2(0.002, 0.006));
    vec2 place = here();

    vec3 colour = mix(pixel.rgb, sepia_tone(0.08 + 1.05 * luma(pixel.rgb)), fading);
    // Counted from a whole pixel: a pixel's centre on the edge of a grain would fall either way.
    vec2 pixels = gl_FragCoord.xy - floor(RENDERSIZE / 2.0);
    vec4 speckle = random4(floor(pixels * min(720.0 / RENDERSIZE.y, 1.0) + 0.001) + vec2(733.0, 419.0) * frame);
    colour += (speckle.x + speckle.y - 1.0) * grain * 0.16;
    colour = mix(colour, vec3(0.95, 0.9, 0.78), 0.55 * scratch(place, frame, gate.w));
    colour *= 1.0 - 0.8 * dust(place, frame);
    colour *= (1.0 + gate.z * shake * 0.12) * falloff(0.4, 1.25, cornerness(isf_FragNormCoord));
    gl_FragColor = vec4(colour, pixel.a);
}
