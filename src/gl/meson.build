sources += files('program.c', 'target.c')
