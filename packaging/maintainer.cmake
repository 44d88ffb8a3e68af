# A package must name a maintainer. That is whoever builds it.

set(name "$ENV{DEBFULLNAME}")
set(address "$ENV{DEBEMAIL}")
execute_process(COMMAND id -un OUTPUT_VARIABLE login OUTPUT_STRIP_TRAILING_WHITESPACE)
if(NOT name)
    set(name ${login})
endif()
if(NOT address)
    set(address ${login}@localhost)
endif()
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "${name} <${address}>")
