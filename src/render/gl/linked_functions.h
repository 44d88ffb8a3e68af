#pragma once

namespace pinwheel {

/// A `GlLoader` for a program that is linked with GL, as a page's is. Emscripten's own would bring all of GL along.
void (*linked_gl_function(const char* name))();

} // namespace pinwheel
