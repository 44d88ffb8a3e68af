#pragma once

#include "editor/easel.h"
#include "editor/workbench.h"

namespace pinwheel {

/// The project's assets, by type and then by name.
class AssetsPanel {
public:
    void draw(Workbench& bench, Easel& easel);

private:
    /// The selected asset when it was last scrolled to.
    std::string revealed_;
};

} // namespace pinwheel
