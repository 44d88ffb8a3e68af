# How all of our own code is compiled and linked.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# A fused multiply-add rounds once instead of twice, so a recording would play differently from one CPU to the next.
add_compile_options(-ffp-contract=off -fno-math-errno)

add_compile_options(-Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers -Werror)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # At -O2 alone, g++ leaves a loop scalar unless it knows the count.
    add_compile_options(-ftree-vectorize)
    if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # g++ 12 sees an overlapping copy in `"text" + std::string`.
        add_compile_options(-Wno-restrict)
    endif()
else()
    # From version 20, Clang refuses the way that fmt 10 checks format strings. The g++ build still checks them.
    add_compile_definitions(FMT_CONSTEVAL=)
endif()

if(PINWHEEL_SANITIZE)
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()
if(PINWHEEL_FUZZ)
    # Clang finds fault with g++ 12's own headers. The other builds see to warnings.
    add_compile_options(-fsanitize=fuzzer-no-link -w)
endif()

if(EMSCRIPTEN)
    # CLI11 reports wrong usage by throwing.
    add_compile_options(-fwasm-exceptions)
    add_link_options(-fwasm-exceptions)
    # tools/emscripten.sh installs a binaryen that works, though it is not the version that Emscripten expects.
    add_link_options(-Wno-version-check)
else()
    # The layers also go into the shared library, which lets none of their symbols out.
    add_compile_options(-g1 -fPIC -fno-semantic-interposition)
    add_link_options(LINKER:--gc-sections)
    find_program(mold_program mold)
    if(mold_program)
        add_link_options(-fuse-ld=mold)
    endif()
endif()

# No object file holds the checkout's path, so all checkouts share ccache's hits.
add_compile_options(-ffile-prefix-map=${PROJECT_SOURCE_DIR}=.)
find_program(ccache_program ccache)
if(ccache_program)
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 ${ccache_program})
endif()
