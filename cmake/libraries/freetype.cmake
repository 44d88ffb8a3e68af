# Outline fonts (TrueType and CFF) and the anti-aliasing rasteriser, without the other formats.
file(WRITE ${CMAKE_BINARY_DIR}/modules.h [[
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)
FT_USE_MODULE(FT_Module_Class, psaux_module_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, pshinter_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
]])
# Nor what every exported game would carry for nothing: the names of glyphs, compressed fonts and old Mac files.
file(WRITE ${CMAKE_BINARY_DIR}/options.h [[
#include <freetype/config/ftoption.h>
#undef FT_CONFIG_OPTION_ADOBE_GLYPH_LIST
#undef FT_CONFIG_OPTION_USE_ZLIB
#undef FT_CONFIG_OPTION_MAC_FONTS
#undef FT_CONFIG_OPTION_GUESSING_EMBEDDED_RFORK
#undef FT_CONFIG_OPTION_SVG
]])
set(sources
    base/ftbase.c base/ftbitmap.c base/ftdebug.c base/ftglyph.c base/ftinit.c base/ftmm.c base/ftstroke.c
    base/ftsynth.c base/ftsystem.c cff/cff.c psaux/psaux.c pshinter/pshinter.c psnames/psnames.c sfnt/sfnt.c
    smooth/smooth.c truetype/truetype.c)
list(TRANSFORM sources PREPEND ${SOURCE}/src/)
add_library(freetype STATIC ${sources})
target_include_directories(freetype PRIVATE ${SOURCE}/include ${CMAKE_BINARY_DIR})
target_compile_definitions(freetype PRIVATE
    FT2_BUILD_LIBRARY "FT_CONFIG_MODULES_H=<modules.h>" "FT_CONFIG_OPTIONS_H=<options.h>")
install(TARGETS freetype)
install(DIRECTORY ${SOURCE}/include/ TYPE INCLUDE)
