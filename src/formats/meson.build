libraries += [
  dependency('SDL2_image', include_type: 'system'),
  dependency('libpng', include_type: 'system'),
  dependency('libtiff-4', version: '>=4.5', include_type: 'system'),
  dependency('libjpeg', include_type: 'system'),
  dependency('libwebp', include_type: 'system'),
]
