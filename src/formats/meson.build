libraries += [
  dependency('SDL2_image', include_type: 'system'),
  dependency('libpng', include_type: 'system'),
  dependency('libtiff-4', version: '>=4.5', include_type: 'system'),
  dependency('libjpeg', include_type: 'system'),
  dependency('libwebp', include_type: 'system'),
  dependency('zlib', include_type: 'system'),
  dependency('minizip', include_type: 'system'),
  dependency('libdeflate', include_type: 'system'),
  dependency('expat', include_type: 'system'),
  dependency('libcjson', include_type: 'system'),
  dependency('OpenEXR', version: '>=3.1', include_type: 'system'),
]
