#include "sdk/definition.h"

#include "ecs/system_order.h"
#include "model/files/load.h"
#include "sdk/installed.h"

#include <cxxabi.h>
#include <fmt/core.h>

#include <atomic>
#include <cstdlib>
#include <set>

namespace pinwheel::sdk {
namespace {

template <typename Rows, typename Name>
Status check_names(const Rows& rows, Name name, std::string_view what) {
    std::set<std::string_view> seen;
    for (const std::string_view each : names_of(rows, name)) {
        if (each.empty() || !seen.insert(each).second) {
            return Problem{each.empty() ? fmt::format("each {} needs a name", what)
                                        : fmt::format("there is more than one {} {}", what, in_quotes(each))};
        }
    }
    return {};
}

Status check_all_names(const Definition& game) {
    std::vector<Status> checks = {check_names(game.scenes, &v1::Scene::name, "scene"),
                                  check_names(game.systems, &v1::System::name, "system"),
                                  check_names(game.bindings, &Definition::Binding::action, "action"),
                                  check_names(game.pools, &Definition::Pool::name, "pool"),
                                  check_names(game.described, &Described::name, "type")};
    for (const Described& type : game.described) {
        checks.push_back(check_names(type.members, &v1::detail::Member::name, type.name + " field"));
        const auto is_same = [&](const Described& other) { return other.type->index == type.type->index; };
        if (std::ranges::count_if(game.described, is_same) > 1) {
            checks.emplace_back(Problem{name_in_code(*type.type) + " is described twice"});
        }
    }
    const auto failed = std::ranges::find_if(checks, std::logical_not());
    return failed != checks.end() ? *failed : Status();
}

Status sort_systems(std::vector<v1::System>& systems) {
    std::vector<ecs::SystemPlace> places;
    for (const v1::System& system : systems) {
        places.push_back({system.name, system.priority, system.before, system.after});
        for (const v1::System& other : systems) {
            if (other.stage != system.stage &&
                std::ranges::count(system.before, other.name) + std::ranges::count(system.after, other.name) > 0) {
                return Problem{
                    fmt::format("system '{}' names '{}', which is of another stage", system.name, other.name)};
            }
        }
    }
    const Result<std::vector<std::uint32_t>> order = ecs::order_systems(places);
    if (!order) {
        return order.problem();
    }
    std::vector<v1::System> unsorted = std::exchange(systems, {});
    for (const std::uint32_t index : *order) {
        systems.push_back(std::move(unsorted[index]));
    }
    return {};
}

Asset scene_with_camera(const v1::Scene& scene, const v1::Settings& settings) {
    Asset asset = make_asset(scene_path(scene.name));
    if (const std::optional<v1::Color> color = scene.background) {
        asset.fields.set("background", color_text({color->r, color->g, color->b, color->a}));
    }
    asset.records(Section::objects)
        .insert(Json::object({{"id", "camera"},
                              {"type", "camera"},
                              {"props", Json::object({{"width", settings.width}, {"height", settings.height}})}}));
    return asset;
}

Result<Opened> make_project(const Definition& game) {
    const std::string& folder = game.settings.folder;
    if (!folder.empty() && !is_folder(folder)) {
        return Problem{"there is no such folder", folder};
    }
    Opened opened{ProjectFolder(folder.empty() ? "." : folder), {}};
    if (!folder.empty()) {
        Result<Project> assets = load_assets(opened.folder, opened.warnings);
        if (!assets) {
            return assets.problem();
        }
        opened.project = std::move(*assets);
    }
    Asset settings = make_asset(std::string(project_file));
    settings.fields = Json::object(
        {{"format", format_version}, {"name", game.settings.title}, {"start", scene_path(game.scenes.front().name)}});
    Json actions = Json::object();
    for (const auto& [action, spellings, is_vector] : game.bindings) {
        const std::vector<std::string_view> words = words_of(spellings);
        actions.set(action, Json::object({{"bindings", Json::Array(words.begin(), words.end())},
                                          {"kind", is_vector ? "vector" : "digital"}}));
    }
    settings.fields.set("actions", std::move(actions));
    opened.project.put(std::move(settings));
    Problems problems;
    read_controls(opened.project, &problems);
    if (has_errors(problems)) {
        return Problem{problems.front().message};
    }
    for (const v1::Scene& scene : game.scenes) {
        if (type_of_path(scene_path(scene.name)) == nullptr || !is_inner_path(scene_path(scene.name))) {
            return Problem{in_quotes(scene.name) + " cannot be the name of a scene"};
        }
        if (opened.project.find(scene_path(scene.name)) == nullptr) {
            opened.project.put(scene_with_camera(scene, game.settings));
        }
    }
    return opened;
}

Status check_scenes(const Definition& game, const Project& project) {
    std::vector<std::string_view> wanted = names_of(game.scenes, &v1::Scene::name);
    std::ranges::copy(names_of(game.systems, &v1::System::scene), std::back_inserter(wanted));
    for (const std::string_view name : wanted) {
        if (!name.empty() && project.find(scene_path(name), TypeId::scene) == nullptr) {
            return Problem{"there is no scene " + in_quotes(name)};
        }
    }
    return {};
}

} // namespace

std::string name_in_code(const DataType& type) {
    const std::unique_ptr<char, void (*)(void*)> name(abi::__cxa_demangle(type.name, nullptr, nullptr, nullptr),
                                                      std::free);
    const std::string_view whole = name ? name.get() : type.name;
    const std::size_t colon = whole.substr(0, whole.find('<')).rfind(':');
    return std::string(whole.substr(colon == std::string_view::npos ? 0 : colon + 1));
}

bool Definition::has_project() const {
    return !settings.folder.empty() && file_info(join_path(settings.folder, project_file)).kind != FileKind::missing;
}

Result<Opened> Definition::prepare() {
    for (const InstalledType& installed : seal_installed_types()) {
        described.push_back(installed.described);
    }
    if (!has_project() && scenes.empty()) {
        scenes.push_back({"main"});
    }
    if (has_project() && !bindings.empty()) {
        return Problem{fmt::format("the action {} belongs in the project", in_quotes(bindings.front().action)),
                       join_path(settings.folder, project_file)};
    }
    Status sound = check_all_names(*this);
    sound = sound ? sort_systems(systems) : sound;
    Result<Opened> opened = !sound ? sound.problem() : has_project() ? open_path(settings.folder) : make_project(*this);
    sound = opened ? check_scenes(*this, opened->project) : Status();
    return sound ? std::move(opened) : sound.problem();
}

} // namespace pinwheel::sdk

namespace pinwheel::v1 {

std::uint32_t detail::next_type_index() {
    static std::atomic<std::uint32_t> next = 3;
    return next++;
}

Game::Game(Settings settings) : definition_(std::make_unique<sdk::Definition>(sdk::Definition{std::move(settings)})) {}
Game::Game(Game&&) noexcept = default;
Game& Game::operator=(Game&&) noexcept = default;
Game::~Game() = default;

void Game::add_scene(Scene scene) {
    definition_->scenes.push_back(std::move(scene));
}

void Game::add_system(System system) {
    definition_->systems.push_back(std::move(system));
}

void Game::add_action(std::string name, std::string bindings, bool is_vector) {
    definition_->bindings.push_back({std::move(name), std::move(bindings), is_vector});
}

void Game::add_pool(std::string name, Prefab prefab, std::size_t capacity) {
    definition_->pools.push_back({std::move(name), std::move(prefab), capacity});
}

void Game::listen(const detail::Type* type, Cause cause, sdk::Definition::Handler handler) {
    auto& handlers = definition_->handlers;
    handlers.resize(std::max<std::size_t>(handlers.size(), type->index + 1));
    handlers[type->index][static_cast<std::size_t>(cause)].push_back(std::move(handler));
}

void Game::describe_type(const detail::Type* type, std::string name, std::vector<detail::Member> members) {
    definition_->described.push_back({type, std::move(name), std::move(members)});
}

} // namespace pinwheel::v1
