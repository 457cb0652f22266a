// Copies one sprite out of an atlas, upright.
uniform sampler2D atlas;
uniform vec4 rect; // x, y, width and height in texels, from the top left
uniform bool rotated;

// Held within the sprite, so that filtering never reaches a neighbour; weighted by alpha.
vec4 texel(vec2 place)
{
    vec4 colour = texelFetch(atlas, ivec2(rect.xy + clamp(place, vec2(0.0), rect.zw - 1.0)), 0);
    return vec4(colour.rgb * colour.a, colour.a);
}

void main()
{
    vec2 uv = isf_FragNormCoord;
    vec2 place = (rotated ? uv.yx : vec2(uv.x, 1.0 - uv.y)) * rect.zw - 0.5;
    vec2 corner = floor(place);
    vec2 part = place - corner;
    vec4 colour = mix(mix(texel(corner), texel(corner + vec2(1.0, 0.0)), part.x),
                      mix(texel(corner + vec2(0.0, 1.0)), texel(corner + 1.0), part.x), part.y);
    isf_write(colour.a > 0.001 ? vec4(colour.rgb / colour.a, colour.a) : vec4(0.0));
}
