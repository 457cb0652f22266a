sources += files(
  'mixer.c',
)
