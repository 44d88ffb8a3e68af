#pragma once

#include "editor/desktop.h"
#include "editor/effects/particle_preview.h"
#include "editor/effects/sound_preview.h"
#include "render/world_painter.h"

namespace pinwheel {

/// Where panels paint worlds and pictures, to show them among ImGui's widgets. Areas are in the window's pixels.
struct Easel {
    explicit Easel(Desktop& host) : desktop(host), painter(host.textures()) {}

    /// Puts what `list` holds into `area` of the current window. Pictures shown in one frame need different names.
    void show(std::string_view name, const Rect& area, float rounding = 0);
    /// A texture, a frame or an animation's first picture, as large as fits into `area`. False, with nothing drawn,
    /// if `reference` leads to no picture that can be decoded.
    bool show_picture(const Project& project, std::string_view reference, const Rect& area);

    Desktop& desktop;
    WorldPainter painter;
    DrawList list;
    SoundPreview sound;
    ParticlePreview particles;
};

/// At least one pixel each way.
PixelSize pixel_size_of(const Rect& area);

} // namespace pinwheel
