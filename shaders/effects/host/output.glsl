// The start of every fragment shader. Whichever pass comes last lays the picture over the backdrop.
in vec2 isf_FragNormCoord;
out vec4 isf_output;
uniform vec4 isf_backdrop; // transparent in every other pass

void isf_write(vec4 colour)
{
    vec4 held = clamp(colour, 0.0, 1.0);
    isf_output = isf_backdrop.a > 0.0 && held.a < 1.0 ? vec4(mix(isf_backdrop.rgb, held.rgb, held.a), 1.0) : colour;
}
