suites += {
  'folder': 'formats',
  'names': ['archives', 'arrays', 'asc', 'commands', 'defects', 'every_format', 'exr', 'gdal',
            'gdal_files', 'large_files', 'pictures', 'raw',
            'saving', 'sidecars', 'surrounds', 'surveys', 'tiff'],
  'helpers': static_library('map_fixtures', 'checks.c', 'fixture_tiff.c', 'fixtures.c', dependencies: test_support),
}
fuzzers += ['formats/fuzz_archives', 'formats/fuzz_arrays', 'formats/fuzz_asc', 'formats/fuzz_pictures',
            'formats/fuzz_raw', 'formats/fuzz_sidecars']
