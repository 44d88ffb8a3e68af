#pragma once

#include "editor/pictures/slicing.h"
#include "editor/session.h"

namespace pinwheel {

/// The form that Slice… opens beside the picture. It changes nothing until it is confirmed.
class SlicePanel {
public:
    /// `sheet` is the picture of the texture that `draw` will be given.
    explicit SlicePanel(const Image& sheet);

    /// Fills the current window. Returns false once it has been confirmed or cancelled.
    bool draw(Session& session, const Asset& texture, const Image& sheet);

    /// What confirming would cut.
    const Cut& cut() const { return cut_; }

private:
    void draw_grid_rows(const Project& project);
    void draw_detection_rows(const Project& project, const Image& sheet);

    struct Settings {
        bool detects = false;
        Grid grid{};
        Detection detection{};

        bool operator==(const Settings&) const = default;
    };

    Settings settings_;
    bool keeps_frames_ = false;

    Cut cut_;
    /// What `cut_` was worked out from.
    std::optional<Settings> cut_settings_;
    std::shared_ptr<const std::string> cut_media_;
};

} // namespace pinwheel
