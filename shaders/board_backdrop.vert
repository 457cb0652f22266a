// One triangle that covers the target.

uniform vec4 to_picture; // from the target to the whole picture, whose height runs from -1 to 1

out vec2 place;

void main()
{
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    place = corner * to_picture.xy + to_picture.zw;
    gl_Position = vec4(corner, 0.0, 1.0);
}
