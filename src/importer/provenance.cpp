#include "importer/provenance.h"

#include "base/base64.h"
#include "base/files.h"
#include "base/hash.h"
#include "importer/compression.h"
#include "model/files/document.h"
#include "model/files/provenance_key.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

Asset asset_from(const std::string& path, std::string_view document) {
    Asset asset = make_asset(path);
    if (!document.empty()) {
        read_document(asset, document);
    }
    asset.fields.erase("type");
    return asset.damage.empty() ? asset : make_asset(path);
}

} // namespace

std::optional<Provenance> Provenance::of(const Asset& asset) {
    const Json& record = asset.fields[provenance_key];
    const auto text = [&](std::string_view key) { return std::string(record[key].text()); };
    if (text("source").empty() || type_of_path(text("first_path")) != asset.type) {
        return std::nullopt;
    }
    return Provenance{text("source"), text("part"), text("first_path"), text("checksum"), text("original")};
}

void Provenance::write_into(Asset& asset) const {
    Json record = Json::object();
    for (const auto& [key, value] :
         {std::pair("source", &source), std::pair("part", &part), std::pair("first_path", &first_path),
          std::pair("checksum", &checksum), std::pair("original", &original)}) {
        if (!value->empty()) {
            record.set(key, *value);
        }
    }
    asset.fields.set(provenance_key, std::move(record));
}

void Provenance::keep_original(const Asset& asset) {
    const std::string document = write_document(asset);
    original = document.empty() ? "" : to_base64(to_zlib(document));
    checksum = checksum_of(asset);
}

Asset Provenance::unpack_original(const std::string& path) const {
    const std::string packed = from_base64(original).value_or("");
    return asset_from(path, from_zlib(packed, static_cast<std::size_t>(max_file_bytes)).value_or(""));
}

std::string checksum_of(const Asset& asset) {
    return asset.media ? fmt::format("{:016x}", hash_text(*asset.media)) : "";
}

Asset canonical(Asset asset) {
    asset.fields.erase(provenance_key);
    Asset again = asset_from(asset.path, write_document(asset));
    again.media = std::move(asset.media);
    return again;
}

} // namespace pinwheel
