/*{
    "ISFVSN": "2",
    "DESCRIPTION": "Square tiles of one colour each, lightly bevelled",
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "rows", "TYPE": "float", "DEFAULT": 60, "MIN": 4, "MAX": 240},
        {"NAME": "bevel", "TYPE": "float", "DEFAULT": 0.5, "MIN": 0, "MAX": 1}
    ],
    "PASSES": [
        {"TARGET": "small", "WIDTH": "$WIDTH * min(2 * $rows / $HEIGHT, 1)",
         "HEIGHT": "min(2 * $rows, $HEIGHT)"},
        {}
    ]
}*/
#include "blur.glsl"

vec4 lay_tile()
{
    // Tiles are a whole number of pixels wide, or their bevels would shimmer.
    float side = max(floor(RENDERSIZE.y / rows + 0.5), 1.0);
    vec2 grid = gl_FragCoord.xy / side;
    vec4 tile = unpremultiply(IMG_NORM_PIXEL(small, (floor(grid) + 0.5) * side / RENDERSIZE));
    vec2 within = fract(grid);
    vec2 rim = smoothstep(0.8, 1.0, within) - smoothstep(0.8, 1.0, 1.0 - within);
    float joint = smoothstep(0.8, 1.0, max(within.x, 1.0 - within.y));
    return vec4(tile.rgb * (1.0 + bevel * (0.35 * (rim.y - rim.x) - 0.3 * joint)), tile.a);
}

void main()
{
    if (PASSINDEX == 0)
        gl_FragColor = shrink(inputImage);
    else
        gl_FragColor = lay_tile();
}
