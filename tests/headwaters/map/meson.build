suites += {'folder': 'headwaters/map', 'names': ['isle', 'level_map']}
