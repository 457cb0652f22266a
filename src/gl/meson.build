gl_sources = files(
  'context.c',
  'program.c',
  'target.c',
  'texture.c',
)
gl_needs = [formats, glew]
gl = declare_dependency(
  link_with: static_library('gl', gl_sources, dependencies: gl_needs),
  dependencies: gl_needs,
)
