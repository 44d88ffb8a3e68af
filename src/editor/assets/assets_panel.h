#pragma once

#include "editor/easel.h"
#include "editor/workbench.h"

namespace pinwheel {

/// The project's assets in their folders. In the `WidgetRecord` each row goes by its path.
class AssetsPanel {
public:
    void draw(Workbench& bench, Easel& easel);

private:
    void follow_keys(Workbench& bench, std::span<const AssetTree::Row> rows);

    std::string search_;
    /// The selected asset when it was last unfolded and scrolled to.
    std::string revealed_;
    /// The folder that the arrow keys have come to, until an asset is selected.
    std::string folder_;
};

} // namespace pinwheel
