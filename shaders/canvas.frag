PLANAR in vec2 point;
flat in vec4 outline;
flat in vec4 colour;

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
#elif defined(FLAT)
void main()
{
    fragment = colour;
}
#else
float distance_outside(vec2 at)
{
    vec2 beyond = abs(at) - outline.xy + outline.z;
    return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - outline.z;
}

#ifdef RAISED
const vec3 SHADOW = vec3(0.17, 0.12, 0.27);
const float SHADOW_ALPHA = 0.3, SHADOW_DROP = 0.4;

// A shape and its shadow share one quad, so the shadow does not show through a translucent shape.
void main()
{
    float cover = clamp(0.5 - distance_outside(point), 0.0, 1.0), spread = -outline.w;
    float fade = distance_outside(point - vec2(0.0, SHADOW_DROP * spread)) / spread;
    float shadow = SHADOW_ALPHA * (1.0 - smoothstep(-1.0, 1.0, fade)) * (1.0 - cover);
    float alpha = cover + shadow;
    fragment = vec4(mix(SHADOW, colour.rgb, cover / max(alpha, 0.001)), colour.a * alpha);
}
#else
void main()
{
    float outside = distance_outside(point);
    outside = outline.w > 0.0 ? max(outside, -outside - outline.w) : outside;
    fragment = vec4(colour.rgb, colour.a * clamp(0.5 - outside, 0.0, 1.0));
}
#endif
#endif
