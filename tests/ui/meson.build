suites += {'folder': 'ui', 'names': ['mouse', 'phone', 'pointing']}
suites += {'folder': 'ui', 'names': ['drops', 'links', 'reading_dialog']}
