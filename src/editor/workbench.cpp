#include "editor/workbench.h"

namespace pinwheel {

SaveState Workbench::save_state() const {
    const SaveState stored = desktop.storage() != nullptr ? desktop.storage()->state() : SaveState();
    return {stored.is_pending || session.has_unsaved_changes(),
            stored.failure ? stored.failure : session.save_failure()};
}

std::string Workbench::save_place() const {
    return desktop.storage() != nullptr ? desktop.storage()->place() : "in " + session.folder();
}

} // namespace pinwheel
