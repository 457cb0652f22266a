// A quad that covers the target, drawn as a strip of four vertices with no attributes.

uniform vec4 texels; // under the target's bottom left corner, then under its top right one

PLANAR out vec2 texel;

void main()
{
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
    texel = mix(texels.xy, texels.zw, corner);
}
