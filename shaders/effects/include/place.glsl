// Positions in units of the picture's height, so that an effect looks the same at any size.

const float TAU = 6.28318531;

vec2 aspect()
{
    return vec2(RENDERSIZE.x / RENDERSIZE.y, 1.0);
}

// This pixel, from the centre of the picture.
vec2 here()
{
    return (isf_FragNormCoord - 0.5) * aspect();
}

// 1 up to `near`, 0 from `far` on, and an S-curve between.
float falloff(float near, float far, float value)
{
    return 1.0 - smoothstep(near, max(far, near + 0.0001), value);
}

// How far `place` is outside a box about the origin; negative inside it.
float outside_box(vec2 place, vec2 half_size, float corner_radius)
{
    vec2 past = abs(place) - half_size + corner_radius;
    return length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - corner_radius;
}

// 0 at the centre of the picture and 1 in its corners.
float cornerness(vec2 uv)
{
    return length(uv - 0.5) * 1.41421356;
}
