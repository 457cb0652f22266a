suites += {
  'folder': 'render',
  'names': ['classic', 'diorama', 'picking', 'scenery_pictures'],
}
