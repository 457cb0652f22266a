suites += {
  'folder': 'render',
  'names': ['classic', 'diorama', 'picking', 'rasterisers', 'scenery_pictures'],
}
