sources += files(
  'defects.c',
  'enlarge.c',
  'heightmap.c',
  'noise.c',
  'resample.c',
  'spikes.c',
  'statistics.c',
  'survey.c',
  'terrain.c',
  'undo.c',
  'units.c',
  'voids.c',
)

libraries += dependency('stb', include_type: 'system').partial_dependency(compile_args: true, includes: true)
