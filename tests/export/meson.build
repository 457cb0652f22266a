suites += {
  'folder': 'export',
  'names': [],
}
