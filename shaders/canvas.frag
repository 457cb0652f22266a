PLANAR in vec2 point;
PLANAR in vec4 outline;
PLANAR in vec4 colour;

out vec4 fragment;

uniform sampler2D image;

#if defined(TEXTURED)
const float SHARPER_MIPMAP = -0.5; // keeps small sprites crisp

void main()
{
    fragment = texture(image, point, SHARPER_MIPMAP) * colour;
}
#elif defined(LETTERS)
void main()
{
    fragment = vec4(colour.rgb, colour.a * texelFetch(image, ivec2(point), 0).r);
}
#else
void main()
{
    vec2 beyond = abs(point) - outline.xy + outline.z;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - outline.z;
    outside = outline.w > 0.0 ? max(outside, -outside - outline.w) : outside;
    fragment = vec4(colour.rgb, colour.a * clamp(0.5 - outside, 0.0, 1.0));
}
#endif
