sources += files(
  'ambience.c',
  'mixer.c',
  'tunes.c',
)
