#include "server/texture_shelf.h"

#include "base/text.h"
#include "media/image_file.h"
#include "model/files/folder.h"
#include "server/stored_file.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

constexpr std::string_view folder_name = ".textures";

std::string path_of(std::string_view file) {
    return join_path(folder_name, file);
}

Json entry_for(std::string_view file, PixelSize size, std::size_t bytes) {
    return Json::object({{"file", file}, {"width", size.width}, {"height", size.height}, {"bytes", bytes}});
}

} // namespace

Result<std::string> TextureShelf::read(std::string_view file) const {
    // A `ProjectFolder` follows no link.
    if (!is_plain_name(file) || ProjectFolder(root_).info(path_of(file)).kind != FileKind::file) {
        return Problem{"there is no picture " + in_quotes(file)};
    }
    return ProjectFolder(root_).read(path_of(file));
}

Reply TextureShelf::list() const {
    const ProjectFolder folder(root_);
    Problems ignored;
    Json entries = Json::array();
    for (const std::string& path : folder.list(folder_name, false, ignored)) {
        const Result<std::string> bytes = read(file_name(path));
        if (const Result<PixelSize> size = bytes ? read_image_size(*bytes) : bytes.problem()) {
            Json entry = entry_for(file_name(path), *size, bytes->size());
            entry.set("updatedAt", time_text(folder.info(path).modified));
            entries.push(std::move(entry));
        }
    }
    return json_reply(entries);
}

Reply TextureShelf::add(std::string_view bytes) {
    if (bytes.size() > max_texture_bytes) {
        return refusal(HttpStatus::too_large, fmt::format("a picture may take {} MB at most", max_texture_bytes >> 20));
    }
    const Result<Image> image = decode_image(bytes);
    if (!image) {
        return refusal(HttpStatus::bad_request, image.problem().message);
    }
    const std::string file = fmt::format("{}.{}", content_hash(bytes), image_file_ending(bytes));
    const Result<std::string> known = read(file);
    if (known && *known != bytes) {
        return refusal(HttpStatus::conflict, "another picture already has the name " + file);
    }
    if (!known) {
        const Result<std::string> folder = own_folder(root_, folder_name);
        const std::string draft = folder ? join_path(*folder, ".draft") : "";
        // What lies there may be a link.
        Status done = folder ? remove_file(draft) : folder.problem();
        done = done ? write_file(draft, bytes) : done;
        done = done ? move_file(draft, join_path(*folder, file)) : done;
        if (!done) {
            return failure(done.problem());
        }
    }
    return json_reply(entry_for(file, image->size(), bytes.size()), HttpStatus::created);
}

Reply TextureShelf::get(std::string_view file) const {
    Result<std::string> bytes = read(file);
    if (!bytes) {
        return refusal(HttpStatus::not_found, bytes.problem().message);
    }
    Reply reply = file_reply(std::move(*bytes));
    reply.is_lasting = true;
    return reply;
}

Reply TextureShelf::remove(std::string_view file) {
    if (const Result<std::string> bytes = read(file); !bytes) {
        return refusal(HttpStatus::not_found, bytes.problem().message);
    }
    const Status removed = remove_file(join_path(root_, path_of(file)));
    return removed ? Reply() : failure(removed.problem());
}

} // namespace pinwheel
