#pragma once

#include "editor/storage.h"
#include "export/shipment.h"
#include "platform/surface.h"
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
    virtual Result<Image> draw_to_image(const DrawList& list) = 0;
    virtual ImTextureID texture(TextureId id) = 0;
    /// Rises when all those pictures are lost.
    virtual int graphics_revision() const { return 0; }

    /// As `Surface::play_sound`.
    virtual void play_sound(std::span<const float> samples) = 0;

    /// These show the system's dialog, where there is one. The answer comes as a `DialogEvent` with `request`.
    virtual void ask_for_files(int request, const FileFilter& filter) = 0;
    virtual void ask_for_folder(int request, const std::string& start_folder) = 0;

    /// What the clipboard offers under a MIME type, such as `image/png`; empty if it does not.
    virtual std::string clipboard(const char* type) = 0;

    /// Writes the export into `folder`; a browser downloads it instead. A `DialogEvent` then names the main file.
    virtual void ship(Shipment shipment, const std::string& folder) = 0;
    /// False, with nothing done, where this is no browser.
    virtual bool download(const std::string& /*name*/, const std::string& /*bytes*/) { return false; }
    /// Null where projects are folders on this machine.
    virtual Storage* storage() = 0;
};

/// What a `DialogEvent` answers.
enum FileRequest : std::uint8_t { files_to_import, project_to_open, place_for_project, place_for_export, shipped };

} // namespace pinwheel
