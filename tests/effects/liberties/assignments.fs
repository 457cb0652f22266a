/*{"DESCRIPTION": "Integers assigned, returned and passed",
   "INPUTS": [{"NAME": "gain", "TYPE": "float", "DEFAULT": 0.5}]}*/
float third(float x) { if (x < 0) return-1; return x / 3; }
float one() { return 1; }
void main() { float r = one() / 5, g; g = 6; g /= 15; gl_FragColor = vec4(r, g, third(9) / 5, 1); }
