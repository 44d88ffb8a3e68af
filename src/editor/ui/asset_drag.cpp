#include "editor/ui/asset_drag.h"

#include "editor/ui/widgets.h"

namespace pinwheel {
namespace {

constexpr const char* payload_type = "asset";

} // namespace

void offer_asset_drag(const Asset& asset) {
    if (ImGui::BeginDragDropSource()) {
        ImGui::SetDragDropPayload(payload_type, asset.path.c_str(), asset.path.size() + 1);
        ImGui::TextUnformatted((std::string(icon_of(asset.type->id)) + "  " + std::string(asset.name())).c_str());
        ImGui::EndDragDropSource();
    }
}

const Asset* dragged_asset(const Project& project) {
    const ImGuiPayload* payload = ImGui::GetDragDropPayload();
    return payload != nullptr && payload->IsDataType(payload_type)
               ? project.find(static_cast<const char*>(payload->Data))
               : nullptr;
}

Drop accept_asset_drag() {
    if (!ImGui::BeginDragDropTarget()) {
        return Drop::none;
    }
    const ImGuiPayload* payload = ImGui::AcceptDragDropPayload(payload_type, ImGuiDragDropFlags_AcceptPeekOnly);
    const Drop drop = payload == nullptr ? Drop::none : payload->IsDelivery() ? Drop::dropped : Drop::hovering;
    ImGui::EndDragDropTarget();
    return drop;
}

} // namespace pinwheel
