suites += {
  'folder': 'audio',
  'names': [],
}
