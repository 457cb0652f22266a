suites += {
  'folder': 'studio',
  'names': ['photographs', 'studio'],
  'helpers': film_readers,
}
