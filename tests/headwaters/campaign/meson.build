suites += {'folder': 'headwaters/campaign', 'names': ['difficulty', 'levels'], 'helpers': bots}
