/*{
    "ISFVSN": "2",
    "DESCRIPTION": "The light of a passing day: noon, sunset, moonlight and dawn",
    "PER_PIXEL": true,
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "hour", "TYPE": "float", "DEFAULT": 17.5, "MIN": 0, "MAX": 24},
        {"NAME": "speed", "LABEL": "hours a second", "TYPE": "float", "DEFAULT": 0.6, "MIN": 0, "MAX": 6},
        {"NAME": "intensity", "TYPE": "float", "DEFAULT": 1, "MIN": 0, "MAX": 1}
    ]
}*/
#include "colour.glsl"

void main()
{
    vec4 pixel = IMG_THIS_PIXEL(inputImage);
    float hours_from_noon = abs(mod(hour + speed * TIME, 24.0) - 12.0);
    float brightness = luma(pixel.rgb);

    // A low sun gilds what it lights and leaves the shadows violet. By moonlight the eye sees little colour.
    vec3 sunset = mix(pixel.rgb, vec3(brightness), 0.1) * vec3(1.3, 0.85, 0.7) +
                  vec3(0.09, 0.015, 0.1) * (1.0 - brightness);
    vec3 night = mix(pixel.rgb, vec3(brightness), 0.6) * vec3(0.30, 0.43, 0.74);
    vec3 lit = mix(pixel.rgb * vec3(1.16, 1.12, 1.02), sunset, smoothstep(1.5, 5.5, hours_from_noon));
    lit = mix(lit, night, smoothstep(5.8, 8.2, hours_from_noon));
    gl_FragColor = vec4(mix(pixel.rgb, lit, intensity), pixel.a);
}
