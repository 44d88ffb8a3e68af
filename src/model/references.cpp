#include "model/references.h"

#include "model/files/provenance_key.h"
#include "model/font_pages.h"
#include "model/model_files.h"
#include "model/outline.h"
#include "model/script/script.h"

#include <algorithm>
#include <set>

namespace pinwheel {
namespace {

/// Is given the way to a text or a list that may hold references, and that value.
using ValueVisit = std::function<void(const Address&, const KeyPath&, const Json&)>;

template <typename Value, typename Visit>
void each_path_text(Value& value, const Visit& visit) {
    if (value.is_text() && type_of_path(split_reference(value.text()).path) != nullptr) {
        visit(value);
    }
    for (auto& item : value.items()) {
        each_path_text(item, visit);
    }
    for (auto& member : value.members()) {
        each_path_text(member.value, visit);
    }
}

class ValueWalk {
public:
    ValueWalk(const Project& project, const Asset& asset, const ValueVisit& visit)
        : project_(project), asset_(asset), visit_(visit) {}

    void run() {
        if (asset_.is(TypeId::script)) {
            return;
        }
        walk(asset_.fields, std::nullopt, asset_.fields);
        for (const Section section : asset_.type->sections) {
            for (const Json& record : asset_.records(section)) {
                walk(record, section, record);
            }
        }
    }

private:
    void walk(const Json& value, std::optional<Section> section, const Json& record) {
        for (const auto& [key, member] : value.members()) {
            if (&value == &asset_.fields && key == provenance_key) {
                continue;
            }
            keys_.push_back(key);
            bool holds_any = false;
            if (member.is_object()) {
                walk(member, section, record);
            } else {
                each_path_text(member, [&](const Json&) { holds_any = true; });
            }
            if (holds_any && !are_words(section, record)) {
                visit_({asset_.path, section, section ? std::string(id_of(record)) : ""}, keys_, member);
            }
            keys_.pop_back();
        }
    }

    bool are_words(std::optional<Section> section, const Json& record) const {
        const bool in_edit = section == Section::objects && keys_.size() > 2 && keys_[0] == "edits";
        const std::span<const std::string> keys = std::span(keys_).subspan(in_edit ? 2 : 0);
        if (keys.size() == 1) {
            constexpr std::array words = {"id", "name", "parent", "tags", "description", "text"};
            return std::ranges::count(words, keys[0]) > 0;
        }
        if (keys.size() != 2 || keys[0] != "props" || keys[1] != "text") {
            return false;
        }
        const std::string id = std::string(id_of(record)) + (in_edit ? '/' + keys_[1] : "");
        const std::optional<Placed> object = section ? find_placed(project_, asset_, id) : std::nullopt;
        return object ? object->type->id == TypeId::text : asset_.is(TypeId::text);
    }

    const Project& project_;
    const Asset& asset_;
    const ValueVisit& visit_;
    KeyPath keys_;
};

std::vector<SetValue> redirected_values(const Project& project, const Asset& asset, const Redirection& redirection) {
    std::vector<SetValue> changes;
    const ValueVisit redirect = [&](const Address& at, const KeyPath& keys, const Json& stated) {
        Json value = stated;
        each_path_text(value, [&](Json& text) {
            if (std::optional<std::string> target = redirection(text.text())) {
                const int line = text.line();
                text = std::move(*target);
                text.set_line(line);
            }
        });
        if (value != stated) {
            changes.push_back({at, keys, std::move(value)});
        }
    };
    ValueWalk(project, asset, redirect).run();
    // A project that does not say where it starts still names a scene.
    if (asset.is(TypeId::project) && asset.fields.find("start") == nullptr) {
        redirect({asset.path}, {"start"}, asset.value("start"));
    }
    if (asset.is(TypeId::font) && asset.value("pages").items().empty()) {
        redirect({asset.path}, {"props", "pages"}, font_pages(asset));
    }
    if (asset.is(TypeId::model) && asset.value("files").items().empty()) {
        redirect({asset.path}, {"props", "files"}, model_files(asset));
    }
    return changes;
}

} // namespace

void each_reference(const Project& project, const Asset& asset, const std::function<void(std::string_view)>& visit) {
    for (const ScriptReference& reference : references_in(asset)) {
        visit(reference.path);
    }
    redirected_values(project, asset, [&](std::string_view reference) {
        visit(reference);
        return std::nullopt;
    });
}

std::vector<Use> uses_of(const Project& project, std::string_view path) {
    std::vector<Use> uses;
    for (const auto& [own_path, asset] : project.assets) {
        std::size_t count = 0;
        each_reference(project, asset,
                       [&](std::string_view reference) { count += split_reference(reference).path == path ? 1 : 0; });
        if (count > 0 && own_path != path) {
            uses.push_back({&asset, count});
        }
    }
    return uses;
}

std::vector<const Asset*> unused_assets(const Project& project) {
    std::set<const Asset*> reached;
    std::vector<const Asset*> open;
    const auto reach = [&](const Asset* asset) {
        if (asset != nullptr && reached.insert(asset).second) {
            open.push_back(asset);
        }
    };
    for (const auto& [path, asset] : project.assets) {
        reach(asset.is(TypeId::project) || asset.is(TypeId::scene) ? &asset : nullptr);
    }
    while (!open.empty()) {
        const Asset& user = *open.back();
        open.pop_back();
        each_reference(project, user,
                       [&](std::string_view reference) { reach(project.find(split_reference(reference).path)); });
        // What a broken file uses cannot be read, only guessed.
        for (auto other = project.assets.begin(); user.damaged_text && other != project.assets.end(); ++other) {
            reach(user.damaged_text->find(other->first) != std::string::npos ? &other->second : nullptr);
        }
    }
    std::vector<const Asset*> unused;
    for (const auto& [path, asset] : project.assets) {
        if (!reached.contains(&asset)) {
            unused.push_back(&asset);
        }
    }
    return unused;
}

Redirection following(const Moves& moves) {
    return [&moves](std::string_view reference) -> std::optional<std::string> {
        const std::string_view path = split_reference(reference).path;
        const auto move = moves.find(path);
        if (move == moves.end()) {
            return std::nullopt;
        }
        return move->second + std::string(reference.substr(path.size()));
    };
}

void redirect_references(Transaction& transaction, const Redirection& redirection) {
    // All are found before any is made, while every object's base is still where its record says.
    std::vector<SetValue> changes;
    std::vector<Asset> scripts;
    for (const auto& [path, asset] : transaction.project().assets) {
        if (std::string source = redirected_source(asset, redirection); source != asset.source) {
            read_script(scripts.emplace_back(asset), std::move(source));
        }
        std::ranges::move(redirected_values(transaction.project(), asset, redirection), std::back_inserter(changes));
    }
    for (auto& [at, keys, value] : changes) {
        transaction.set(std::move(at), std::move(keys), std::move(*value));
    }
    for (Asset& script : scripts) {
        transaction.put_asset(std::move(script));
    }
}

void redirect_references(const Project& project, Asset& asset, const Redirection& redirection) {
    if (asset.is(TypeId::script)) {
        read_script(asset, redirected_source(asset, redirection));
    }
    for (auto& [at, keys, value] : redirected_values(project, asset, redirection)) {
        Json* owner = at.section ? asset.records(*at.section).find(at.id) : &asset.fields;
        for (const std::string& key : std::span(keys).first(keys.size() - 1)) {
            owner = owner->find(key) != nullptr ? owner->find(key) : &owner->set(key, Json::object());
        }
        owner->set(keys.back(), std::move(*value));
    }
}

} // namespace pinwheel
