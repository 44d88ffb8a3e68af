# What Debian wants otherwise than `cmake --install` leaves it. CPack runs this before it packs the files.

set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(doc ${share}/doc/pinwheel)

if(NOT EXISTS ${share}/pinwheel-web/web-editor/index.html)
    message(FATAL_ERROR "The package would lack its parts for the web. tools/package builds them first.")
endif()

file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)

file(WRITE ${doc}/copyright "\
Pinwheel's own code states no licence.

The libraries and typefaces in its programs keep their own copyrights and
licences, which NOTICES.txt in this folder gives in full.
")
set(ENV{LC_ALL} C)
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${doc}/changelog "\
pinwheel (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Built from the source, whose history lists the changes.

 -- ${CPACK_DEBIAN_PACKAGE_MAINTAINER}  ${now}
")
file(MAKE_DIRECTORY ${share}/lintian/overrides)
file(COPY_FILE ${CMAKE_CURRENT_LIST_DIR}/lintian-overrides ${share}/lintian/overrides/pinwheel)
execute_process(COMMAND gzip -9n ${doc}/changelog ${share}/man/man1/pinwheel.1 COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND chmod -R u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY} COMMAND_ERROR_IS_FATAL ANY)
