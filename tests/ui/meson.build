suites += {
  'folder': 'ui',
  'names': [],
}
