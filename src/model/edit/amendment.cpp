#include "model/edit/amendment.h"

#include "base/base64.h"
#include "model/edit/asset_edits.h"
#include "model/files/document.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

/// The canonical text would put a holder's objects in hierarchy order, and `before` counts on the order that they have.
std::string exact_text(const Asset& asset) {
    const Records& objects = asset.records(Section::objects);
    if (objects.empty() || !asset.damage.empty()) {
        return write_document(asset);
    }
    Json document = asset.fields;
    document.set(section_name(Section::objects), Json::Array(objects.begin(), objects.end()));
    return json_document(document);
}

Json asset_entry(const Asset& asset) {
    Json entry = Json::object({{"path", asset.path}});
    if (valid_utf8(asset.source) != asset.source) {
        entry.set("bytes", to_base64(asset.source));
        return entry;
    }
    entry.set("text", exact_text(asset));
    if (asset.media) {
        entry.set("bytes", to_base64(*asset.media));
    }
    return entry;
}

Result<Operation> read_asset_entry(const std::string& path, const Json& entry) {
    Asset asset = make_asset(path);
    std::optional<std::string> bytes = from_base64(entry["bytes"].text());
    if (!bytes || (!entry["text"].is_text() && bytes->empty())) {
        return Problem{R"(expected "text", "bytes" in base 64, "gone", "object" or "remove" beside "path")"};
    }
    if (asset.type->is_media()) {
        asset.media = std::make_shared<const std::string>(std::move(*bytes));
    } else if (!bytes->empty()) {
        read_document(asset, *bytes);
    }
    if (!entry["text"].text().empty()) {
        read_document(asset, entry["text"].text());
    }
    return Operation(PutAsset{{path}, std::make_shared<const Asset>(std::move(asset))});
}

} // namespace

PutAsset put_whole(const Project& project, const std::string& path) {
    const Asset* asset = project.find(path);
    return {{path}, asset != nullptr ? std::make_shared<const Asset>(*asset) : nullptr};
}

Json to_json(const Operation& operation) {
    if (const auto* note = std::get_if<Note>(&operation)) {
        return Json::object({{"note", note->said}});
    }
    const auto* whole = std::get_if<PutAsset>(&operation);
    if (whole != nullptr && whole->asset) {
        return asset_entry(*whole->asset);
    }
    Json entry = Json::object({{"path", address_of(operation).asset}});
    if (whole != nullptr) {
        entry.set("gone", true);
    } else if (const auto& put = std::get<PutRecord>(operation); put.record) {
        entry.set("object", *put.record);
        entry.set("before", put.before);
    } else {
        entry.set("remove", put.at.id);
    }
    return entry;
}

Result<Operation> read_operation(const Json& entry) {
    if (entry["note"].is_object()) {
        return Operation(Note{{}, entry["note"], Json::object()});
    }
    const std::string path(entry["path"].text());
    if (!path_objection(path).empty() || type_of_path(path) == nullptr) {
        return Problem{fmt::format(R"(expected a "note", or the "path" of an asset, not {})", in_quotes(path))};
    }
    if (entry["gone"].boolean()) {
        return Operation(PutAsset{{path}, nullptr});
    }
    if (entry["remove"].is_text()) {
        return Operation(PutRecord{{path, Section::objects, std::string(entry["remove"].text())}, std::nullopt});
    }
    if (const Json* record = entry.find("object")) {
        const std::string id(id_of(*record));
        if (id.empty() || id.find('/') != std::string::npos) {
            return Problem{R"("object" needs an "id" that is a text with no slash)"};
        }
        return Operation(PutRecord{{path, Section::objects, id}, *record, std::string(entry["before"].text())});
    }
    return read_asset_entry(path, entry);
}

std::string operation_objection(const Project& project, const Operation& operation) {
    const Address& at = address_of(operation);
    if (const auto* whole = std::get_if<PutAsset>(&operation); whole && !whole->asset && at.asset == project_file) {
        return "a project cannot do without project.json";
    }
    const auto* put = std::get_if<PutRecord>(&operation);
    if (put == nullptr) {
        return {};
    }
    const Asset* holder = project.find(at.asset);
    if (holder == nullptr || !holder->type->holds(Section::objects)) {
        return fmt::format("there is no scene or container {}", in_quotes(at.asset));
    }
    const bool is_there = holder->records(Section::objects).find(at.id) != nullptr;
    return is_there == put->record.has_value()
               ? fmt::format("{} {} object {}", at.asset, is_there ? "already has an" : "has no", in_quotes(at.id))
               : "";
}

} // namespace pinwheel
