// What a per-pixel effect sees when it is fused. Each name here is given the prefix of its stage.
uniform float TIME;
uniform float isf_fade;
vec4 isf_before = vec4(0.0);
vec4 gl_FragColor = vec4(0.0);
#define IMG_THIS_PIXEL(image) isf_before
#define IMG_THIS_NORM_PIXEL(image) isf_before
void main();

vec4 isf_apply(vec4 colour)
{
    isf_before = colour;
    main();
    vec4 held = clamp(gl_FragColor, 0.0, 1.0);
    return isf_fade < 1.0 ? mix(colour, held, isf_fade) : held; // mix is not exact at 1
}
