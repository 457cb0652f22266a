suites += {
  'folder': 'formats',
  'names': ['asc', 'commands', 'defects', 'every_format', 'pictures', 'raw', 'saving', 'tiff'],
  'helpers': static_library('map_fixtures', 'checks.c', 'fixture_tiff.c', 'fixtures.c', dependencies: test_support),
}
fuzzers += ['formats/fuzz_asc', 'formats/fuzz_pictures', 'formats/fuzz_raw']
