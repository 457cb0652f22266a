suites += {
  'folder': 'terrain',
  'names': ['brush', 'noise', 'pyramid', 'spikes', 'survey'],
}
