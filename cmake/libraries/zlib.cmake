# Deflate and its checksum, in memory.
set(sources adler32.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c zutil.c)
list(TRANSFORM sources PREPEND ${SOURCE}/)
add_library(zlib STATIC ${sources})
install(TARGETS zlib)
install(FILES ${SOURCE}/zlib.h ${SOURCE}/zconf.h TYPE INCLUDE)
