suites += {
  'folder': 'studio',
  'names': ['photographs', 'studio', 'studio_tours', 'viewfinder'],
  'helpers': film_readers,
}
