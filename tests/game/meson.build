suites += {
  'folder': 'game',
  'names': ['round'],
}

executable('bots', 'bots.c', dependencies: core)
