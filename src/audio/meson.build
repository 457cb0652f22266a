sources += files(
  'ambience.c',
  'mixer.c',
)
