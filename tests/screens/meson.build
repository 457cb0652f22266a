suites += {'folder': 'screens', 'names': ['general_tours', 'menus', 'new_land', 'overview', 'panels', 'workshop_tours']}
