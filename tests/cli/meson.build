suites += {
  'folder': 'cli',
  'names': ['command_line', 'inputs', 'outputs', 'pages', 'reports'],
}
