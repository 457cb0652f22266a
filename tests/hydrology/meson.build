suites += {
  'folder': 'hydrology',
  'names': ['drainage', 'erosion', 'land'],
  'helpers': static_library('grounds', 'grounds.c', dependencies: test_support),
}
