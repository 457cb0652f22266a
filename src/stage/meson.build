sources += files(
  'camera.c',
  'renderer.c',
  'sky.c',
)
