// The real main comes before the effect's text, so that a missing brace there is reported there.
vec4 isf_FragColor = vec4(0.0);
void isf_main();

void main()
{
    isf_main();
    isf_write(isf_FragColor);
}

#define main isf_main
#define gl_FragColor isf_FragColor
#define varying in
