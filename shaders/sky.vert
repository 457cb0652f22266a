// One triangle that covers the target.

uniform vec4 to_clip; // from pixels: scale, then offset

out vec2 pixel;

void main()
{
    vec2 clip = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    pixel = (clip - to_clip.zw) / to_clip.xy;
    gl_Position = vec4(clip, 0.0, 1.0);
}
