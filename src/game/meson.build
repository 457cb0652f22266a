game = terrain
