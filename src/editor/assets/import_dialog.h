#pragma once

#include "editor/assets/asset_dialogs.h"
#include "editor/easel.h"

namespace pinwheel {

/// Asks for a picture: a file, or one of those on the server.
class ImportDialog {
public:
    /// The inside of a dialog. Returns whether it is finished.
    bool draw(Workbench& bench, Easel& easel, DialogText& text);

private:
    /// Returns whether one was chosen.
    bool draw_stored_pictures(Session& session, Storage& storage, Easel& easel);
    bool draw_stored_picture(Session& session, Storage& storage, Easel& easel, const StoredPicture& picture);

    /// The server's pictures that have been in view.
    Project shelf_;
};

} // namespace pinwheel
