terrain_sources = files(
  'defects.c',
  'heightmap.c',
  'statistics.c',
)
terrain_needs = [base, cglm, stb]
terrain = declare_dependency(
  link_with: static_library('terrain', terrain_sources, dependencies: terrain_needs),
  dependencies: terrain_needs,
)
