#include "export/web_players.h"

#include "model/project.h"
#include "model/script/tokens.h"

#include <algorithm>

namespace pinwheel {
namespace {

bool is_of_type(const std::string& path, TypeId wanted) {
    const Type* type = type_of_path(path);
    return type != nullptr && type->id == wanted;
}

bool is_3d_scene(const Archive::value_type& file) {
    return is_of_type(file.first, TypeId::scene) && file.second.find(R"("space": "3d")") != std::string::npos;
}

bool could_make_a_body(const Archive::value_type& file) {
    const auto& [path, text] = file;
    if (is_of_type(path, TypeId::script)) {
        return std::ranges::any_of(code_tokens_of(text),
                                   [](const Token& token) { return text_value(token) == "body"; });
    }
    // The files are canonical, so there is one way to spell it.
    return is_of_type(path, TypeId::body) || text.find(R"("type": "body")") != std::string::npos;
}

} // namespace

std::string_view web_player_for(const Archive& game) {
    if (std::ranges::any_of(game, is_3d_scene)) {
        return "full";
    }
    if (std::ranges::any_of(game, could_make_a_body)) {
        return "bodies";
    }
    const auto is_script = [](const Archive::value_type& file) { return is_of_type(file.first, TypeId::script); };
    return std::ranges::any_of(game, is_script) ? "scripts" : "plain";
}

Archive with_one_player(Archive all, std::string_view name) {
    Archive files;
    for (auto& [path, bytes] : all) {
        const std::size_t slash = path.find('/');
        if (slash == std::string::npos) {
            files[path] = std::move(bytes);
        } else if (path.substr(0, slash) == name) {
            files[path.substr(slash + 1)] = std::move(bytes);
        }
    }
    return files;
}

} // namespace pinwheel
