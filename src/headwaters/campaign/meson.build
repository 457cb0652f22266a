sources += files(
  'built_in.c',
  'progress.c',
)
