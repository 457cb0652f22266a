/*{"DESCRIPTION": "One that is defined only on a desktop",
   "INPUTS": [{"NAME": "gain", "TYPE": "float", "DEFAULT": 0.5}]}*/
#ifndef GL_ES
float distance(vec2 a, vec2 b) { return length(a - b); }
#endif
void main() { gl_FragColor = vec4(distance(vec2(0.2, 0.0), vec2(0.0)), 0.4, 0.6, 1) * 1; }
