// Brightness and transparency.

float luma(vec3 colour)
{
    return dot(colour, vec3(0.299, 0.587, 0.114));
}

// The HSV value.
float brightest(vec3 colour)
{
    return max(colour.r, max(colour.g, colour.b));
}

// Adds light without ever passing white.
vec3 screen(vec3 colour, vec3 light)
{
    return colour + (1.0 - colour) * clamp(light, 0.0, 1.0);
}

// Pictures hold straight alpha. Average pixels premultiplied, or transparent ones darken the result.
vec4 premultiply(vec4 colour)
{
    return vec4(colour.rgb * colour.a, colour.a);
}

vec4 unpremultiply(vec4 colour)
{
    return vec4(colour.rgb / max(colour.a, 0.0001), colour.a);
}

// The browns of an old print, from its shadows to its paper.
vec3 sepia_tone(float brightness)
{
    vec3 shadow = vec3(0.08, 0.04, 0.02), middle = vec3(0.70, 0.50, 0.30), paper = vec3(1.0, 0.96, 0.85);
    return mix(mix(shadow, middle, brightness), mix(middle, paper, brightness), brightness);
}
