add_library(fmt STATIC ${SOURCE}/src/format.cc)
target_include_directories(fmt PRIVATE ${SOURCE}/include)
# We never format by locale, and a program that could would carry all of the C++ library's.
target_compile_definitions(fmt PRIVATE "FMT_STATIC_THOUSANDS_SEPARATOR=','")
if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    # See ../compiler.cmake.
    target_compile_definitions(fmt PRIVATE FMT_CONSTEVAL=)
endif()
install(TARGETS fmt)
install(DIRECTORY ${SOURCE}/include/fmt TYPE INCLUDE)
