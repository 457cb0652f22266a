suites += {
  'folder': 'hydrology',
  'names': ['drainage', 'erosion', 'land', 'rivers', 'uses'],
  'helpers': static_library('grounds', 'grounds.c', dependencies: test_support),
}
