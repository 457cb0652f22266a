map_fixtures = static_library('map_fixtures', 'checks.c', 'fixture_tiff.c', 'fixtures.c', dependencies: test_support)

foreach name : ['asc', 'every_format', 'pictures', 'raw', 'saving', 'tiff']
  program = executable('test_' + name, 'test_' + name + '.c', link_with: map_fixtures, dependencies: test_support)
  test(name, program, suite: 'formats', kwargs: test_settings)
endforeach
