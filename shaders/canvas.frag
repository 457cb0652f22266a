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
const vec3 SHADOW = vec3(0.17, 0.12, 0.27);
const float SHADOW_ALPHA = 0.3, SHADOW_DROP = 0.4;

float distance_outside(vec2 at)
{
    vec2 beyond = abs(at) - outline.xy + outline.z;
    return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - outline.z;
}

// A shape and its shadow share one quad, so the shadow does not show through a translucent shape.
void main()
{
    float outside = distance_outside(point);
    outside = outline.w > 0.0 ? max(outside, -outside - outline.w) : outside;
    float cover = clamp(0.5 - outside, 0.0, 1.0);

    float spread = max(-outline.w, 0.0);
    float fade = distance_outside(point - vec2(0.0, SHADOW_DROP * spread)) / max(spread, 0.001);
    float shadow = spread > 0.0 ? SHADOW_ALPHA * (1.0 - smoothstep(-1.0, 1.0, fade)) * (1.0 - cover) : 0.0;
    fragment = vec4(mix(colour.rgb, SHADOW, shadow / max(cover + shadow, 0.001)), colour.a * (cover + shadow));
}
#endif
