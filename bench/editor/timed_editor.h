// The whole editor, short of the graphics driver.
#pragma once

#include "base/files.h"
#include "editor/editor.h"
#include "platform/clock.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

namespace pinwheel {

class NoDesktop : public Desktop {
public:
    TextureStore& textures() override { return store_; }
    Result<ImTextureID> render(std::string_view /*name*/, const DrawList& /*list*/) override { return ImTextureID(); }
    Result<Image> draw_to_image(const DrawList& /*list*/) override { return Image(); }
    ImTextureID texture(TextureId /*id*/) override { return {}; }
    void play_sound(std::span<const float> /*samples*/) override {}
    void ask_for_files(int /*request*/, const FileFilter& /*filter*/) override {}
    void ask_for_folder(int /*request*/, const std::string& /*start_folder*/) override {}
    std::string clipboard(const char* /*type*/) override { return {}; }
    void ship(Shipment /*shipment*/, const std::string& /*folder*/) override {}
    Storage* storage() override { return nullptr; }

private:
    TextureStore store_;
};

class TimedEditor {
public:
    TimedEditor() { frame(); }

    void open(const std::string& folder) {
        PINWHEEL_ASSERT(editor_.open(folder));
        frame();
    }

    void frame() {
        constexpr PixelSize window{1280, 720};
        editor_.fit_to(window, 1);
        editor_.frame(window, monotonic_seconds());
    }

    void send(const WindowEvent& event) {
        editor_.handle(event);
        frame();
    }

    Workbench& bench() { return editor_.workspace()->bench(); }

private:
    NoDesktop desktop_;
    Editor editor_{desktop_, {}, 1};
};

template <typename Work>
double median_ms(int rounds, Work work) {
    std::vector<double> times;
    for (int round = 0; round < rounds; ++round) {
        const double start = monotonic_seconds();
        work(round);
        times.push_back((monotonic_seconds() - start) * 1000);
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

/// Prints what `measure` finds in a project that holds one file. Returns the program's exit status.
inline int print_figures(const char* path, const std::string& text, Json (*measure)(const std::string& folder)) {
    const Result<std::string> folder = make_temporary_folder();
    if (!folder || !write_file(join_path(*folder, "project.json"), R"({"format": 1})") ||
        !write_file(join_path(*folder, "main.scene.json"), R"({"type": "scene"})") ||
        !write_file(join_path(*folder, path), text)) {
        return 1;
    }
    fmt::print("{}\n", json_line(measure(*folder)));
    std::filesystem::remove_all(*folder);
    return 0;
}

} // namespace pinwheel
