/*{
    "ISFVSN": "2",
    "DESCRIPTION": "Slides and repeats the picture, wrapping at its edges",
    "SCALABLE": true,
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "offset", "TYPE": "point2D", "DEFAULT": [0, 0], "MIN": [-1, -1], "MAX": [1, 1]},
        {"NAME": "scale", "TYPE": "point2D", "DEFAULT": [2, 2], "MIN": [0.1, 0.1], "MAX": [8, 8]},
        {"NAME": "speed", "TYPE": "point2D", "DEFAULT": [0.08, 0], "MIN": [-1, -1], "MAX": [1, 1]}
    ]
}*/

void main()
{
    // The nudge settles which end a pixel on the very seam shows, or each driver would choose for itself.
    vec2 shift = offset + fract(speed * TIME) + 0.000002;
    gl_FragColor = IMG_NORM_PIXEL(inputImage, fract(isf_FragNormCoord * scale + shift));
}
