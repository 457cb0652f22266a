sources += files(
  'film.c',
  'gif.c',
  'mp4.c',
  'quantise.c',
  'service.c',
  'webp.c',
)

libraries += dependency('libwebpmux', include_type: 'system')
libraries += dependency('cgif', version: '>=0.3', include_type: 'system')
