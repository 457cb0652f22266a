suites += {
  'folder': 'cli',
  'names': ['command_line', 'inputs', 'outputs', 'pages', 'printouts', 'reports'],
  'helpers': film_readers,
}
