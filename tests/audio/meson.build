suites += {'folder': 'audio', 'names': ['sound']}
