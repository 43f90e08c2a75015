version: version.c
	$(CC) $< -o $@ $(shell pkg-config --cflags --libs cudalib-cudart)
