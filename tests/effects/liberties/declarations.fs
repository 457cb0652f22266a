/*{"DESCRIPTION": "Macros, structs, arrays and constants",
   "INPUTS": [{"NAME": "gain", "TYPE": "float", "DEFAULT": 0.5}]}*/
#define FIFTHS 5
#define saturate(x) clamp(x, 0, 1)
const float TWO = 2;
struct Part { int count; float share; };
void main() {
    Part part = Part(3, 1);
    float shares[2] = float[2](1, TWO);
    gl_FragColor = vec4(shares[0] / FIFTHS, saturate(gain * 9) * TWO / FIFTHS, part.share * part.count / FIFTHS, 1);
}
