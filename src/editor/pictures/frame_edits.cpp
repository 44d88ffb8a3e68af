#include "editor/pictures/frame_edits.h"

#include "model/edit/object_edits.h"
#include "model/references.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

Json rect_json(const PixelRect& rect) {
    return Json::array({rect.x, rect.y, rect.width, rect.height});
}

const Json* find_frame(const Transaction& transaction, const std::string& texture, const std::string& id) {
    const Asset* asset = transaction.project().find(texture);
    return asset != nullptr ? asset->records(Section::frames).find(id) : nullptr;
}

} // namespace

std::size_t unused_number(const Records& records, std::size_t least) {
    while (records.find(std::to_string(least)) != nullptr) {
        ++least;
    }
    return least;
}

std::string add_frame(Transaction& transaction, const std::string& texture, const PixelRect& rect) {
    const Asset* asset = transaction.project().find(texture);
    if (asset == nullptr) {
        return {};
    }
    std::string id = std::to_string(unused_number(asset->records(Section::frames)));
    transaction.insert(texture, Section::frames, Json::object({{"id", id}, {"rect", rect_json(rect)}}));
    return id;
}

void set_frame_rect(Transaction& transaction, const std::string& texture, const std::string& id,
                    const PixelRect& rect) {
    if (find_frame(transaction, texture, id) != nullptr) {
        transaction.set({texture, Section::frames, id}, {"rect"}, rect_json(rect));
    }
}

void set_border(Transaction& transaction, const std::string& texture, const std::string& id, std::size_t side,
                int pixels) {
    const std::string& key = border_properties()[side].name;
    if (const Asset* asset = transaction.project().find(texture); asset != nullptr && id.empty()) {
        set_asset_value(transaction, *asset, key, pixels);
    } else if (find_frame(transaction, texture, id) == nullptr) {
        return;
    } else if (pixels == 0) {
        transaction.erase({texture, Section::frames, id}, {key});
    } else {
        transaction.set({texture, Section::frames, id}, {key}, pixels);
    }
}

void remove_frames(Transaction& transaction, const std::string& texture, std::span<const std::string> ids) {
    for (const std::string& id : ids) {
        if (find_frame(transaction, texture, id) != nullptr) {
            transaction.remove({texture, Section::frames, id});
        }
    }
}

Status rename_frame(Transaction& transaction, const std::string& texture, const std::string& id,
                    const std::string& name) {
    const Json* frame = find_frame(transaction, texture, id);
    if (frame == nullptr || name == id) {
        return {};
    }
    if (name.empty() || name.find('#') != std::string::npos) {
        return Problem{fmt::format("{} cannot name a frame; a name is not empty and holds no #", in_quotes(name)),
                       texture};
    }
    if (find_frame(transaction, texture, name) != nullptr) {
        return Problem{fmt::format("there is a frame called {} already", in_quotes(name)), texture};
    }
    Json renamed = *frame;
    renamed.set("id", name);
    transaction.insert(texture, Section::frames, std::move(renamed), id);
    transaction.remove({texture, Section::frames, id});
    redirect_references(transaction, [&, old = frame_reference(texture, id)](std::string_view reference) {
        return reference == old ? std::optional(frame_reference(texture, name)) : std::nullopt;
    });
    return {};
}

void slice_texture(Transaction& transaction, const std::string& texture, std::span<const PixelRect> rects,
                   bool keep_others) {
    const Asset* asset = transaction.project().find(texture);
    if (asset == nullptr) {
        return;
    }
    const Records& frames = asset->records(Section::frames);
    // For each rectangle, the id of the frame that has it.
    std::map<std::string, std::string> owners;
    for (const PixelRect& rect : rects) {
        owners[json_line(rect_json(rect))];
    }
    std::vector<std::string> others;
    for (const Json& frame : frames) {
        if (const auto owner = owners.find(json_line(frame["rect"])); owner != owners.end() && owner->second.empty()) {
            owner->second = id_of(frame);
        } else if (!keep_others) {
            others.emplace_back(id_of(frame));
        }
    }
    remove_frames(transaction, texture, others);

    std::vector<std::string> order;
    std::size_t number = 1;
    for (const PixelRect& rect : rects) {
        std::string& id = owners[json_line(rect_json(rect))];
        if (id.empty()) {
            number = unused_number(frames, std::max(number, order.size() + 1));
            id = std::to_string(number);
            transaction.insert(texture, Section::frames, Json::object({{"id", id}, {"rect", rect_json(rect)}}));
        }
        order.push_back(id);
    }
    // From the back, so that a frame which is in its place already is not moved. A damaged texture got no new ones.
    std::string next;
    for (auto id = order.rbegin(); id != order.rend() && frames.find(*id) != nullptr; next = *id++) {
        transaction.move({texture, Section::frames, *id}, next);
    }
}

} // namespace pinwheel
