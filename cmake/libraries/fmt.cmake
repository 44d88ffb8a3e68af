add_library(fmt STATIC ${SOURCE}/src/format.cc)
target_include_directories(fmt PRIVATE ${SOURCE}/include)
install(TARGETS fmt)
install(DIRECTORY ${SOURCE}/include/fmt TYPE INCLUDE)
