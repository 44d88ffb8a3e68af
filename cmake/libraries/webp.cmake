# The decoder, and the demuxer that finds an animation's first frame.
file(GLOB sources ${SOURCE}/src/dec/*.c ${SOURCE}/src/dsp/*.c ${SOURCE}/src/utils/*.c ${SOURCE}/src/demux/*.c)
list(FILTER sources EXCLUDE REGEX "(enc|cost|ssim|bit_writer|mips|msa)[^/]*$")
add_library(webp STATIC ${sources})
target_include_directories(webp PRIVATE ${SOURCE})
install(TARGETS webp)
install(DIRECTORY ${SOURCE}/src/webp TYPE INCLUDE)
