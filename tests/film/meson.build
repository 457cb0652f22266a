film_readers = [
  static_library('film_readers', 'decoded.c', dependencies: [test_support, dependency('libwebpdemux')]),
  export_readers,
]
suites += {
  'folder': 'film',
  'names': ['clips', 'films'],
  'helpers': film_readers,
}
