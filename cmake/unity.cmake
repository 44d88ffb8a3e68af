# pinwheel_unity(TARGET)
#
# Compiles the sources of each folder as one. Our files are short, so apart they spend most of a build reading the same
# headers. The price is that what is private to a file needs a name that its folder does not use otherwise.
#
# A source stays apart if it has compile options of its own, or if `pinwheel_apart` names it.
function(pinwheel_unity target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${PINWHEEL_UNITY} UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

function(pinwheel_apart)
    set_source_files_properties(${ARGN} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
