suites += {
  'folder': 'land',
  'names': ['posters', 'camera', 'classic', 'diorama', 'light', 'mask', 'palette', 'picking', 'proportions', 'rasterisers',
            'scenery_pictures'],
}
fuzzers += 'land/fuzz_palette'
