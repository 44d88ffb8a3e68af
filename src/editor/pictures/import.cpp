#include "editor/pictures/import.h"

#include "editor/actions/asset_actions.h"
#include "media/image_file.h"

#include <fmt/core.h>

namespace pinwheel {

Status import_picture(Session& session, const std::string& file) {
    if (!session.can_edit()) {
        return Problem{"stop the game to import pictures", file};
    }
    Result<std::string> bytes = read_file(file);
    if (!bytes) {
        return bytes.problem();
    }
    if (const Result<Image> image = decode_image(*bytes); !image) {
        return Problem{image.problem().message, file};
    }
    const std::string name(file_name(file).substr(0, file_name(file).rfind('.')));
    const auto media = std::make_shared<const std::string>(std::move(*bytes));
    session.edit("Import picture", [&session, name, media](Transaction& transaction) {
        for (const auto& [path, asset] : transaction.project().assets) {
            if (asset.media && *asset.media == *media) {
                session.select({Selection::Of::asset, path});
                session.console().notify(fmt::format("The project already has this picture, as {}.", path));
                return Status();
            }
        }
        Asset picture =
            make_asset(unused_path_for(transaction.project(), name, TypeId::texture, image_file_ending(*media)));
        picture.media = media;
        transaction.put_asset(picture);
        session.select({Selection::Of::asset, picture.path});
        session.console().notify(fmt::format("Imported {}. Drag it from Assets into the scene.", picture.path));
        return Status();
    });
    return {};
}

void import_pictures(Session& session, std::span<const std::string> files) {
    for (const std::string& file : files) {
        if (const Status imported = import_picture(session, file); !imported) {
            session.console().report(
                {fmt::format("{} was not imported: {}", file_name(file), imported.problem().message)});
        }
    }
}

} // namespace pinwheel
