sources += files(
  'canvas.c',
  'command.c',
  'hotspots.c',
  'key_caps.c',
  'panels.c',
  'text.c',
  'text_field.c',
  'ui.c',
  'widgets.c',
)

libraries += dependency('SDL2_ttf', version: '>=2.0.18', include_type: 'system')
libraries += dependency('cglm', include_type: 'system').partial_dependency(compile_args: true, includes: true)
