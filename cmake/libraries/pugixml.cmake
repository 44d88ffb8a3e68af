add_library(pugixml STATIC ${SOURCE}/src/pugixml.cpp)
target_compile_definitions(pugixml PRIVATE PUGIXML_NO_XPATH PUGIXML_NO_EXCEPTIONS)
install(TARGETS pugixml)
install(FILES ${SOURCE}/src/pugixml.hpp ${SOURCE}/src/pugiconfig.hpp TYPE INCLUDE)
