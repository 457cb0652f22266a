suites += {'folder': 'headwaters/map', 'names': ['isle', 'level_map', 'map_words']}
