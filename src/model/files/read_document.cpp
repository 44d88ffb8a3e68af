#include "model/files/document.h"
#include "model/script/script.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

void note_damage(Asset& asset, const Json& where, std::string message) {
    asset.damage.push_back({std::move(message), asset.document_path(), where.line()});
}

/// Why `record` cannot join `records`; empty if it can.
std::string record_objection(const Json& record, const Records& records, Section section) {
    if (!record.is_object()) {
        return fmt::format("\"{}\" holds {}; expected objects in braces", section_name(section), describe(record));
    }
    const std::string_view id = id_of(record);
    if (id.empty()) {
        return fmt::format(R"(each entry of "{}" needs an "id" that is a text)", section_name(section));
    }
    // These characters join ids into longer names: `instance/inner`, `node.port`, `sheet.png#frame`.
    const char joint = section == Section::nodes ? '.' : section == Section::frames ? '#' : '/';
    if (id.find(joint) != std::string_view::npos) {
        return fmt::format("the id {} may not hold \"{}\"", in_quotes(id), joint);
    }
    if (const Json* first = records.find(id)) {
        return fmt::format("the id {} is already used on line {}", in_quotes(id), first->line());
    }
    return {};
}

/// `"scale": 2` is short for the same on every axis, and `"rot": [x, y, z]` for three values. A record need not state
/// what is 0, but an edit in 3D must, to undo what its template says.
void respell_placement(Json& record, bool keeps_zeros) {
    if (Json* scale = record.find("scale"); scale != nullptr && scale->is_number()) {
        *scale = Json::array({*scale, *scale, *scale});
    }
    if (record["rot"].items().size() != 3 || !kind_info(Kind::vector).accepts(record["rot"])) {
        return;
    }
    const Json turn = record["rot"];
    for (std::size_t axis = 0; const char* key : {"rot_x", "rot_y", "rot"}) {
        if (const Json& degrees = turn.item(axis++); keeps_zeros || axis == 3 || degrees.number() != 0) {
            record.set(key, degrees);
        }
    }
}

void respell_object(Json& record, bool is_3d) {
    respell_placement(record, false);
    Json* edits = record.find("edits");
    for (Json::Member& edit : edits != nullptr ? edits->members() : std::span<Json::Member>()) {
        respell_placement(edit.value, is_3d);
    }
}

void read_section(Asset& asset, Section section) {
    Json* list = asset.fields.find(section_name(section));
    if (list == nullptr) {
        return;
    }
    if (!list->is_array()) {
        note_damage(asset, *list, fmt::format("\"{}\" is {}; expected a list", section_name(section), describe(*list)));
    }
    for (Json& record : list->items()) {
        if (section == Section::objects) {
            respell_object(record, asset.is_3d());
        }
        if (std::string objection = record_objection(record, asset.records(section), section); !objection.empty()) {
            note_damage(asset, record, std::move(objection));
        } else {
            asset.records(section).insert(std::move(record));
        }
    }
    asset.fields.erase(section_name(section));
}

/// A file keeps node positions apart, so that the graph reads like a program. In memory each is its node's `pos`.
void read_layout(Asset& asset) {
    Json* layout = asset.fields.find("layout");
    if (layout == nullptr) {
        return;
    }
    if (!layout->is_object()) {
        note_damage(asset, *layout, fmt::format("\"layout\" is {}; expected positions by node id", describe(*layout)));
    }
    for (Json::Member& entry : layout->members()) {
        if (Json* node = asset.records(Section::nodes).find(entry.key)) {
            node->set("pos", std::move(entry.value));
        }
    }
    asset.fields.erase("layout");
}

} // namespace

Status check_format(const Json& document, std::string_view file) {
    const Json& format = document["format"];
    if (format.number() > format_version) {
        return Problem{fmt::format("the {} has format {}, and this Pinwheel reads up to {}; update Pinwheel",
                                   file == project_file ? "project" : "file", json_line(format), format_version),
                       std::string(file), format.line()};
    }
    return {};
}

void read_document(Asset& asset, std::string_view text) {
    if (asset.is(TypeId::script)) {
        read_script(asset, std::string(text));
        return;
    }
    Result<Json> parsed = parse_json(text, asset.document_path());
    if (!parsed) {
        asset.damage.push_back(parsed.problem());
    } else if (!parsed->is_object()) {
        note_damage(asset, *parsed, fmt::format("the file holds {}; expected an object in braces", describe(*parsed)));
    } else if (const Status known = check_format(*parsed, asset.document_path()); !known) {
        asset.damage.push_back(known.problem());
        asset.fields.set("format", (*parsed)["format"]);
    } else {
        asset.fields = std::move(*parsed);
        for (const Section section : asset.type->sections) {
            read_section(asset, section);
        }
        if (asset.type->holds(Section::nodes)) {
            read_layout(asset);
        }
    }
    if (!asset.damage.empty()) {
        asset.damaged_text = text;
    }
}

} // namespace pinwheel
