// One pass for a row of per-pixel effects.
uniform sampler2D isf_frame;

void main()
{
    isf_write(isf_fused(texelFetch(isf_frame, ivec2(gl_FragCoord.xy), 0)));
}
