// Shadertoy's names, for a file that has mainImage instead of main.
uniform vec3 iResolution;
uniform float iTime;
uniform float iTimeDelta;
uniform int iFrame;
uniform vec4 iDate;
const float iFrameRate = 60.0, iSampleRate = 44100.0;
const vec4 iMouse = vec4(0.0);
#define iChannelTime float[4](iTime, iTime, iTime, iTime)
#define isf_3d(image) vec3(IMG_SIZE(image), 1.0)
#define iChannelResolution vec3[4](isf_3d(iChannel0), isf_3d(iChannel1), isf_3d(iChannel2), isf_3d(iChannel3))

void mainImage(out vec4 colour, isf_pixel_qualifier vec2 pixel);

void main()
{
    mainImage(gl_FragColor, gl_FragCoord.xy);
    // Shadertoy shows no alpha, so its shaders leave anything there.
    gl_FragColor.a = IMG_THIS_PIXEL(iChannel0).a;
}
