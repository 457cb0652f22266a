# The functions that support/ watches: see SPY in support/transcript.h.
spies = []
foreach name : ['canvas_box', 'canvas_disc', 'canvas_frame', 'canvas_image', 'canvas_line', 'canvas_measure',
                'canvas_outline', 'canvas_raised_box', 'canvas_text', 'clock_date', 'event_queue_take',
                'host_show_query', 'host_toggle_fullscreen', 'hotspots_add', 'hud_draw']
  spies += '-Wl,--wrap=' + name
endforeach

test_support = declare_dependency(
  link_with: static_library('test_support',
    'support/edits.c', 'support/facts.c', 'support/harness.c', 'support/lands.c', 'support/pictures.c', 'support/reference.c',
    'support/script.c', 'support/test.c', 'support/tour.c', 'support/transcript.c',
    dependencies: [core, cmocka]),
  link_args: spies,
  include_directories: include_directories('.'),
  dependencies: [core, cmocka, sanitizer_support],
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

# Each folder adds to these. A suite is {folder, names, helpers, link_args}: test NAME is FOLDER/test_NAME.c, linked
# with the optional two. A fuzzer is the path of a libFuzzer target, without its .c.
suites = [{'folder': '.', 'names': ['layers']}]
fuzzers = []

subdir('terrain')
subdir('hydrology')
subdir('platform')
subdir('formats')
subdir('effects')
subdir('land')
subdir('photo')
subdir('audio')
subdir('ui')
subdir('export')
subdir('film')
subdir('game')
subdir('screens')
subdir('headwaters')
subdir('beacons')
subdir('sculpt')
subdir('studio')
subdir('document')
subdir('app')
subdir('cli')

foreach suite : suites
  foreach name : suite['names']
    program = executable('test_' + name, suite['folder'] / 'test_' + name + '.c',
                         link_with: suite.get('helpers', []), link_args: suite.get('link_args', []),
                         dependencies: test_support)
    test(name, program, suite: suite['folder'] == '.' ? 'project' : suite['folder'].split('/')[0], depends: isoterra,
         kwargs: test_settings)
  endforeach
endforeach

if get_option('fuzzers')
  programs = []
  foreach path : fuzzers
    programs += executable(path.split('/')[-1], path + '.c', dependencies: core, link_args: '-fsanitize=fuzzer')
  endforeach
  alias_target('fuzzers', isoterra, programs)
endif
