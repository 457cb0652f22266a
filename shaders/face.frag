in vec4 inside, colour;
out vec4 fragment;

void main()
{
    vec2 nearest = min(inside.xy, inside.zw);
    fragment = vec4(colour.rgb, colour.a * clamp(1.15 * min(nearest.x, nearest.y), 0.0, 1.0));
}
