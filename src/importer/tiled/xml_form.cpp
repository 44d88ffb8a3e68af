#include "importer/tiled/xml_form.h"

#include "base/text.h"

#include <fmt/core.h>
#include <pugixml.hpp>

#include <algorithm>
#include <array>

namespace pinwheel {
namespace {

/// Which list of its parent an element joins.
struct Listing {
    std::string_view parent;
    std::string_view child;
    std::string_view list;
    /// For a layer.
    std::string_view type{};
};

constexpr std::array<Listing, 13> listings = {{
    {"map", "tileset", "tilesets"},
    {"map", "layer", "layers", "tilelayer"},
    {"map", "objectgroup", "layers", "objectgroup"},
    {"map", "imagelayer", "layers", "imagelayer"},
    {"map", "group", "layers", "group"},
    {"group", "layer", "layers", "tilelayer"},
    {"group", "objectgroup", "layers", "objectgroup"},
    {"group", "imagelayer", "layers", "imagelayer"},
    {"group", "group", "layers", "group"},
    {"objectgroup", "object", "objects"},
    {"tileset", "tile", "tiles"},
    {"wangset", "wangcolor", "colors"},
    {"wangset", "wangtile", "wangtiles"},
}};

void add_to_list(Json& owner, std::string_view key, Json item) {
    Json* list = owner.find(key);
    if (list == nullptr) {
        list = &owner.set(key, Json::array());
        list->set_line(item.line());
    }
    list->push(std::move(item));
}

std::string without_spaces(std::string text) {
    std::erase_if(text, [](char byte) { return static_cast<unsigned char>(byte) <= ' '; });
    return text;
}

class Converter {
public:
    explicit Converter(std::string_view text) {
        for (std::size_t at = 0; at < text.size(); ++at) {
            if (text[at] == '\n' || (text[at] == '\r' && text.substr(at + 1, 1) != "\n")) {
                line_ends_.push_back(static_cast<std::ptrdiff_t>(at));
            }
        }
    }

    int line_at(std::ptrdiff_t offset) const {
        return 1 + static_cast<int>(std::ranges::lower_bound(line_ends_, offset) - line_ends_.begin());
    }

    /// The line at which elements are nested too deeply; 0 if there is none.
    int too_deep_at() const { return too_deep_at_; }

    Json convert(pugi::xml_node node, int depth) {
        Json element = attributes_of(node);
        if (depth > max_json_depth) {
            too_deep_at_ = element.line();
            return element;
        }
        const std::string_view name = node.name();
        if (name == "text" || (name == "property" && !node.attribute("value") && !node.child("properties"))) {
            element.set(name == "text" ? "text" : "value", at(node, valid_utf8(node.text().get())));
        }
        for (const pugi::xml_node child : node.children()) {
            if (child.type() == pugi::node_element) {
                add_child(element, name, child, depth + 1);
            }
        }
        return element;
    }

private:
    Json at(pugi::xml_node node, Json value) const {
        value.set_line(line_at(node.offset_debug()));
        return value;
    }

    Json attributes_of(pugi::xml_node node) const {
        Json::Object members;
        for (const pugi::xml_attribute attribute : node.attributes()) {
            members.push_back({valid_utf8(attribute.name()), at(node, valid_utf8(attribute.value()))});
        }
        return at(node, std::move(members));
    }

    void add_child(Json& parent, std::string_view parent_name, pugi::xml_node child, int depth) {
        const std::string_view name = child.name();
        const auto listing = std::ranges::find_if(
            listings, [&](const Listing& entry) { return entry.parent == parent_name && entry.child == name; });
        if (listing != listings.end()) {
            Json item = convert(child, depth);
            if (!listing->type.empty()) {
                item.set("type", listing->type);
            }
            add_to_list(parent, listing->list, std::move(item));
        } else if (name == "properties" || name == "animation" || name == "wangsets") {
            for (const pugi::xml_node item : child.children()) {
                add_to_list(parent, name, convert(item, depth));
            }
        } else if (name == "image") {
            add_image(parent, child);
        } else if (name == "data") {
            add_data(parent, child);
        } else if (name == "polygon" || name == "polyline") {
            parent.set(name, points_of(child));
        } else if (name == "ellipse" || name == "point" || name == "capsule") {
            parent.set(name, at(child, true));
        } else {
            parent.set(valid_utf8(name), convert(child, depth));
        }
    }

    void add_image(Json& owner, pugi::xml_node image) const {
        const Json attributes = attributes_of(image);
        owner.set("image", attributes["source"]);
        owner.set("transparentcolor", attributes["trans"]);
        if (const pugi::xml_node data = image.child("data")) {
            owner.set("imagedata", at(data, without_spaces(data.text().get())));
        }
    }

    void add_data(Json& layer, pugi::xml_node data) const {
        const Json attributes = attributes_of(data);
        for (const auto& [key, value] : attributes.members()) {
            layer.set(key, value);
        }
        for (const pugi::xml_node node : data.children("chunk")) {
            Json chunk = attributes_of(node);
            chunk.set("data", cells_of(node));
            add_to_list(layer, "chunks", std::move(chunk));
        }
        if (!data.child("chunk")) {
            layer.set("data", cells_of(data));
        }
    }

    Json cells_of(pugi::xml_node data) const {
        std::string text = data.text().get();
        for (const pugi::xml_node tile : data.children("tile")) {
            text.append(tile.attribute("gid").as_string("0")).push_back(',');
        }
        return at(data, std::move(text));
    }

    Json points_of(pugi::xml_node shape) const {
        Json points = at(shape, Json::array());
        const std::string text = valid_utf8(shape.attribute("points").value());
        for (const std::string_view pair : words_of(text)) {
            const std::size_t comma = std::min(pair.find(','), pair.size());
            points.push(at(shape, Json::object({{"x", at(shape, pair.substr(0, comma))},
                                                {"y", at(shape, pair.substr(std::min(comma + 1, pair.size())))}})));
        }
        return points;
    }

    std::vector<std::ptrdiff_t> line_ends_;
    int too_deep_at_ = 0;
};

} // namespace

bool looks_like_xml(std::string_view text) {
    // Spaces, and what a byte order mark or UTF-16 puts in front.
    const std::size_t first = text.find_first_not_of(std::string_view(" \t\r\n\xef\xbb\xbf\xfe\xff\0", 10));
    return first != std::string_view::npos && text[first] == '<';
}

Result<Json> read_tiled_xml(std::string_view text, const std::string& file) {
    Converter converter(text);
    pugi::xml_document document;
    if (const pugi::xml_parse_result parsed = document.load_buffer(text.data(), text.size()); !parsed) {
        return Problem{"the XML is damaged or cut short: " + lower_case(parsed.description()), file,
                       converter.line_at(parsed.offset)};
    }
    Json root = converter.convert(document.document_element(), 0);
    if (converter.too_deep_at() > 0) {
        return Problem{fmt::format("elements may be nested {} deep at most", max_json_depth), file,
                       converter.too_deep_at()};
    }
    root.set("type", valid_utf8(document.document_element().name()));
    return root;
}

} // namespace pinwheel
