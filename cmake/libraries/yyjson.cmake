add_library(yyjson STATIC ${SOURCE}/src/yyjson.c)
install(TARGETS yyjson)
install(FILES ${SOURCE}/src/yyjson.h TYPE INCLUDE)
