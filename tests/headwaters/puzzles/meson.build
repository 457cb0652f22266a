suites += {'folder': 'headwaters/puzzles', 'names': ['puzzles'], 'helpers': bots}
