effects = gl
