#include "editor/values/list_tab.h"

#include "editor/ui/field.h"
#include "editor/ui/icons.h"
#include "editor/ui/layout.h"
#include "editor/ui/widget_record.h"
#include "editor/ui/widgets.h"
#include "editor/values/list_place.h"
#include "editor/values/part_rows.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

constexpr float index_width = 44;
constexpr float widest_row = 620;

/// A struct has a row of its own, and then one for each field.
struct Row {
    std::size_t item;
    std::optional<std::size_t> field{};
};

std::vector<Row> rows_of(const Json& items) {
    std::vector<Row> rows;
    for (std::size_t item = 0; item < items.items().size(); ++item) {
        rows.push_back({item});
        if (kind_of_part(items.item(item)) == Kind::structure) {
            for (std::size_t field = 0; field < items.item(item).members().size(); ++field) {
                rows.push_back({item, field});
            }
        }
    }
    return rows;
}

class ListRows {
public:
    ListRows(Session& session, PlacedList list)
        : session_(session), list_(std::move(list)), kinds_(item_kinds(list_.property)) {}

    void draw() {
        const bool added = draw_header();
        Rect area = remaining_rect();
        if (items().empty()) {
            draw_empty_state(area, icon::list, "The list is empty", "Add an item. Each can be of a kind of its own.");
            return;
        }
        area.max.x = std::min<double>(area.max.x, area.min.x + px(widest_row));
        const Region region("items", area);
        const std::vector<Row> rows = rows_of(list_.items);
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(rows.size()), ImGui::GetFrameHeightWithSpacing());
        while (clipper.Step()) {
            for (const Row& row :
                 std::span(rows).subspan(clipper.DisplayStart, clipper.DisplayEnd - clipper.DisplayStart)) {
                const WidgetScope scope(fmt::format("Item {}", row.item));
                row.field ? draw_field_row(row.item, *row.field) : draw_item_row(row.item);
            }
        }
        if (added) {
            ImGui::SetScrollY(static_cast<float>(rows.size() + 1) * ImGui::GetFrameHeightWithSpacing());
        }
    }

private:
    std::span<const Json> items() const { return list_.items.items(); }

    /// `field` holds the whole new list.
    void follow(const FieldEdit& field, std::string label) const {
        session_.follow(
            field, std::move(label),
            [&session = session_, place = session_.opened_list()](Transaction& transaction, const Json& value) {
                store_list_at(session, transaction, place, value);
                return Status();
            });
    }

    template <typename Change>
    void change_items(std::string label, Change change) const {
        Json::Array changed(items().begin(), items().end());
        change(changed);
        follow(FieldEdit::at_once(std::move(changed)), std::move(label));
    }

    /// `field` holds the item's new value.
    void follow_item(std::size_t index, FieldEdit field) const {
        if (field.value) {
            Json whole = list_.items;
            whole.items()[index] = std::move(*field.value);
            field.value = std::move(whole);
        }
        follow(field, "Change item");
    }

    void reshape_item(std::size_t index, const std::optional<FieldChange>& change) const {
        if (!change) {
            return;
        }
        if (std::string objection = field_change_objection(items()[index], *change); !objection.empty()) {
            session_.console().report({std::move(objection)});
        } else {
            follow_item(index, FieldEdit::at_once(with_field_changed(items()[index], *change)));
        }
    }

    /// Returns whether an item is being added.
    bool draw_header() const {
        const std::optional<Kind> kind = draw_kind_button("Add item", kinds_);
        if (kind) {
            // Structs in one list are mostly alike.
            const bool follows_struct =
                kind == Kind::structure && !items().empty() && kind_of_part(items().back()) == kind;
            change_items("Add item", [&](Json::Array& all) {
                all.push_back(follows_struct ? items().back() : tagged(*kind, kind_info(*kind).zero));
            });
        }
        const std::string count = counted(items().size(), "item");
        ImGui::SameLine();
        ImGui::Dummy({ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()});
        Rect line = item_rect();
        const Rect count_box = cut_right(line, text_width(count) + px(theme::gap));
        paint_text(count_box, count, theme::muted, 0.5);
        name_area(count, count_box);
        paint_text(line, fmt::format("{}, {}", title_of(list_.property.name), list_.owner), theme::text);
        return kind.has_value();
    }

    void draw_item_row(std::size_t index) const {
        const Json& item = items()[index];
        const Kind kind = kind_of_part(item).value_or(Kind::number);
        ImGui::Dummy({px(index_width), ImGui::GetFrameHeight()});
        paint_text(item_rect(), std::to_string(index), theme::faint, 1);
        ImGui::SameLine(0, px(4));
        if (const std::optional<Kind> chosen = draw_kind_mark(kind, kinds_)) {
            follow_item(index, FieldEdit::at_once(converted(item, *chosen)));
        }
        ImGui::SameLine(0, px(2));
        const float buttons = 4 * ImGui::GetFrameHeight();
        if (kind == Kind::structure) {
            reshape_item(index, draw_add_field(item, true));
        } else {
            follow_item(index, draw_part(session_.project(), item,
                                         ImGui::GetContentRegionAvail().x - buttons - px(theme::gap)));
        }
        align_right(buttons);
        draw_item_buttons(static_cast<std::ptrdiff_t>(index));
    }

    void draw_item_buttons(std::ptrdiff_t index) const {
        for (const int step : {-1, 1}) {
            ImGui::BeginDisabled(index + step < 0 || index + step >= std::ssize(items()));
            if (icon_button(step < 0 ? "Move up" : "Move down", step < 0 ? icon::apply : icon::arrow_down)) {
                change_items("Move item", [&](Json::Array& all) { std::swap(all[index], all[index + step]); });
            }
            ImGui::EndDisabled();
            ImGui::SameLine(0, 0);
        }
        if (icon_button("Duplicate", icon::duplicate)) {
            change_items("Duplicate item", [&](Json::Array& all) { all.insert(all.begin() + index, items()[index]); });
        }
        ImGui::SameLine(0, 0);
        if (icon_button("Remove", icon::remove)) {
            change_items("Remove item", [&](Json::Array& all) { all.erase(all.begin() + index); });
        }
    }

    void draw_field_row(std::size_t index, std::size_t field) const {
        ImGui::Dummy({px(index_width) + ImGui::GetFrameHeight(), ImGui::GetFrameHeight()});
        ImGui::SameLine(0, px(4));
        StructEdit edit = draw_struct_field(session_.project(), items()[index], field, true);
        follow_item(index, std::move(edit.values));
        reshape_item(index, edit.shape);
    }

    Session& session_;
    PlacedList list_;
    std::vector<Kind> kinds_;
};

} // namespace

void draw_list_tab(Session& session) {
    const ValuePlace& place = session.opened_list();
    if (std::optional<PlacedList> list = list_at(session, place)) {
        // Half-typed text must not land in the next list.
        push_id(place.owner.asset + '/' + (place.owner.ids.empty() ? "" : place.owner.ids[0]) + '/' + place.property +
                '/' + place.field);
        ListRows(session, std::move(*list)).draw();
        ImGui::PopID();
    } else {
        draw_empty_state(remaining_rect(), icon::list, "No list is open",
                         "Give a behavior a variable of the kind List, and click its items in the inspector.");
    }
}

} // namespace pinwheel
