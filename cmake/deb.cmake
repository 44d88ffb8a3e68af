# The Debian package: all that is installed, in one. tools/package builds it.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME pinwheel)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "editor and engine for making 2D and 3D games")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Place things, give them logic as ready-made behaviours, node graphs or Lua, and
press Play. Every play is a recording that can be rewound, replayed with a
change and kept as a test. Games export to the web and to Linux.
.
This package also holds the editor for browsers, and the C++ library.")
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

# dpkg-shlibdeps finds what is linked, but not what SDL and GL load as they run.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS
    libegl1 libgl1 libgl1-mesa-dri
    libx11-6 libxcursor1 libxext6 libxfixes3 libxi6 libxrandr2 libxss1
    libwayland-client0 libwayland-cursor0 libwayland-egl1 libxkbcommon0
    libasound2 libudev1)
# Title bars on Wayland, input methods, a sound server, and file dialogs.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libdecor-0-0, libdbus-1-3, libpulse0, zenity | xdg-desktop-portal")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, g++")
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")

set(CPACK_PROJECT_CONFIG_FILE ${PROJECT_SOURCE_DIR}/packaging/maintainer.cmake)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/packaging/debian_layout.cmake)
include(CPack)
