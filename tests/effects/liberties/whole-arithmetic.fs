/*{"DESCRIPTION": "Integer arithmetic that must stay whole",
   "INPUTS": [{"NAME": "gain", "TYPE": "float", "DEFAULT": 0.5}]}*/
void main() { int n = 7; float f = n / 2; gl_FragColor = vec4(f / 15, 0.4 + n / 8, (n % 4) * 0.2 + 1 / 2, 1); }
