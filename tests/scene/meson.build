suites += {
  'folder': 'scene',
  'names': ['camera', 'light', 'proportions'],
}
