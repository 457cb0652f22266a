/*{
    "ISFVSN": "2",
    "DESCRIPTION": "A photographic negative",
    "PER_PIXEL": true,
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "intensity", "TYPE": "float", "DEFAULT": 1, "MIN": 0, "MAX": 1}
    ]
}*/

void main()
{
    vec4 pixel = IMG_THIS_PIXEL(inputImage);
    gl_FragColor = vec4(mix(pixel.rgb, 1.0 - pixel.rgb, intensity), pixel.a);
}
