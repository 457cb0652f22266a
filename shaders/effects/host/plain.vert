// The vertex shader of every pass that has no .vs file.
void main()
{
    isf_vertShaderInit();
}
