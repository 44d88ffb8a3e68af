// What the keyboard does to a script's text.
#pragma once

#include "editor/script/text_buffer.h"

#include <imgui.h>

namespace pinwheel {

/// Takes this frame's keys and typed text. Returns whether there were any.
bool take_keys(TextBuffer& buffer, std::ptrdiff_t lines_a_page);

/// Whether the chord is among those that it takes, or would type a letter.
bool edits_text(ImGuiKeyChord chord);

} // namespace pinwheel
