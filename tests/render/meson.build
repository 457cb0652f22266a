suites += {
  'folder': 'render',
  'names': ['classic', 'diorama', 'mask', 'picking', 'rasterisers', 'scenery_pictures'],
}
