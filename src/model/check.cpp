#include "model/check.h"

#include "model/actions.h"
#include "model/check_ready_made.h"
#include "model/check_values.h"
#include "model/files/provenance_key.h"
#include "model/joints.h"
#include "model/outline.h"
#include "model/pictures.h"
#include "model/stack.h"
#include "model/tiles/tile_grid.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

using Names = std::vector<std::string_view>;

class AssetCheck {
public:
    AssetCheck(const Project& project, const Asset& asset)
        : project_(project), asset_(asset), file_(asset.document_path()), problems_(asset.damage) {}

    Problems run(const Json& record) && {
        check_records(outline_of(project_, asset_, record), nullptr);
        return std::move(problems_);
    }

    Problems run(std::set<std::string>* faulty) && {
        // A file that could not be parsed has no lines, and nothing more to say.
        if (asset_.damage.empty() || asset_.fields.line() > 0) {
            check_fields();
        }
        check_objects(faulty);
        check_variables(project_, asset_, problems_);
        check_pictures(project_, asset_, problems_);
        check_steps(project_, asset_, problems_);
        if (asset_.is(TypeId::tilemap) || asset_.is(TypeId::tileset)) {
            (asset_.is(TypeId::tilemap) ? check_tile_map : check_tile_set)(project_, asset_, problems_);
        }
        return std::move(problems_);
    }

private:
    void complain(const Json& where, std::string message, Severity severity = Severity::error) {
        if (!message.empty()) {
            problems_.push_back({std::move(message), file_, where.line(), {}, severity});
        }
    }

    void check_values(const Json& owner, std::span<const Property> properties) {
        for (const Property& property : properties) {
            if (const Json* value = owner.find(property.name)) {
                complain(*value, value_objection(project_, property, *value));
            }
        }
    }

    bool expect_object(const Json& owner, std::string_view key) {
        const Json* value = owner.find(key);
        return value != nullptr && expect_object_at(*value, key);
    }

    bool expect_object_at(const Json& value, std::string_view key) {
        if (!value.is_object()) {
            complain(value, fmt::format("{} is {}; expected an object in braces", in_quotes(key), describe(value)));
        }
        return value.is_object();
    }

    void check_props(const Json& owner, std::span<const Property> properties) {
        if (expect_object(owner, "props")) {
            check_values(owner["props"], properties);
            const auto is_known = [&](const Json::Member& member) {
                return find_property(properties, member.key) != nullptr;
            };
            if (!std::ranges::all_of(owner["props"].members(), is_known)) {
                warn_of_unknown_keys(owner["props"], names_of(properties, &Property::name), "property", file_,
                                     problems_);
            }
        }
    }

    void check_fields() {
        const Json& fields = asset_.fields;
        Names known = names_of(asset_.type->settings, &Property::name);
        known.emplace_back("$schema");
        if (asset_.is(TypeId::project) || fields["format"] == Json(format_version)) {
            known.emplace_back("format");
        }
        check_values(fields, asset_.type->settings);
        if (asset_.is(TypeId::project)) {
            known.insert(known.end(), {"actions", "contexts"});
            if (fields["format"] != Json(format_version)) {
                complain(fields.find("format") != nullptr ? fields["format"] : fields,
                         fmt::format("expected \"format\": {}", format_version));
            }
            if (fields["start"].text().empty() && project_.start_scene() == nullptr) {
                complain(fields, "\"start\" must name the scene that the game starts in");
            }
            read_controls(project_, &problems_);
        } else {
            known.insert(known.end(), {"type", "props", provenance_key});
            if (const Json* type = fields.find("type"); type != nullptr && type->text() != asset_.type->name) {
                complain(*type, fmt::format(R"("type" is {}; the file's name calls for "{}")", describe(*type),
                                            asset_.type->name));
            }
            check_props(fields, asset_.type->properties);
        }
        for (const Section section : asset_.type->sections) {
            known.push_back(section_name(section));
        }
        warn_of_unknown_keys(fields, known, "key", file_, problems_);
    }

    void check_objects(std::set<std::string>* faulty) {
        const Outline outline = outline_of(project_, asset_);
        // A script that spells the type is taken to spawn one.
        const auto gives_camera = [](const Placed& object) {
            const auto spells = [&](const char* word) { return object.asset->source.find(word) != std::string::npos; };
            return object.type->id == TypeId::camera || (object.asset != nullptr && object.asset->is(TypeId::script) &&
                                                         (spells(R"("camera")") || spells("'camera'")));
        };
        if (asset_.is(TypeId::scene) && asset_.damage.empty() && std::ranges::none_of(outline.objects, gives_camera)) {
            complain(asset_.fields, "the scene has no camera, so it is seen at 640 × 360 around the origin",
                     Severity::warning);
        }
        check_records(outline, faulty);
        check_joints(asset_, outline, problems_, faulty);
    }

    void check_records(const Outline& outline, std::set<std::string>* faulty) {
        check_ready_made(project_, asset_, outline, problems_, faulty);
        append(problems_, outline.problems);
        for (const Placed& object : outline.objects) {
            const std::size_t before = problems_.size();
            if (!object.is_content()) {
                check_object(object);
                check_edits(object, {&object + 1, outline.objects.data() + object.end});
            }
            if (faulty != nullptr && problems_.size() > before) {
                faulty->insert(object.id);
            }
        }
    }

    void check_object(const Placed& object) {
        const Json& record = *object.record;
        warn_of_unknown_keys(record, object_keys(), "key", file_, problems_);
        check_base(object);
        check_values(record, placement_properties());
        if (const Json* parent = record.find("parent"); parent != nullptr && !parent->is_text()) {
            complain(*parent, fmt::format("\"parent\" is {}; expected an object's id", describe(*parent)));
        }
        const Json* tags = record.find("tags");
        if (tags != nullptr && (!tags->is_array() || !std::ranges::all_of(tags->items(), &Json::is_text))) {
            complain(*tags, fmt::format("\"tags\" is {}; expected a list of texts", describe(*tags)));
        }
        check_accents(record["name"].is_text() ? record["name"] : record["id"]);
        std::ranges::for_each(record["tags"].items(), [&](const Json& tag) { check_accents(tag); });
        if (has_sound_base(object)) {
            check_props(record, object.properties);
        }
    }

    /// Logic that looks for it by what a keyboard types would find nothing, and have no error to show.
    void check_accents(const Json& name) {
        if (has_loose_accent(name.text())) {
            complain(name,
                     fmt::format("{} has its accents stored as separate characters, so it differs from the same word "
                                 "as typed; type it again",
                                 in_quotes(name.text())),
                     Severity::warning);
        }
    }

    /// Without one there is no telling what properties the object has, and the base has its own error.
    static bool has_sound_base(const Placed& object) {
        return !object.placeholder && (object.asset == nullptr || object.asset->damage.empty());
    }

    void check_base(const Placed& object) {
        const Json& record = *object.record;
        const Json* type = record.find("type");
        if (const Json* path = record.find("asset")) {
            complain(*path, path->is_text() ? reference_objection(project_, path->text(), any_placeable)
                                            : fmt::format("\"asset\" is {}; expected a path", describe(*path)));
            if (type != nullptr && !object.placeholder && type->text() != object.type->name) {
                complain(*type, fmt::format("\"type\" is {}, but the asset is a {}; leave \"type\" out",
                                            describe(*type), object.type->name));
            }
        } else if (type == nullptr) {
            complain(record, fmt::format(R"(the object {} needs a "type" or an "asset")", in_quotes(object.id)));
        } else if (object.placeholder) {
            Names placeable;
            for (const Type& candidate : types()) {
                if (candidate.placeable) {
                    placeable.push_back(candidate.name);
                }
            }
            complain(*type, fmt::format("{} is no type of object{}", shortened(json_line(*type)),
                                        hint(type->text(), placeable)));
        }
    }

    void check_edits(const Placed& instance, std::span<const Placed> below) {
        if (!expect_object(*instance.record, "edits") || !has_sound_base(instance)) {
            return;
        }
        const Json& edits = (*instance.record)["edits"];
        std::map<std::string_view, const Placed*> content;
        for (const Placed& object : below) {
            if (object.id.starts_with(instance.id + '/')) {
                content.emplace(std::string_view(object.id).substr(instance.id.size() + 1), &object);
            }
        }
        const Names ids = names_of(content, &decltype(content)::value_type::first);
        for (const auto& [key, edit] : edits.members()) {
            const auto target = content.find(key);
            if (target == content.end()) {
                complain(edit,
                         fmt::format("this edit has no effect: {} holds no object {}{}", in_quotes(instance.id),
                                     in_quotes(key), hint(key, ids)),
                         Severity::warning);
            } else if (expect_object_at(edit, key)) {
                warn_of_unknown_keys(edit, {"name", "pos", "rot", "rot_x", "rot_y", "scale", "editor_offset", "props"},
                                     "key", file_, problems_);
                check_values(edit, placement_properties());
                if (has_sound_base(*target->second)) {
                    check_props(edit, target->second->properties);
                }
            }
        }
    }

    const Project& project_;
    const Asset& asset_;
    std::string file_;
    Problems problems_;
};

} // namespace

Problems check_asset(const Project& project, const Asset& asset, std::set<std::string>* faulty) {
    return AssetCheck(project, asset).run(faulty);
}

Problems check_record(const Project& project, const Asset& holder, const Json& record) {
    return AssetCheck(project, holder).run(record);
}

Problems check_project(const Project& project) {
    Problems problems;
    for (const auto& [path, asset] : project.assets) {
        append(problems, check_asset(project, asset));
    }
    tidy(problems);
    return problems;
}

void warn_of_unknown_keys(const Json& object, const std::vector<std::string_view>& known, std::string_view what,
                          const std::string& file, Problems& problems) {
    for (const auto& [key, value] : object.members()) {
        if (std::ranges::find(known, key) == known.end()) {
            problems.push_back(
                {fmt::format("the {} {} is unknown here, and has no effect{}", what, in_quotes(key), hint(key, known)),
                 file,
                 value.line(),
                 {},
                 Severity::warning});
        }
    }
}

} // namespace pinwheel
