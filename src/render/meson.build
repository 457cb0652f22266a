sources += files(
  'board_renderer.c',
  'boxes.c',
  'canvas.c',
  'figures.c',
  'graying.c',
  'renderer.c',
  'scene_mask.c',
  'sky.c',
  'sprites.c',
  'text_atlas.c',
  'typesetter.c',
)

libraries += dependency('SDL2_ttf', version: '>=2.0.18', include_type: 'system')
