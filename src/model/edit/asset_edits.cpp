#include "model/edit/asset_edits.h"

#include "base/files.h"
#include "base/text.h"
#include "model/files/provenance_key.h"
#include "model/font_pages.h"
#include "model/model_files.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace pinwheel {
namespace {

constexpr std::ptrdiff_t max_folders_deep = 16;

std::vector<std::string> placed_with_descendants(const Asset& holder, std::string_view path) {
    std::multimap<std::string_view, std::string_view> children;
    std::vector<std::string> ids;
    for (const Json& record : holder.records(Section::objects)) {
        if (record["asset"].text() == path) {
            ids.emplace_back(id_of(record));
        } else if (!record["parent"].text().empty()) {
            children.emplace(record["parent"].text(), id_of(record));
        }
    }
    for (std::size_t next = 0; next < ids.size(); ++next) {
        const auto [first, last] = children.equal_range(ids[next]);
        std::for_each(first, last, [&](const auto& child) { ids.emplace_back(child.second); });
    }
    return ids;
}

} // namespace

std::string path_objection(std::string_view path) {
    if (!is_inner_path(path) || path.starts_with('.') || path.find("/.") != std::string_view::npos) {
        return fmt::format("{} is not a path inside the project, such as \"art/hero.png\"", in_quotes(path));
    }
    if (std::ranges::count(path, '/') > max_folders_deep) {
        return fmt::format("folders may be nested {} deep at most", max_folders_deep);
    }
    for (std::size_t slash = path.find('/'); slash != std::string_view::npos; slash = path.find('/', slash + 1)) {
        if (type_of_path(asset_path_of(path.substr(0, slash))) != nullptr) {
            return fmt::format("{} is a name for a file; give the folder another", in_quotes(path.substr(0, slash)));
        }
    }
    return {};
}

std::optional<Problem> moves_objection(const Project& project, const Moves& moves) {
    // Some systems take two paths that differ in letter case for one.
    std::set<std::string> taken;
    for (const auto& [path, asset] : project.assets) {
        if (!moves.contains(path)) {
            taken.insert(lower_case(path));
        }
        for (const auto& [from, to] : asset.damage.empty() ? Moves() : moves) {
            if (from == path || asset.damaged_text.value_or("").find(from) != std::string::npos) {
                return Problem{fmt::format("{} cannot be moved until this file is mended", from), path};
            }
        }
    }
    for (const auto& [from, to] : moves) {
        const Asset* asset = project.find(from);
        if (asset == nullptr || asset->is(TypeId::project) || type_of_path(to) != asset->type) {
            return Problem{fmt::format("{} cannot become {}", from, in_quotes(to))};
        }
        if (std::string objection = path_objection(to); !objection.empty()) {
            return Problem{std::move(objection)};
        }
        if (!taken.insert(lower_case(to)).second) {
            return Problem{fmt::format("there already is an asset {}", to)};
        }
    }
    return std::nullopt;
}

Status move_assets(Transaction& transaction, const Moves& moves) {
    if (std::optional<Problem> objection = moves_objection(transaction.project(), moves)) {
        return *objection;
    }
    redirect_references(transaction, following(moves));
    std::vector<Asset> moved;
    for (const auto& [from, to] : moves) {
        moved.push_back(*transaction.project().find(from));
        const Json pages = font_pages(moved.back());
        const Json files = model_files(moved.back());
        moved.back().path = to;
        // A font or a model names its files from where it lies.
        if (model_files(moved.back()) != files) {
            moved.back().fields.set("props", Json::object({{"files", files}}));
        }
        if (font_pages(moved.back()) != pages) {
            moved.back().fields.set("props", Json::object({{"pages", pages}}));
        }
        transaction.remove_asset(from);
    }
    for (Asset& asset : moved) {
        transaction.put_asset(std::move(asset));
    }
    return {};
}

std::string duplicate_asset(Transaction& transaction, const Asset& asset) {
    Asset copy = asset;
    copy.fields.erase(provenance_key);
    copy.path = transaction.project().unused_path(asset.stem(), asset.ending());
    transaction.put_asset(copy);
    return copy.path;
}

std::size_t count_placed(const Project& project, std::string_view path) {
    std::size_t count = 0;
    for (const auto& [own_path, holder] : project.assets) {
        const Records& objects = holder.records(Section::objects);
        count += std::count_if(objects.begin(), objects.end(),
                               [&](const Json& record) { return record["asset"].text() == path; });
    }
    return count;
}

void delete_asset(Transaction& transaction, const std::string& path) {
    for (const auto& [own_path, holder] : transaction.project().assets) {
        for (std::string& id :
             holder.damage.empty() ? placed_with_descendants(holder, path) : std::vector<std::string>()) {
            transaction.remove({own_path, Section::objects, std::move(id)});
        }
    }
    transaction.remove_asset(path);
}

} // namespace pinwheel
