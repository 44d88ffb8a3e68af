#pragma once

#include "editor/desktop.h"

namespace pinwheel {

/// Draws nothing, and keeps what it was asked for.
class BlindDesktop : public Desktop {
public:
    TextureStore& textures() override { return store; }
    Result<ImTextureID> render(std::string_view /*name*/, const DrawList& list) override {
        last_list = list;
        return ImTextureID();
    }
    Result<Image> draw_to_image(const DrawList& list) override {
        last_list = list;
        return Image::filled(list.view().target, {});
    }
    ImTextureID texture(TextureId /*id*/) override { return {}; }
    void play_sound(std::span<const float> samples) override {
        sound.insert(sound.end(), samples.begin(), samples.end());
    }
    void ask_for_files(int request, const FileFilter& /*filter*/) override { last_request = request; }
    void ask_for_folder(int request, const std::string& /*start_folder*/) override { last_request = request; }
    std::string clipboard(const char* type) override { return copied[type]; }
    void ship(Shipment shipment, const std::string& folder) override {
        shipments.emplace_back(std::move(shipment), folder);
    }
    Storage* storage() override { return kept_in; }

    TextureStore store;
    DrawList last_list;
    std::vector<float> sound;
    int last_request = -1;
    /// Each with its folder.
    std::vector<std::pair<Shipment, std::string>> shipments;
    Storage* kept_in = nullptr;
    /// The clipboard, by MIME type.
    std::map<std::string, std::string> copied;
};

} // namespace pinwheel
