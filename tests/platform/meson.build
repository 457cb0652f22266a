suites += {'folder': 'platform', 'names': ['jobs', 'stream']}
