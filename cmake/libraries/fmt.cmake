add_library(fmt STATIC ${SOURCE}/src/format.cc)
target_include_directories(fmt PRIVATE ${SOURCE}/include)
if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    # See ../compiler.cmake.
    target_compile_definitions(fmt PRIVATE FMT_CONSTEVAL=)
endif()
install(TARGETS fmt)
install(DIRECTORY ${SOURCE}/include/fmt TYPE INCLUDE)
