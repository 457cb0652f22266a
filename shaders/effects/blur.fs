/*{
    "ISFVSN": "2",
    "DESCRIPTION": "A smooth Gaussian blur",
    "SCALABLE": true,
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "radius", "LABEL": "radius, %", "TYPE": "float", "DEFAULT": 0.6, "MIN": 0, "MAX": 5}
    ],
    "PASSES": [
        {"TARGET": "small", "WIDTH": "$WIDTH / pow(2, floor(log2(max($radius * $HEIGHT / 150, 1))))",
         "HEIGHT": "$HEIGHT / pow(2, floor(log2(max($radius * $HEIGHT / 150, 1))))"},
        {"TARGET": "across", "WIDTH": "$WIDTH / pow(2, floor(log2(max($radius * $HEIGHT / 150, 1))))",
         "HEIGHT": "$HEIGHT / pow(2, floor(log2(max($radius * $HEIGHT / 150, 1))))"},
        {"TARGET": "small"},
        {}
    ]
}*/
#include "blur.glsl"

// The buffers are halved until the Gaussian is under three texels wide, so a wide blur costs no more.
void main()
{
    float sigma = radius / 100.0 * RENDERSIZE.y;
    if (PASSINDEX == 0)
        gl_FragColor = shrink(inputImage);
    else if (PASSINDEX == 1)
        gl_FragColor = gaussian(small, vec2(1.0, 0.0), sigma);
    else if (PASSINDEX == 2)
        gl_FragColor = gaussian(across, vec2(0.0, 1.0), sigma);
    else
        gl_FragColor = unpremultiply(IMG_THIS_PIXEL(small));
}
