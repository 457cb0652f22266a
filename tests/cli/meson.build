suites += {
  'folder': 'cli',
  'names': ['command_line', 'outputs', 'pages'],
}
