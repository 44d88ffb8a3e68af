# A script: fails if one of FILES includes a header of ours that is not among those VISIBLE to its LAYER, or if two of
# those define the same type.
cmake_minimum_required(VERSION 3.25)

foreach(file IN LISTS FILES)
    file(STRINGS ${file} includes REGEX "^#include \"")
    foreach(include IN LISTS includes)
        string(REGEX REPLACE "^#include \"([^\"]*)\".*" "\\1" header "${include}")
        if(NOT "src/${header}" IN_LIST VISIBLE AND NOT header MATCHES "^embedded/"
           AND NOT (LAYER STREQUAL "sdk" AND header MATCHES "^pinwheel/"))
            message(SEND_ERROR "${file} includes ${header}, which is in no layer that ${LAYER} uses")
        endif()
    endforeach()
endforeach()

# Two types of one name link without a word, and then get each other's destructors.
foreach(header IN LISTS VISIBLE)
    file(STRINGS ${header} lines REGEX "^(namespace|struct|class|enum class) [A-Za-z0-9_:]+ [^;]*{$")
    foreach(line IN LISTS lines)
        string(REGEX MATCH "^(namespace|struct|class|enum class) ([A-Za-z0-9_:]+)" declared "${line}")
        string(REPLACE "::" "." name ${scope}.${CMAKE_MATCH_2})
        if(CMAKE_MATCH_1 STREQUAL "namespace")
            string(REPLACE "::" "." scope ${CMAKE_MATCH_2})
        elseif(DEFINED home.${name})
            message(SEND_ERROR "${header} and ${home.${name}} both define ${CMAKE_MATCH_2}")
        else()
            set(home.${name} ${header})
        endif()
    endforeach()
endforeach()
