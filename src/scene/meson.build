sources += files(
  'box_list.c',
  'camera.c',
  'classic.c',
  'colouring.c',
  'daylight.c',
  'diorama.c',
  'effect_stack.c',
  'framing.c',
  'highlights.c',
  'lattice.c',
  'light.c',
  'lit_ground.c',
  'palette.c',
  'projection.c',
  'props.c',
)
libraries += dependency('cglm', include_type: 'system').partial_dependency(compile_args: true, includes: true)
