suites += {
  'folder': 'hydrology',
  'names': [],
}
