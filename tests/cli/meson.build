suites += {
  'folder': 'cli',
  'names': ['command_line', 'pages'],
}
