film_readers = static_library('film_readers', 'decoded.c', '../export/grids.c',
                              dependencies: [test_support, dependency('libwebpdemux')])
suites += {
  'folder': 'film',
  'names': ['clips', 'films'],
  'helpers': film_readers,
}
