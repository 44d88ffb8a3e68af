#pragma once

#include "base/result.h"
#include "render/draw_list.h"
#include "render/texture_store.h"

#include <imgui.h>

namespace pinwheel {

/// All that the editor needs from a window and its graphics. Tests bring one that has neither.
class Desktop {
public:
    virtual ~Desktop() = default;

    /// What the draw lists and ids given to this refer to.
    virtual TextureStore& textures() = 0;
    /// Draws `list` into the picture called `name`, and returns that for ImGui to show.
    virtual Result<ImTextureID> render(std::string_view name, const DrawList& list) = 0;
    virtual ImTextureID texture(TextureId id) = 0;

    /// These show the system's dialog, where there is one. The answer comes as a `DialogEvent` with `request`.
    virtual void ask_for_pictures(int request) = 0;
    virtual void ask_for_folder(int request, const std::string& start_folder) = 0;

    /// What the clipboard offers under a MIME type, such as `image/png`; empty if it does not.
    virtual std::string clipboard(const char* type) = 0;
};

/// The `request`s of the system's dialogs.
enum FileRequest : std::uint8_t { pictures_to_import, project_to_open, place_for_project };

} // namespace pinwheel
