// Filtering would double the cost on a software driver, where this is the largest part of a reduced frame.
PLANAR in vec2 texel;

out vec4 fragment;

uniform sampler2D picture;

void main()
{
    fragment = texelFetch(picture, ivec2(texel), 0);
}
