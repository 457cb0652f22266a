suites += {
  'folder': 'hydrology',
  'names': ['drainage', 'erosion'],
  'helpers': static_library('grounds', 'grounds.c', dependencies: test_support),
}
