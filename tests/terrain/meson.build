suites += {
  'folder': 'terrain',
  'names': ['noise', 'pyramid', 'spikes', 'survey'],
}
