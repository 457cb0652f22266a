suites += {
  'folder': 'headwaters',
  'names': [],
}
