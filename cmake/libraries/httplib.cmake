# It is one header, which src/server/http.cpp alone includes. The archive is there because every library has one.
file(WRITE ${CMAKE_BINARY_DIR}/empty.c "")
add_library(httplib STATIC ${CMAKE_BINARY_DIR}/empty.c)
install(TARGETS httplib)
install(FILES ${SOURCE}/httplib.h TYPE INCLUDE)
