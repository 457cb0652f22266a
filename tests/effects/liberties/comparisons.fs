/*{"DESCRIPTION": "An integer compared with a float",
   "INPUTS": [{"NAME": "gain", "TYPE": "float", "DEFAULT": 0.5}]}*/
void main() {
    if (int(gain) != 0 || float(1) < 1)
        return;
    gl_FragColor = gain > 0 && 1 >= gain ? vec4(0.2, 0.4, 0.6, 1.0) : vec4(0.0);
}
