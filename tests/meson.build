test_support = declare_dependency(
  link_with: static_library('test_support', 'support/test.c', dependencies: [formats, cmocka]),
  include_directories: include_directories('.'),
  dependencies: [formats, cmocka, sanitizer_support],
)

test_env = environment({
  'CMOCKA_MESSAGE_OUTPUT': 'TAP',
  'SOURCE': meson.project_source_root(),
  'PICTURE_FAILURES': meson.project_build_root() / 'picture-failures',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'support/leaks.txt',
  # Hold the code to the OpenGL that it promises to need.
  'MESA_GL_VERSION_OVERRIDE': '3.3',
  'MESA_GLSL_VERSION_OVERRIDE': '330',
})
test_env.prepend('PATH', meson.project_build_root())
test_settings = {'env': test_env, 'protocol': 'tap', 'timeout': 600}

subdir('formats')
subdir('effects')

play_support = declare_dependency(
  link_with: static_library('play_support', 'support/harness.c', 'support/lands.c', 'support/pictures.c',
                            'support/reference.c',
                            include_directories: '.', dependencies: [app, cmocka]),
  dependencies: [app, test_support],
)
suites = {
  'terrain': ['brush', 'light', 'noise', 'pyramid', 'survey'],
  'game': ['camera', 'palette', 'recording', 'round', 'scores'],
  'render': ['classic', 'diorama', 'picking', 'scenery_pictures'],
  'app': ['command_line', 'input', 'layers', 'monkey', 'pages', 'panel', 'saving_edits', 'screen_pictures', 'swapping'],
}
foreach suite, names : suites
  foreach name : names
    program = executable('test_' + name, suite / 'test_' + name + '.c', dependencies: play_support)
    test(name, program, suite: suite, depends: isoterra, kwargs: test_settings)
  endforeach
endforeach

x11 = dependency('x11', required: false, include_type: 'system')
if x11.found()
  program = executable('test_window', 'app/test_window.c', 'app/desktop.c', dependencies: [play_support, x11])
  test('window', program, suite: 'app', depends: isoterra, is_parallel: false, kwargs: test_settings)
endif

executable('bots', 'game/bots.c', dependencies: app)

if get_option('fuzzers')
  foreach name : ['palette', 'recording', 'scores']
    executable('fuzz_' + name, 'game/fuzz_' + name + '.c', dependencies: formats, link_args: '-fsanitize=fuzzer')
  endforeach
endif
