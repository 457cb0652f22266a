// A quad that covers the target, drawn as a strip of four vertices with no attributes.
out vec2 isf_FragNormCoord;

void isf_vertShaderInit()
{
    isf_FragNormCoord = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(isf_FragNormCoord * 2.0 - 1.0, 0.0, 1.0);
}

#define varying out
