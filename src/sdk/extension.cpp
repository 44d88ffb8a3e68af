#include "pinwheel/extension.h"

#include "logic/api/function.h"
#include "model/schema/type_table.h"
#include "sdk/installed.h"
#include "sdk/part.h"
#include "sim/fields.h"
#include "sim/particles/recipe.h"

#include <fmt/core.h>

#include <deque>

namespace pinwheel::sdk {
namespace {

using v1::detail::Member;
using v1::detail::Storage;

/// The engine's tables point into this, so nothing in it moves.
struct Installed {
    std::atomic<bool> is_sealed = false;
    std::vector<std::string> extensions;
    std::vector<InstalledType> types;
    std::deque<std::string> texts;
    std::deque<v1::Node> nodes;
    std::deque<AddedModifier> modifiers;

    std::string_view keep(std::string text) { return texts.emplace_back(std::move(text)); }
};

Installed& installed() {
    static Installed all;
    return all;
}

std::optional<Kind> kind_of(Storage storage) {
    switch (storage) {
    case Storage::real: return Kind::number;
    case Storage::boolean: return Kind::boolean;
    case Storage::color: return Kind::color;
    case Storage::text: return Kind::text;
    default: return std::nullopt;
    }
}

/// Collects what is wrong with an extension.
class Vetting {
public:
    std::vector<std::string> faults;

    void require(bool holds, std::string fault) {
        if (!holds) {
            faults.push_back(std::move(fault));
        }
    }

    /// `among` says which names it must differ from.
    void check_name(const std::string& name, const std::string& among) {
        const auto is_plain = [](char letter) {
            return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '_';
        };
        require(is_identifier(name) && std::ranges::all_of(name, is_plain),
                fmt::format("{} cannot be a name; expected small letters, digits and _", in_quotes(name)));
        require(names_.emplace(among, name).second, fmt::format("{} stands twice among {}", in_quotes(name), among));
    }

    void check_property(const std::string& type, const Member& member) {
        check_name(member.name, "the fields of " + type);
        const bool has_kind = member.items == 0 && kind_of(member.storage);
        const Kind kind = kind_of(member.storage).value_or(Kind::number);
        const std::string field = fmt::format("the field {} of {}", in_quotes(member.name), type);
        require(has_kind, field + " must be a double, bool, Color or TextId");
        require(member.least <= member.most, field + " has its range the wrong way round");
        const bool is_common = std::ranges::count(common_fields(), member.name,
                                                  [](const Field& each) { return each.property.name; }) > 0 ||
                               std::ranges::count(object_keys(), member.name) > 0 ||
                               find_property(common_properties(), member.name) != nullptr;
        require(!is_common, field + " has a name that every object uses");
        // Logic reaches a property by its name alone.
        bool agrees = kinds_.try_emplace(member.name, kind).first->second == kind;
        for (const Type& other : types()) {
            const Property* namesake = other.placeable ? find_property(other.properties, member.name) : nullptr;
            agrees = agrees && (namesake == nullptr || namesake->kind == kind);
        }
        require(!has_kind || is_common || agrees, field + " has the name of a property of another kind");
    }

    void check_ports(const std::string& owner, const v1::Properties& ports, const std::string& side) {
        require(ports.size() <= max_call_slots, fmt::format("{} may have {} {} at most", owner, max_call_slots, side));
        for (const auto& [name, value] : ports) {
            check_name(name, fmt::format("the {} of {}", side, owner));
            require(sdk::kind_of(value) && std::isfinite(value.number()),
                    fmt::format("{} of {} needs a default", in_quotes(name), owner));
        }
    }

private:
    std::set<std::pair<std::string, std::string>> names_;
    std::map<std::string, Kind> kinds_;
};

std::string title_for(std::string name) {
    std::ranges::replace(name, '_', ' ');
    name.front() = static_cast<char>(name.front() >= 'a' ? name.front() - 'a' + 'A' : name.front());
    return name;
}

std::vector<Property> ports_for(const v1::Properties& ports) {
    std::vector<Property> all;
    for (const auto& [name, value] : ports) {
        all.push_back({name, sdk::kind_of(value).value_or(Kind::number), to_json(value)});
        all.back().is_optional = !value.is<v1::Entity>();
    }
    return all;
}

Property property_for(const Member& member, const char* blank) {
    Property property{member.name, kind_of(member.storage).value_or(Kind::number), {}, installed().keep(member.help)};
    const auto preset = [&]<typename T>(T value) {
        std::memcpy(static_cast<void*>(&value), blank + member.offset, sizeof value);
        return value;
    };
    property.preset = property.kind == Kind::number    ? Json(std::clamp(preset(0.0), member.least, member.most))
                      : property.kind == Kind::boolean ? Json(preset(false))
                      : property.kind == Kind::color   ? Json(color_text(preset(Color())))
                                                       : Json("");
    property.offset = member.offset;
    return std::move(property).within(member.least, member.most);
}

void install_type(const Described& described, const std::string& title, const std::string& help) {
    std::vector<std::max_align_t> sample(described.type->size / sizeof(std::max_align_t) + 1);
    described.type->reset(sample.data());
    Type type{.id = {},
              .name = installed().keep(described.name),
              .title = installed().keep(title),
              .help = installed().keep(help),
              .placeable = true,
              .properties = with_common({}),
              .blank = {reinterpret_cast<const char*>(sample.data()), described.type->size}};
    for (const Member& member : described.members) {
        type.properties.push_back(property_for(member, type.blank.data()));
    }
    installed().types.push_back({add_type(std::move(type)), described});
}

void run_added_node(Call& call) {
    const auto& node = *static_cast<const v1::Node*>(call.closure);
    if (call.world.annex == nullptr) {
        call.error = "this can be called only while a game is played";
        return;
    }
    Part& part = static_cast<Part&>(*call.world.annex);
    std::array<v1::Value, max_call_slots> inputs;
    std::array<v1::Value, max_call_slots> outputs;
    for (std::size_t index = 0; index < node.inputs.size(); ++index) {
        inputs[index] =
            value_of(call.world, sdk::kind_of(node.inputs[index].value).value_or(Kind::number), call.in[index]);
    }
    std::ranges::transform(node.outputs, outputs.begin(), &v1::Property::value);
    call.error = part.run_node([&] {
        node.run(part.face, std::span(inputs).first(node.inputs.size()), std::span(outputs).first(node.outputs.size()));
    });
    for (std::size_t index = 0; index < node.outputs.size() && call.error.empty(); ++index) {
        const auto& [name, preset] = node.outputs[index];
        const Result<Slot> slot =
            slot_of(call.world, {name, sdk::kind_of(preset).value_or(Kind::number)}, outputs[index]);
        call.error = slot ? "" : "its output " + slot.problem().message;
        call.out[index] = slot ? *slot : 0;
    }
}

void install_node(const std::string& extension, const v1::Node& stated) {
    const v1::Node& node = installed().nodes.emplace_back(stated);
    Function function;
    function.name = installed().keep(extension + '-' + node.name);
    function.title = installed().keep(node.title.empty() ? title_for(node.name) : node.title);
    function.help = node.help;
    function.category = Category::added;
    function.has_entry = node.is_action;
    function.exits.assign(node.is_action ? 1 : 0, "then");
    function.inputs = ports_for(node.inputs);
    function.outputs = ports_for(node.outputs);
    function.native = run_added_node;
    function.closure = &node;
    function.reach = Reach::ordered;
    function.bindings = {{extension + '.' + node.name}};
    add_function(std::move(function));
}

void install_modifier(const std::string& extension, const v1::Modifier& modifier) {
    const auto apply = [code = modifier.apply](Swarm::Columns& all, std::size_t first, std::size_t end,
                                               std::span<const double> values) {
        const auto part = [&](std::vector<float>& column) {
            return column.empty() ? std::span<float>() : std::span(column).subspan(first, end - first);
        };
        code({part(all.x), part(all.y), part(all.z), part(all.velocity_x), part(all.velocity_y), part(all.velocity_z),
              part(all.life)},
             values);
    };
    add_step_type(TypeId::particles,
                  {installed().keep(extension + '-' + modifier.name), installed().keep(modifier.help),
                   ports_for(modifier.settings), &installed().modifiers.emplace_back(AddedModifier{apply})});
}

} // namespace

std::span<const InstalledType> seal_installed_types() {
    installed().is_sealed = true;
    return installed().types;
}

} // namespace pinwheel::sdk

namespace pinwheel::v1 {

std::vector<std::string> Extension::install() const {
    constexpr auto lua_names =
        std::to_array<std::string_view>({"game", "input", "profiler", "math", "string", "table", "utf8", "coroutine",
                                         "print", "require", "color", "asset", "vars", "self", "object"});
    sdk::Installed& installed = sdk::installed();
    sdk::Vetting vetting;
    vetting.check_name(name_, "the extensions");
    vetting.require(!installed.is_sealed, "a game has already started");
    vetting.require(std::ranges::count(lua_names, name_) + std::ranges::count(installed.extensions, name_) == 0,
                    fmt::format("the name {} is taken", in_quotes(name_)));
    vetting.require(types().size() + types_.size() <= max_types,
                    fmt::format("{} types may be added at most", max_types - built_in_types));
    std::set<std::uint32_t> structs = {detail::type_of<Position>()->index, detail::type_of<Velocity>()->index};
    for (const sdk::InstalledType& known : installed.types) {
        structs.insert(known.described.type->index);
    }
    for (const ObjectType& type : types_) {
        vetting.check_name(type.name, "the types");
        vetting.require(structs.insert(type.type->index).second,
                        sdk::name_in_code(*type.type) + " already stands for a type");
        for (const detail::Member& member : type.members) {
            vetting.check_property(type.name, member);
        }
    }
    for (const Node& node : nodes_) {
        vetting.check_name(node.name, "the nodes");
        vetting.check_ports(node.name, node.inputs, "inputs");
        vetting.check_ports(node.name, node.outputs, "outputs");
        vetting.require(static_cast<bool>(node.run), node.name + " has nothing to run");
    }
    for (const Modifier& modifier : modifiers_) {
        vetting.check_name(modifier.name, "the modifiers");
        vetting.check_ports(modifier.name, modifier.settings, "settings");
        vetting.require(static_cast<bool>(modifier.apply), modifier.name + " has nothing to apply");
        for (const auto& [name, value] : modifier.settings) {
            vetting.require(value.is<double>() && name != "id" && name != "type",
                            fmt::format("the setting {} of {} must be a number, and neither id nor type",
                                        in_quotes(name), modifier.name));
        }
    }
    if (!vetting.faults.empty()) {
        return vetting.faults;
    }
    installed.extensions.push_back(name_);
    for (const ObjectType& type : types_) {
        sdk::install_type({type.type, name_ + '-' + type.name, type.members}, sdk::title_for(type.name), type.help);
    }
    std::ranges::for_each(nodes_, [&](const Node& node) { sdk::install_node(name_, node); });
    std::ranges::for_each(modifiers_, [&](const Modifier& modifier) { sdk::install_modifier(name_, modifier); });
    return {};
}

} // namespace pinwheel::v1
