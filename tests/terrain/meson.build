suites += {
  'folder': 'terrain',
  'names': ['brush', 'noise', 'pyramid', 'survey'],
}
