#pragma once

#include "platform/event.h"

#include <memory>

namespace pinwheel {

struct Easel;
struct Workbench;

/// What the desktop's editor offers to AI agents while a project is open. A browser's has none.
class Assistant {
public:
    virtual ~Assistant() = default;

    /// Between frames, and also while there are none. Returns whether its panel would look different now.
    virtual bool keep_in_step(double now) = 0;
    /// Whether the event was meant for it alone.
    virtual bool takes(const WindowEvent& event) = 0;
    /// Fills the current window.
    virtual void draw() = 0;
    /// Ends what is under way, before the project is left.
    virtual void finish() = 0;
};

/// The first two outlive what it makes.
using MakeAssistant = std::unique_ptr<Assistant> (*)(Workbench& bench, Easel& easel,
                                                     const std::string& settings_folder);

} // namespace pinwheel
