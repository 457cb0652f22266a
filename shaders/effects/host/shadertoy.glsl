// Shadertoy's names, for a file that has mainImage instead of main.
#define iResolution vec3(RENDERSIZE, 1.0)
#define iTime TIME
#define iTimeDelta TIMEDELTA
#define iFrame FRAMEINDEX
#define iFrameRate 60.0
#define iSampleRate 44100.0
#define iDate (DATE - vec4(0.0, 1.0, 0.0, 0.0))
#define iMouse vec4(0.0)
#define iChannelTime float[4](TIME, TIME, TIME, TIME)
#define isf_3d(image) vec3(IMG_SIZE(image), 1.0)
#define iChannelResolution vec3[4](isf_3d(iChannel0), isf_3d(iChannel1), isf_3d(iChannel2), isf_3d(iChannel3))

void mainImage(out vec4 colour, in vec2 pixel);

void main()
{
    mainImage(gl_FragColor, gl_FragCoord.xy);
    // Shadertoy shows no alpha, so its shaders leave anything there.
    gl_FragColor.a = IMG_THIS_PIXEL(iChannel0).a;
}
