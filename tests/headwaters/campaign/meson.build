suites += {'folder': 'headwaters/campaign', 'names': ['difficulty', 'drafts', 'levels'], 'helpers': bots}
