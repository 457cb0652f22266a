/*{
    "ISFVSN": "2",
    "DESCRIPTION": "A picture tube: curved glass, scan lines and phosphor stripes",
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "curvature", "TYPE": "float", "DEFAULT": 0.5, "MIN": 0, "MAX": 1},
        {"NAME": "scanlines", "TYPE": "float", "DEFAULT": 0.6, "MIN": 0, "MAX": 1},
        {"NAME": "phosphors", "TYPE": "float", "DEFAULT": 0.4, "MIN": 0, "MAX": 1},
        {"NAME": "lines", "TYPE": "float", "DEFAULT": 180, "MIN": 60, "MAX": 480}
    ]
}*/
#include "place.glsl"

// The pattern keeps to whole pixels and is not bent with the picture: either would make it moire.
vec3 raster(vec3 colour)
{
    float pitch = max(floor(RENDERSIZE.y / lines + 0.5), 2.0);
    float from_beam = abs(fract((gl_FragCoord.y - 0.5) / pitch) * 2.0 - 1.0);
    vec3 beam = 1.0 - scanlines * from_beam * from_beam * (1.0 - 0.4 * colour);

    // The half keeps each division clear of whole numbers, where drivers round differently.
    float stripe = floor(gl_FragCoord.x / max(floor((pitch + 0.5) / 3.0), 1.0));
    vec3 phosphor = vec3(equal(vec3(floor(mod(stripe + 0.5, 3.0))), vec3(0.0, 1.0, 2.0)));
    return colour * beam * (1.0 + phosphors * (phosphor - 0.45)) * (1.0 + 0.55 * scanlines);
}

void main()
{
    vec2 centred = isf_FragNormCoord - 0.5;
    centred *= 1.0 + curvature * (0.04 + 0.5 * centred.yx * centred.yx);
    vec2 uv = centred + 0.5;

    // The guns do not quite converge.
    vec2 miss = vec2(0.0004 + 0.002 * centred.x, 0.0);
    vec4 left = IMG_NORM_PIXEL(inputImage, uv - miss), right = IMG_NORM_PIXEL(inputImage, uv + miss);
    vec3 colour = vec3(right.r, (left.g + right.g) / 2.0, left.b) + vec3(0.025, 0.035, 0.035);

    float glass = falloff(-0.006, 0.0, outside_box(centred * aspect(), aspect() / 2.0, 0.05));
    float light = falloff(0.35, 1.6, cornerness(uv));
    gl_FragColor = vec4(raster(colour) * light * glass, (left.a + right.a) / 2.0);
}
