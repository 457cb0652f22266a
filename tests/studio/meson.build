suites += {
  'folder': 'studio',
  'names': ['prints', 'studio'],
  'helpers': film_readers,
}
