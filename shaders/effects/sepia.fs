/*{
    "ISFVSN": "2",
    "DESCRIPTION": "The warm browns of an old photograph",
    "PER_PIXEL": true,
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "intensity", "TYPE": "float", "DEFAULT": 1, "MIN": 0, "MAX": 1}
    ]
}*/
#include "colour.glsl"

void main()
{
    vec4 pixel = IMG_THIS_PIXEL(inputImage);
    gl_FragColor = vec4(mix(pixel.rgb, sepia_tone(luma(pixel.rgb)), intensity), pixel.a);
}
