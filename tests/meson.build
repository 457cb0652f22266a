test_support = declare_dependency(
  link_with: static_library('test_support', 'support/test.c', dependencies: [formats, cmocka]),
  include_directories: include_directories('.'),
  dependencies: [formats, cmocka, sanitizer_support],
)

test_env = environment({
  'CMOCKA_MESSAGE_OUTPUT': 'TAP',
  'SOURCE': meson.project_source_root(),
  # Hold the code to the OpenGL that it promises to need.
  'MESA_GL_VERSION_OVERRIDE': '3.3',
  'MESA_GLSL_VERSION_OVERRIDE': '330',
})
test_env.prepend('PATH', meson.project_build_root())
test_settings = {'env': test_env, 'protocol': 'tap', 'timeout': 600}

subdir('formats')
subdir('effects')
