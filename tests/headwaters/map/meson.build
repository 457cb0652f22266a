suites += {'folder': 'headwaters/map', 'names': []}
