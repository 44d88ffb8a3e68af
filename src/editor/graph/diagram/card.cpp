#include "editor/graph/diagram/card.h"

#include "model/project.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

using namespace card_metrics;

constexpr double least_width = 104;
constexpr double least_value_width = 30;
constexpr double widest_text = 220;
constexpr double body_padding = 4;
constexpr double label_gap = 8;
constexpr double side_gap = 14;
/// Keeps a file's wildest coordinates within what the canvas can draw.
constexpr double farthest = 1e6;

/// A slightly generous estimate for Inter. Measuring would make a layout depend on the display it was made on.
double text_width(std::string_view text) {
    double ems = 0;
    for (const char byte : text) {
        const auto among = [&](std::string_view group) { return group.find(byte) != std::string_view::npos; };
        if (among(" iljI.,:;!|'")) {
            ems += 0.29;
        } else if (among("tfr()/")) {
            ems += 0.4;
        } else if (among("mwMW%@")) {
            ems += 0.9;
        } else if ((byte & 0xc0) != 0x80) {
            ems += byte >= 'a' && byte <= 'z' ? 0.6 : 0.68;
        }
    }
    constexpr double em = text_size / 1.21;
    return std::min(std::ceil(ems * em), widest_text);
}

std::string value_text(const Property& property, const Json& value) {
    switch (property.kind) {
    case Kind::object: return property.name == "object" ? "Owner" : "None";
    case Kind::structure: return "None";
    case Kind::list: return counted(value.items().size(), "item");
    case Kind::boolean: return value.boolean() ? "Yes" : "No";
    case Kind::asset: {
        const std::string_view file = value.text().substr(value.text().rfind('/') + 1);
        const std::string_view frame = split_reference(value.text()).frame;
        return file.empty()
                   ? "None"
                   : std::string(file.substr(0, file.find('.'))).append(frame.empty() ? "" : " / ").append(frame);
    }
    default: break;
    }
    std::string text = value.is_text() ? std::string(value.text()) : json_line(value);
    std::ranges::replace(text, '\n', ' ');
    return text;
}

/// The space at which to end the first line, near `wanted` characters; `npos` if there is none. A formula reads best
/// broken between its arguments or conditions, and next best before a sign.
std::size_t line_break(std::string_view text, std::size_t wanted) {
    std::size_t best = std::string_view::npos;
    double least = 0;
    for (std::size_t at = text.find(' ', 1); at != std::string_view::npos; at = text.find(' ', at + 1)) {
        const std::string_view rest = text.substr(at + 1);
        const bool between = text[at - 1] == ',' || rest.starts_with("and ") || rest.starts_with("or ");
        const double bonus = between ? 8 : rest.find_first_of("+-*/") == 0 ? 4 : 0;
        const double cost = std::abs(static_cast<double>(at) - static_cast<double>(wanted)) - bonus;
        if (best == std::string_view::npos || cost <= least) {
            best = at;
            least = cost;
        }
    }
    return best;
}

/// As few lines as will do, of about equal length.
std::vector<std::string> wrapped(std::string_view text) {
    constexpr std::size_t line_length = 28;
    constexpr std::size_t max_lines = 4;
    std::vector<std::string> lines;
    while (text.size() > line_length && lines.size() + 1 < max_lines) {
        const std::size_t space = line_break(text, text.size() / (text.size() / line_length + 1));
        if (space == std::string_view::npos) {
            break;
        }
        lines.emplace_back(text.substr(0, space));
        text.remove_prefix(space + 1);
    }
    lines.emplace_back(text);
    return lines;
}

/// Such a name adds nothing when it is the only one of its sort on the card.
bool goes_without_saying(std::string_view name) {
    return name == "value" || name == "result" || name == "formula";
}

/// The setting that a node is titled by, if it has a value.
std::string_view titling_setting(const Json& record) {
    const std::string_view type = record["type"].text();
    const std::string_view setting = type == "run_behavior"                    ? "behavior"
                                     : type == "state" || type == "transition" ? "name"
                                                                               : "";
    return record[setting].text().empty() ? "" : setting;
}

/// Fills two columns: settings and inputs on the left, exits and outputs on the right. The entry and a lone exit go
/// in the header, so that a plain flow is a straight line.
class CardBuilder {
public:
    CardBuilder(const GraphNode& node, std::span<const Port> linked)
        : node_(node), linked_(linked), card_{std::string(node.id()), node.function, node_title(*node.record)} {}

    Card build() && {
        if (node_.is("comment")) {
            shape_comment();
        } else {
            add_settings();
            add_entries();
            add_inputs();
            add_exits();
            add_outputs();
            add_strays();
            arrange();
        }
        if ((*node_.record)["collapsed"].boolean() && !card_.is_comment) {
            collapse();
        }
        place();
        return std::move(card_);
    }

private:
    static double middle_of_row(int row) { return header_height + body_padding + (row + 0.5) * row_height; }

    double next_row(bool right) { return middle_of_row(right ? right_rows_++ : left_rows_++); }

    Pin& add_pin(PortRole role, const std::string& name, bool in_header = false) {
        Pin pin{.port = {card_.id, role, name}, .label = in_header ? "" : name};
        if (const auto label = node_.signature.labels.find(name);
            label != node_.signature.labels.end() && is_flow(role)) {
            pin.label = label->second;
        }
        pin.offset.y = in_header ? header_height / 2 : next_row(is_outgoing(role));
        pin.linked = std::ranges::find(linked_, pin.port) != linked_.end();
        return card_.pins.emplace_back(std::move(pin));
    }

    Pin& add_pin(PortRole role, const Property& property) {
        Pin& pin = add_pin(role, property.name);
        pin.kind = property.kind;
        pin.help = property.help;
        const auto is_generic = [&](std::string_view name) {
            return std::ranges::count(node_.signature.generic, name) > 0;
        };
        // A new link to an input replaces the one that it has.
        pin.adapts = is_generic(property.name) && std::ranges::none_of(linked_, [&](const Port& other) {
                         return is_generic(other.name) && !(role == PortRole::input && other == pin.port);
                     });
        return pin;
    }

    /// `y` is the middle of its first row.
    InlineValue& add_value(const Property& property, const Json& value, std::vector<std::string> lines, double y) {
        const double swatch = property.kind == Kind::color ? swatch_width : 0;
        double width = least_value_width;
        for (const std::string& line : lines) {
            width = std::max(width, text_width(line) + swatch + 2 * value_padding);
        }
        const double top = y - row_height / 2;
        const Rect box{{0, top + 2}, {width, top + static_cast<double>(lines.size()) * row_height - 2}};
        return card_.values.emplace_back(
            InlineValue{.property = property, .value = value, .lines = std::move(lines), .box = box});
    }

    void add_settings() {
        const std::vector<Property>& settings = node_.signature.settings;
        for (const Property& setting : settings) {
            const Json& value = node_.setting(setting);
            // An optional setting that is not in use is left to the inspector.
            if ((value == Json("") && !setting.help.empty()) ||
                (setting.is_quiet && value == setting.default_value()) ||
                setting.name == titling_setting(*node_.record)) {
                continue;
            }
            InlineValue& shown =
                add_value(setting, value, wrapped(value_text(setting, value)), middle_of_row(left_rows_));
            left_rows_ += static_cast<int>(shown.lines.size());
            shown.is_setting = true;
            shown.label = settings.size() == 1 && goes_without_saying(setting.name) ? "" : setting.name;
        }
    }

    void add_inputs() {
        std::size_t index = 0;
        for (const Property& input : node_.signature.inputs) {
            Pin& pin = add_pin(PortRole::input, input);
            pin.feeds_outputs = index++ < node_.needs().size();
            if (!pin.linked && !input.is_quiet) {
                const Json& value = node_.input_value(input);
                // A machine keeps the variables that it is given no value for.
                const bool is_kept = node_.is("run_machine") && (*node_.record)["in"].find(input.name) == nullptr;
                add_value(input, value, {is_kept ? "Keep" : value_text(input, value)}, pin.offset.y);
            }
        }
    }

    void add_entries() {
        if (node_.signature.has_entry && node_.signature.entries.empty()) {
            add_pin(PortRole::entry, "", true);
        }
        for (const std::string& entry : node_.signature.entries) {
            add_pin(PortRole::entry, entry);
        }
    }

    void add_exits() {
        const Signature& signature = node_.signature;
        for (const std::string& exit : signature.exits) {
            add_pin(PortRole::exit, exit, signature.exits.size() == 1 && !signature.labels.contains(exit));
        }
    }

    void add_outputs() {
        for (const Property& output : node_.signature.outputs) {
            Pin& pin = add_pin(PortRole::output, output);
            if (node_.signature.outputs.size() == 1 && !node_.signature.listable &&
                node_.signature.declarable.empty() && goes_without_saying(output.name)) {
                pin.label.clear();
            }
        }
    }

    void add_strays() {
        const auto add = [&](PortRole role, const std::string& name) {
            if (card_.find_pin(role, name) == nullptr) {
                add_pin(role, name, role == PortRole::entry && name.empty()).stray = true;
            }
        };
        for (const auto& [name, value] : (*node_.record)["in"].members()) {
            add(PortRole::input, name);
        }
        for (const Port& port : linked_) {
            add(port.role, port.name);
        }
    }

    /// Where the boxes of the values start, so that they line up after their labels.
    double value_column() const {
        double widest = 0;
        for (const InlineValue& value : card_.values) {
            widest = std::max(widest, text_width(value.is_setting ? value.label : value.property.name));
        }
        return margin + (widest > 0 ? widest + label_gap : 0);
    }

    /// How far the left column reaches in the row at `y`.
    double left_reach(double y) const {
        double reach = 0;
        for (const Pin& pin : card_.pins) {
            if (pin.offset.y == y && !is_outgoing(pin.port.role)) {
                reach = margin + text_width(pin.label);
            }
        }
        for (const InlineValue& value : card_.values) {
            if (value.box.min.y < y && y < value.box.max.y) {
                reach = value.box.max.x;
            }
        }
        return reach;
    }

    double title_width() const {
        constexpr double bold = 1.05;
        return std::ceil(std::max(least_width, title_indent + text_width(card_.title) * bold + margin + 4));
    }

    void arrange() {
        const Vec2 indent{value_column(), 0};
        for (InlineValue& value : card_.values) {
            value.box = shifted(value.box, value.is_setting && value.label.empty() ? Vec2{margin, 0} : indent);
        }
        double width = title_width();
        for (int row = 0; row < left_rows_; ++row) {
            width = std::max(width, left_reach(middle_of_row(row)) + margin);
        }
        for (const Pin& pin : card_.pins) {
            if (is_outgoing(pin.port.role) && !pin.label.empty()) {
                width = std::max(width, left_reach(pin.offset.y) + side_gap + text_width(pin.label) + margin);
            }
        }
        width = std::ceil(width);
        for (Pin& pin : card_.pins) {
            pin.offset.x = is_outgoing(pin.port.role) ? width : 0;
        }
        const int rows = std::max(left_rows_, right_rows_);
        card_.box.max = {width, header_height + (rows > 0 ? rows * row_height + 2 * body_padding : 0)};
    }

    void shape_comment() {
        const auto setting = [&](std::string_view name) -> const Json& {
            return node_.setting(*find_property(node_.signature.settings, name));
        };
        card_.is_comment = true;
        card_.title = setting("text").text();
        card_.box.max = {setting("width").number(), setting("height").number()};
    }

    void collapse() {
        card_.collapsed = true;
        card_.values.clear();
        card_.box.max = {title_width(), header_height};
        for (Pin& pin : card_.pins) {
            pin.offset = {is_outgoing(pin.port.role) ? card_.box.max.x : 0, header_height / 2};
            pin.label.clear();
        }
    }

    void place() {
        card_.inner_graph = (*node_.record)[node_.is("run_behavior") ? "behavior" : "machine"].text();

        const Json& position = (*node_.record)["pos"];
        card_.placed = kind_info(Kind::vector).accepts(position);
        if (card_.placed) {
            const Vec3 at = to_vector(position);
            card_.move_to({std::clamp(at.x, -farthest, farthest), std::clamp(at.y, -farthest, farthest)});
        }
    }

    const GraphNode& node_;
    std::span<const Port> linked_;
    Card card_;
    int left_rows_ = 0;
    int right_rows_ = 0;
};

} // namespace

const Pin* Card::find_pin(PortRole role, std::string_view name) const {
    const auto found =
        std::ranges::find_if(pins, [&](const Pin& pin) { return pin.port.role == role && pin.port.name == name; });
    return found == pins.end() ? nullptr : &*found;
}

Rect Card::handle() const {
    return is_comment ? Rect{box.max - Vec2{18, 18}, box.max}
                      : Rect{box.min + Vec2{10, 0}, box.min + Vec2{title_indent - 2, header_height}};
}

Card make_card(const GraphNode& node, std::span<const Port> linked) {
    return CardBuilder(node, linked).build();
}

std::string node_title(const Json& record) {
    const Function* function = find_function(record["type"].text());
    if (function == nullptr) {
        return shortened(record["type"].text("No type"));
    }
    if (const std::string_view setting = titling_setting(record); !setting.empty()) {
        const std::string_view name = record[setting].text();
        return shortened(setting == "name" ? name : value_text({.kind = Kind::asset}, name));
    }
    for (const auto& [list, verb] : {std::pair("set", "Set "), std::pair("get", "Get ")}) {
        if (const std::span<const Json> names = record[list].items(); !names.empty()) {
            // A collapsed node has no ports to count.
            const std::string count = record["collapsed"].boolean() ? fmt::format("{} ", names.size()) : "";
            return verb + (names.size() == 1 ? shortened(names[0].text()) : count + lower_case(function->title));
        }
    }
    return std::string(function->title);
}

} // namespace pinwheel
