# A script: fails if one of FILES includes a header of ours that is not among those VISIBLE to its LAYER.
cmake_minimum_required(VERSION 3.25)

foreach(file IN LISTS FILES)
    file(STRINGS ${file} includes REGEX "^#include \"")
    foreach(include IN LISTS includes)
        string(REGEX REPLACE "^#include \"([^\"]*)\".*" "\\1" header "${include}")
        if(NOT "src/${header}" IN_LIST VISIBLE AND NOT header MATCHES "^embedded/")
            message(SEND_ERROR "${file} includes ${header}, which is in no layer that ${LAYER} uses")
        endif()
    endforeach()
endforeach()
