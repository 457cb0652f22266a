// Fades between two pictures. Colours are weighted by alpha, so that what is transparent tints nothing.
uniform sampler2D before;
uniform sampler2D after;
uniform float amount;

void main()
{
    vec4 from = texelFetch(before, ivec2(gl_FragCoord.xy), 0);
    vec4 to = clamp(texture(after, isf_FragNormCoord), 0.0, 1.0);
    float alpha = mix(from.a, to.a, amount);
    float share = alpha > 0.0 ? to.a * amount / alpha : amount;
    isf_write(vec4(mix(from.rgb, to.rgb, share), alpha));
}
