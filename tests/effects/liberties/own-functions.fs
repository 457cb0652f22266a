/*{"DESCRIPTION": "Functions with the language's own names, beside calls of the language's",
   "INPUTS": [{"NAME": "gain", "TYPE": "float", "DEFAULT": 0.5}]}*/
float sign(vec2 a, vec2 b, vec2 c) { return 0.2 * sign(a.x) + b.x + c.x; }
float round(float x) { return 0.4; }
void main() { gl_FragColor = vec4(sign(vec2(gain), vec2(0.0), vec2(0.0)), round(gain), 0.6 * round(vec2(0.9)).x, 1.0); }
