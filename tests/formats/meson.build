map_fixtures = static_library('map_fixtures', 'checks.c', 'fixture_tiff.c', 'fixtures.c', dependencies: test_support)

foreach name : ['asc', 'commands',  'defects', 'every_format', 'pictures', 'raw', 'saving', 'tiff']
  program = executable('test_' + name, 'test_' + name + '.c', link_with: map_fixtures, dependencies: test_support)
  test(name, program, suite: 'formats', depends: isoterra, kwargs: test_settings)
endforeach

if get_option('fuzzers')
  foreach name : ['asc', 'pictures', 'raw']
    executable('fuzz_' + name, 'fuzz_' + name + '.c', dependencies: formats, link_args: '-fsanitize=fuzzer')
  endforeach
endif
