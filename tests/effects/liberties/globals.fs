/*{"DESCRIPTION": "Globals that start from inputs",
   "INPUTS": [{"NAME": "gain", "TYPE": "float", "DEFAULT": 0.5}]}*/
float red = gain * 0.4, unused, green = red * 2.0;
uniform float blue = 0.6;
#if 0
float absent = gain;
#endif
vec3 colour = vec3(red, green,
                   blue);
void main() { gl_FragColor = vec4(colour, 1.0); }
