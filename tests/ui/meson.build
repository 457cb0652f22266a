suites += {'folder': 'ui', 'names': ['mouse', 'phone', 'pointing']}
