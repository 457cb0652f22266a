effects_sources = files(
  'effect.c',
  'expression.c',
  'fusion.c',
  'glsl_text.c',
  'header.c',
  'header_input.c',
  'image.c',
  'json.c',
  'library.c',
  'passes.c',
  'quad_program.c',
  'runner.c',
  'shader.c',
  'source.c',
  'spec.c',
  'stack_read.c',
  'stack_write.c',
  'value_text.c',
)
effects_needs = [gl]
effects = declare_dependency(
  link_with: static_library('effects', effects_sources, dependencies: effects_needs),
  dependencies: effects_needs,
)
