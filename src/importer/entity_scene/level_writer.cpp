#include "importer/entity_scene/level_writer.h"

#include "base/files.h"
#include "base/text.h"
#include "importer/read_parcel.h"
#include "model/files/file_stem.h"
#include "model/references.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

Result<std::string> take_file(Parcel& parcel, const std::string& file, TypeId type) {
    const Problem misfit{fmt::format("{} is no {}", in_quotes(file_name(file)), type_info(type).name)};
    // Any other file might name this one in its turn.
    if (const Type* named = type_of_path(file_name(file)); named == nullptr || named->id != type) {
        return misfit;
    }
    const Result<std::string> bytes = parcel.read(file);
    if (!bytes || (bytes->starts_with('{') && type != TypeId::model)) {
        return bytes ? misfit : bytes.problem();
    }
    const Result<Parcel> inner = read_parcel(file);
    if (!inner) {
        return inner.problem();
    }
    std::ranges::for_each(inner->warnings(), [&](const Problem& warning) { parcel.warn(warning); });
    const Project own = inner->as_project();
    if (!own.find(inner->main)->is(type)) {
        return misfit;
    }
    // What a model names has arrived before it.
    Moves moves;
    for (const Arrival& arrival : inner->arrivals()) {
        Asset* asset = parcel.find(arrival.source, arrival.part);
        if (asset == nullptr) {
            Arrival& added = parcel.add(arrival.asset.stem(), arrival.asset.ending(), arrival.source, arrival.part);
            added.is_shared = arrival.is_shared;
            asset = &added.asset;
            asset->fields = arrival.asset.fields;
            asset->sections = arrival.asset.sections;
            asset->media = arrival.asset.media;
            redirect_references(own, *asset, following(moves));
        }
        moves[arrival.asset.path] = asset->path;
    }
    return moves.at(inner->main);
}

} // namespace

Piece& Piece::set(std::string_view property, Json value) {
    if (value != find_property(type_->properties, property)->default_in(true)) {
        (record_.find("props") != nullptr ? *record_.find("props") : record_.set("props", Json::object()))
            .set(property, std::move(value));
    }
    return *this;
}

Piece& Piece::set(std::string_view property, Json value, const Element& from, std::string_view key) {
    if (Property wanted = *find_property(type_->properties, property); !wanted.accepts(value)) {
        wanted.name = key;
        (from.has(key) ? from[key] : from).fail(wanted.objection(value));
        return *this;
    }
    return set(property, std::move(value));
}

Piece& Piece::color(std::string_view property, const Element& from, std::string_view key) {
    const std::optional<Color> stated = color_in(from, key);
    return stated ? set(property, color_text(*stated)) : *this;
}

Piece& Piece::place(std::string_view key, Json value) {
    record_.set(key, std::move(value));
    return *this;
}

Piece& LevelWriter::add(TypeId type, const std::string& name, const std::string& parent) {
    const std::string stem =
        (parent.empty() ? "" : parent + '-') + (file_stem(name).empty() ? "thing" : file_stem(name));
    std::string id = stem;
    for (int uses = ++uses_[stem]; uses > 1; uses = ++uses_[id]) {
        id = fmt::format("{}-{}", id, uses);
    }
    return pieces_.emplace_back(
        type, Json::object({{"id", id}, {"name", name}, {"parent", parent}, {"type", type_info(type).name}}));
}

std::string LevelWriter::numbered(const std::string& stem) {
    return fmt::format("{} {}", stem, ++stems_[stem]);
}

bool LevelWriter::has(std::string_view name) const {
    return std::ranges::any_of(pieces_, [&](const Piece& piece) { return piece.record()["name"].text() == name; });
}

void LevelWriter::write_into(Asset& scene) const {
    for (const Piece& piece : pieces_) {
        scene.records(Section::objects).insert(piece.record());
    }
}

std::optional<Color> color_in(const Element& from, std::string_view key) {
    if (!from.has(key)) {
        return std::nullopt;
    }
    const std::span<const Json> parts = from.json()[key].items();
    const auto is_byte = [](const Json& part) {
        return part.is_number() && part.number() >= 0 && part.number() <= 255;
    };
    if (parts.size() < 3 || parts.size() > 4 || !std::ranges::all_of(parts, is_byte)) {
        from[key].fail(fmt::format("{} is {}; expected [r, g, b] or [r, g, b, a], each from 0 to 255", in_quotes(key),
                                   shortened(json_line(from.json()[key]))));
        return std::nullopt;
    }
    const auto byte = [&](std::size_t index) {
        return static_cast<std::uint8_t>(index < parts.size() ? std::round(parts[index].number()) : 255);
    };
    return Color{byte(0), byte(1), byte(2), byte(3)};
}

std::string bring_file(const Element& from, std::string_view key, TypeId type) {
    const std::optional<std::string> file =
        from.named_file(key, type == TypeId::texture ? "picture" : type_info(type).name, Element::IfStale::say_nothing);
    const Result<std::string> path = file ? take_file(from.parcel(), *file, type) : std::string();
    if (!path) {
        from[key].fail(path.problem().message);
    }
    return path ? *path : "";
}

std::string bring_sound(const Element& from) {
    std::string written = from.text("sound");
    std::ranges::replace(written, '\\', '/');
    if (written.empty()) {
        return {};
    }
    Result<std::string> path = Problem{fmt::format("the sound {} is missing", in_quotes(written))};
    for (const std::string_view place : {std::string_view(written), file_name(written)}) {
        if (const std::string file = join_path(folder_of(from.file()), place);
            !path && file_info(file).kind == FileKind::file) {
            path = take_file(from.parcel(), file, TypeId::sound);
        }
    }
    if (!path) {
        from["sound"].warn(path.problem().message + ", so this is silent");
    }
    return path ? *path : "";
}

} // namespace pinwheel
