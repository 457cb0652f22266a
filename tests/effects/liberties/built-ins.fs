/*{"DESCRIPTION": "Built-in functions",
   "INPUTS": [{"NAME": "gain", "TYPE": "float", "DEFAULT": 0.5}]}*/
void main() { gl_FragColor = vec4(pow(gain, 2) * 0.8, mix(0, 1, 0.4), clamp(max(gain, 3), 0, 1) * 0.6, abs(-1)); }
