terrain_sources = files(
  'brush.c',
  'daylight.c',
  'defects.c',
  'heightmap.c',
  'history.c',
  'light.c',
  'noise.c',
  'palette.c',
  'perlin.c',
  'pyramid.c',
  'statistics.c',
  'survey.c',
  'terrain.c',
)
terrain_needs = [base, cglm, stb]
terrain = declare_dependency(
  link_with: static_library('terrain', terrain_sources, dependencies: terrain_needs),
  dependencies: terrain_needs,
)
