# Only the decoder.
file(GLOB sources ${SOURCE}/lib/common/*.c ${SOURCE}/lib/decompress/*.c)
add_library(zstd STATIC ${sources})
target_compile_definitions(zstd PRIVATE ZSTD_DISABLE_ASM ZSTD_LEGACY_SUPPORT=0 ZSTD_TRACE=0 DYNAMIC_BMI2=0)
install(TARGETS zstd)
install(FILES ${SOURCE}/lib/zstd.h ${SOURCE}/lib/zstd_errors.h TYPE INCLUDE)
