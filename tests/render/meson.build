suites += {
  'folder': 'render',
  'names': ['classic', 'diorama', 'mask', 'picking', 'rasterisers', 'scenery_pictures'],
}
suites += {'folder': 'render', 'names': ['typesetter']}
