suites += {'folder': 'ui', 'names': ['mouse']}
