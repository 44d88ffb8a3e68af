#include "pack/game_pack.h"

#include "base/hash.h"
#include "model/files/document.h"
#include "model/files/provenance_key.h"
#include "model/files/unpack.h"
#include "model/references.h"
#include "model/script/tokens.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace pinwheel {
namespace {

using Texts = std::set<std::string>;

/// Leaves out what only joins records together.
void gather_texts(const Json& value, Texts& texts) {
    constexpr std::array<std::string_view, 6> joints = {"id", "type", "kind", "parent", "from", "next"};
    texts.emplace(value.text());
    for (const Json& item : value.items()) {
        gather_texts(item, texts);
    }
    for (const auto& [key, member] : value.members()) {
        if (std::ranges::count(joints, key) == 0) {
            gather_texts(member, texts);
        }
    }
}

Texts texts_for_logic(const Project& project, const std::set<const Asset*>& unused) {
    Texts texts;
    for (const auto& [path, asset] : project.assets) {
        if (unused.contains(&asset)) {
            continue;
        }
        for (const Token& token : code_tokens_of(asset.source)) {
            std::string text = text_value(token).value_or("");
            texts.insert(text);
            // What stands around the blanks of a `string.format`.
            if (const std::size_t blank = text.find('%'); blank != std::string::npos) {
                texts.insert({text.substr(0, blank), text.substr(std::min(text.rfind('.'), text.size()))});
            }
            // As `require` would read it.
            std::ranges::replace(text, '.', '/');
            texts.insert(text);
            texts.insert(text + std::string(script_ending));
        }
        for (const Section section : {Section::variables, Section::nodes, Section::objects}) {
            for (const Json& record : asset.records(section)) {
                gather_texts(record, texts);
            }
        }
    }
    texts.erase(std::string(script_ending));
    return texts;
}

/// Where an asset came from is of no use to a game, and names the maker's folders.
std::string document_for_game(const Asset& asset) {
    if (asset.fields.find(provenance_key) == nullptr) {
        return write_document(asset);
    }
    Asset bare = asset;
    bare.fields.erase(provenance_key);
    return write_document(bare);
}

bool could_be_spelled(const std::string& path, const Texts& texts) {
    for (std::size_t cut = 1; cut <= path.size(); ++cut) {
        if (texts.contains(path.substr(0, cut)) || texts.contains(path.substr(path.size() - cut))) {
            return true;
        }
    }
    return false;
}

} // namespace

std::vector<const Asset*> spare_assets(const Project& project) {
    std::vector<const Asset*> unused = unused_assets(project);
    const Texts texts = unused.empty() ? Texts() : texts_for_logic(project, {unused.begin(), unused.end()});
    // One that is reached that way may lead to any of the others.
    if (std::ranges::any_of(unused, [&](const Asset* asset) { return could_be_spelled(asset->path, texts); })) {
        unused.clear();
    }
    return unused;
}

Archive game_files(const Project& project) {
    Archive files;
    for (const auto& [path, asset] : project.assets) {
        if (std::string text = document_for_game(asset); !text.empty() || !asset.media) {
            files[asset.document_path()] = std::move(text);
        }
        if (asset.media) {
            files[path] = *asset.media;
        }
    }
    for (const Asset* spare : spare_assets(project)) {
        files.erase(spare->path);
        files.erase(spare->document_path());
    }
    return files;
}

Result<Project> unpack_game(const Archive& files) {
    Project project = unpack_project({files.begin(), files.end()});
    if (project.find(project_file) == nullptr || project.start_scene() == nullptr) {
        return Problem{"the archive holds no game"};
    }
    return project;
}

std::string saved_game_name(const Project& project) {
    const std::string_view title = project.settings().value("name").text();
    std::string stem = lower_case(title.substr(0, 40));
    std::ranges::replace_if(
        stem, [](char byte) { return (byte < 'a' || byte > 'z') && (byte < '0' || byte > '9'); }, '-');
    return fmt::format("games/{}-{:08x}.json", stem, hash_text(title) >> 32);
}

} // namespace pinwheel
