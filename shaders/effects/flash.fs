/*{
    "ISFVSN": "2",
    "DESCRIPTION": "Overexposes the picture, up to a plain colour",
    "PER_PIXEL": true,
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "intensity", "TYPE": "float", "DEFAULT": 0.5, "MIN": 0, "MAX": 1},
        {"NAME": "colour", "TYPE": "color", "DEFAULT": [1, 0.97, 0.9, 1]}
    ]
}*/

void main()
{
    vec4 pixel = IMG_THIS_PIXEL(inputImage);
    vec3 exposed = min(pixel.rgb * (1.0 + intensity * colour.rgb), 1.0);
    gl_FragColor = vec4(mix(exposed, colour.rgb, intensity * intensity), pixel.a);
}
