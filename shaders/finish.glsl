// The last step of the diorama's colours. An affine effect, such as grayscale, gives the same picture before
// blending as after, so it goes here in place of a pass of its own.
#ifdef RECOLOURED
uniform mat4x3 colour_matrix;
vec3 finish(vec3 colour) { return colour_matrix * vec4(min(colour, 1.0), 1.0); }
#else
vec3 finish(vec3 colour) { return colour; }
#endif
