sources += files(
  'brush.c',
  'changes.c',
  'defects.c',
  'heightmap.c',
  'noise.c',
  'perlin.c',
  'pyramid.c',
  'resample.c',
  'spikes.c',
  'statistics.c',
  'stray_value.c',
  'surroundings.c',
  'survey.c',
  'terrain.c',
  'tiling.c',
  'undo.c',
  'units.c',
  'voids.c',
)

libraries += dependency('stb', include_type: 'system').partial_dependency(compile_args: true, includes: true)
