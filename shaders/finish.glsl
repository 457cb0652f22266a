// The last step for the diorama's colours: see graying_variant in src/stage/sky.h.
#ifdef GRAYED
PLANAR in float gray;

vec3 finish(vec3 colour)
{
    vec3 held = min(colour, 1.0);
    return mix(held, vec3(dot(held, vec3(0.299, 0.587, 0.114))), gray);
}
#else
vec3 finish(vec3 colour) { return colour; }
#endif
