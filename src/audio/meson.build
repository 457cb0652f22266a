sources += files(
  'sound.c',
)
