suites += {'folder': 'ui', 'names': ['mouse', 'phone', 'pointing', 'round_list']}
suites += {'folder': 'ui', 'names': ['drops', 'links', 'reading_dialog']}
