// The start of every fragment shader. Whichever pass comes last lays the picture over the backdrop.
in vec2 isf_FragNormCoord;
out vec4 isf_output;
uniform vec4 isf_backdrop; // opaque in the last pass, and transparent in every other

// Taking the alpha from the backdrop leaves a choice that no compiler can remove. llvmpipe runs a shader that
// only samples and multiplies in 8-bit arithmetic, and gets it wrong.
void isf_write(vec4 colour)
{
    vec4 held = clamp(colour, 0.0, 1.0);
    vec3 over = held.a < 1.0 ? mix(isf_backdrop.rgb, held.rgb, held.a) : held.rgb;
    isf_output = isf_backdrop.a > 0.0 ? vec4(over, isf_backdrop.a) : colour;
}
