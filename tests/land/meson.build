suites += {
  'folder': 'land',
  'names': ['posters', 'camera', 'classic', 'close_ups', 'diorama', 'light', 'mask', 'palette', 'picking', 'proportions',
            'rasterisers', 'scenery_pictures', 'skyline', 'arriving', 'instruments', 'land_tours'],
}
fuzzers += 'land/fuzz_palette'
