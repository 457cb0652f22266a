suites += {'folder': 'screens', 'names': ['menus', 'new_land', 'overview', 'panels']}
