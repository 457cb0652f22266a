sources += files(
  'brush.c',
  'defects.c',
  'heightmap.c',
  'noise.c',
  'perlin.c',
  'pyramid.c',
  'statistics.c',
  'survey.c',
  'terrain.c',
  'undo.c',
)
libraries += dependency('stb', include_type: 'system').partial_dependency(compile_args: true, includes: true)
