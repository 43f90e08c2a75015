project('plain', 'c')
executable('version', 'version.c', dependencies: dependency('cudalib-cudart'))
