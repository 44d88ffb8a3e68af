#include "editor/effects/stack_rows.h"

#include "editor/panels/property_row.h"
#include "editor/ui/layout.h"
#include "model/stack.h"

namespace pinwheel {
namespace {

void edit(Session& session, std::string label, std::function<void(Transaction&)> change) {
    session.edit(std::move(label), [change = std::move(change)](Transaction& transaction) {
        change(transaction);
        return Status();
    });
}

/// `previous` is the id of the step above, if there is one.
void draw_step_head(Session& session, const Address& at, const StepType* type, const std::string& previous,
                    const Records& steps) {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x - 3 * (ImGui::GetFrameHeight() + px(2)), ImGui::GetFrameHeight()});
    ImGui::PushFont(font(FontRole::strong));
    paint_text(item_rect(), type != nullptr ? title_of(type->name) : "Unknown",
               type != nullptr ? theme::text : theme::error);
    ImGui::PopFont();
    tooltip(type != nullptr ? type->help : "");
    const auto draw_mover = [&](std::string_view label, std::string_view symbol, bool can_move, std::string before) {
        ImGui::SameLine(0, px(2));
        ImGui::BeginDisabled(!can_move);
        if (icon_button(label, symbol)) {
            edit(session, "Move step",
                 [at, before = std::move(before)](Transaction& transaction) { transaction.move(at, before); });
        }
        ImGui::EndDisabled();
    };
    const std::string_view next = steps.after(at.id);
    draw_mover("Move up", icon::apply, !previous.empty(), previous);
    draw_mover("Move down", icon::arrow_down, !next.empty(), std::string(next.empty() ? next : steps.after(next)));
    ImGui::SameLine(0, px(2));
    if (icon_button("Remove", icon::remove)) {
        edit(session, "Remove step", [at](Transaction& transaction) { transaction.remove(at); });
    }
}

void draw_add_step(Session& session, const Asset& asset, Section section) {
    const std::string label = section == Section::effects ? "Add effect" : "Add modifier";
    if (!begin_menu_below(label, button(label, icon::add, ButtonStyle::normal, ImGui::GetContentRegionAvail().x))) {
        return;
    }
    for (const StepType& type : asset.type->steps) {
        if (menu_item({title_of(type.name)})) {
            const Json record =
                Json::object({{"id", asset.records(section).unused_id(type.name)}, {"type", type.name}});
            edit(session, label, [path = asset.path, section, record](Transaction& transaction) {
                transaction.insert(path, section, record);
            });
        }
        tooltip(type.help);
    }
    ImGui::EndPopup();
}

} // namespace

bool draw_presets(Session& session, const Asset& asset) {
    if (asset.type->presets.empty()) {
        return false;
    }
    draw_field_label("Preset", "Replaces all its values with a good place to start from.");
    if (!begin_dropdown("Preset", "Start from…", {}, ImGui::GetContentRegionAvail().x)) {
        return false;
    }
    bool has_chosen = false;
    for (const Preset& preset : asset.type->presets) {
        if (menu_item({title_of(preset.name)})) {
            has_chosen = true;
            edit(session, "Apply preset", [path = asset.path, &preset](Transaction& transaction) {
                if (const Asset* target = transaction.project().find(path)) {
                    apply_preset(transaction, *target, preset);
                }
            });
        }
    }
    ImGui::EndPopup();
    return has_chosen;
}

void draw_stack(Session& session, const Asset& asset) {
    if (asset.type->steps.empty()) {
        return;
    }
    const Section section = asset.type->sections.front();
    const std::string title = title_of(section_name(section));
    const WidgetScope scope(title);
    draw_heading(title);
    std::string previous;
    for (const Json& record : asset.records(section)) {
        const Address at{asset.path, section, std::string(id_of(record))};
        const StepType* type = find_step_type(*asset.type, record["type"].text());
        const WidgetScope own(at.id);
        push_id(at.id);
        draw_step_head(session, at, type, std::exchange(previous, at.id), asset.records(section));
        for (const Property& property : type != nullptr ? type->properties : std::span<const Property>()) {
            session.follow(
                draw_property_row(session.project(), property, property.or_default(record[property.name])).field,
                "Change " + property.name, [at, key = property.name](Transaction& transaction, const Json& value) {
                    transaction.set(at, {key}, value);
                    return Status();
                });
        }
        ImGui::PopID();
    }
    draw_add_step(session, asset, section);
}

} // namespace pinwheel
