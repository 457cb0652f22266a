/*{"DESCRIPTION": "Vectors, swizzles and loops",
   "INPUTS": [{"NAME": "gain", "TYPE": "float", "DEFAULT": 0.5}]}*/
void main() {
    vec2 sum = ivec2(0), i = vec2(5e-1, .5);
    for (int i = 1; i <= 3; i++) sum += vec2(0.1) * i / ivec2(3, 1);
    uvec3 whole = uvec3(2, 5, 0);
    gl_FragColor = vec4(sum.x, (i * 2 * whole.xz).x / whole[1], sum.y, IMG_THIS_PIXEL(inputImage).a * 1);
}
