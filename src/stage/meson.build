sources += files(
  'camera.c',
  'reduced.c',
  'renderer.c',
  'sky.c',
)
