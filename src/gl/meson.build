sources += files(
  'program.c',
  'target.c',
  'texture.c',
)
