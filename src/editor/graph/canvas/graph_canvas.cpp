#include "editor/graph/canvas/graph_canvas.h"

#include "editor/graph/edit/group_edits.h"
#include "editor/graph/edit/node_edits.h"
#include "editor/graph/graph_commands.h"
#include "editor/play/debugger.h"
#include "editor/ui/asset_drag.h"
#include "editor/ui/gui.h"
#include "editor/ui/widgets.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace pinwheel {
namespace {

/// A graph opens no smaller than can be read, even if that leaves some of it out of sight.
constexpr double least_opening_zoom = 0.65;
constexpr double zoom_per_notch = 1.15;

bool extends_selection() {
    return ImGui::GetIO().KeyCtrl || ImGui::GetIO().KeyShift;
}

bool is_selected(const Session& session, const Asset& behavior, const Card& card) {
    return std::ranges::count(selected_nodes(session, behavior), card.id) > 0;
}

} // namespace

std::string GraphCanvas::draw(Session& session, const Asset& behavior, const Diagram& diagram,
                              const CanvasOptions& options) {
    const WidgetScope scope("Graph");
    const Rect area = remaining_rect();
    if (area.size().x < 1 || area.size().y < 1) {
        return {};
    }
    view_.screen = area;
    view_.display_scale = Gui::current().scale();
    ImGui::InvisibleButton("canvas", to_imgui(area.size()),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    name_widget("Canvas");
    const bool hovered = ImGui::IsItemHovered();

    Frame frame{session, behavior, diagram, options,
                ImGui::IsMousePosValid() ? from_imgui(ImGui::GetMousePos()) : Vec2()};
    update_view(frame, hovered);
    frame.point = view_.to_graph(frame.pixel);
    frame.hit = hovered ? diagram.hit(frame.point, pin_reach()) : DiagramHit();
    tooltip(help_for(frame.hit));
    accept_graph(frame);
    keep_text_sharp();
    for (const ImGuiMouseButton button : {ImGuiMouseButton_Left, ImGuiMouseButton_Right, ImGuiMouseButton_Middle}) {
        if (hovered && !drag_ && ImGui::IsMouseClicked(button)) {
            press(frame, button);
        }
    }
    take_keys(frame);

    // Painted before the drag ends, because its edit shows only in the next frame.
    ImGui::PushClipRect(to_imgui(area.min), to_imgui(area.max), true);
    paint(frame);
    ImGui::PopClipRect();
    if (drag_ && !ImGui::IsMouseDown(drag_->button)) {
        // Losing the focus lifts the button without releasing it, and then the drag just lapses.
        if (ImGui::IsMouseReleased(drag_->button)) {
            finish_drag(frame, *drag_);
        }
        drag_.reset();
    }

    if (std::optional<Json> record = palette_.draw()) {
        request_node(session, behavior, std::move(*record), vacancy_.point, vacancy_.held);
    }
    menu_.draw(session, behavior, diagram);
    value_popup_.draw(session, behavior, diagram);

    const DiagramHit& hit = frame.hit;
    if (!ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) || hit.card == nullptr || hit.pin != nullptr ||
        hit.value != nullptr || hit.on_handle || session.project().find(hit.card->inner_graph) == nullptr) {
        return {};
    }
    drag_.reset();
    return hit.card->inner_graph;
}

void GraphCanvas::fit(const Diagram& diagram) {
    view_.fit(diagram.bounds().value_or(Rect()));
}

void GraphCanvas::offer_nodes(const Session& session, const Asset& behavior, const Diagram& diagram, Vec2 pixel) {
    palette_.open(palette_entries(session.project(), behavior), pixel);
    vacancy_ = {diagram.free_place(view_.visible())};
}

double GraphCanvas::pin_reach() const {
    // Never under a few pixels, and never so far that a card could not be grabbed between its pins.
    return std::clamp(8 / view_.zoom, 10.0, 16.0);
}

void GraphCanvas::update_view(const Frame& frame, bool hovered) {
    if (!std::exchange(framed_, true)) {
        view_.fit(frame.diagram.bounds().value_or(Rect()), least_opening_zoom);
    }
    if (frame.session.take_reveal_request()) {
        for (const std::string& id : selected_nodes(frame.session, frame.behavior)) {
            if (const Card* card = frame.diagram.find(id)) {
                view_.zoom = std::max(view_.zoom, least_opening_zoom);
                view_.reveal(grown(card->box, 60));
            }
        }
    }
    const ImGuiIO& io = ImGui::GetIO();
    if (hovered && io.MouseWheel != 0) {
        view_.zoom_about(frame.pixel, std::pow(zoom_per_notch, io.MouseWheel));
    }
    if (drag_) {
        drag_->moved = drag_->moved || ImGui::IsMouseDragging(drag_->button);
        if (drag_->purpose == Purpose::pan && drag_->moved && ImGui::IsMousePosValid()) {
            view_.pan(frame.pixel - view_.to_screen(drag_->start));
            ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
        }
    }
}

/// Making the fonts takes a moment, so it waits until the wheel has come to rest.
void GraphCanvas::keep_text_sharp() {
    constexpr int rest = 6;
    Gui& gui = Gui::current();
    const float size = Pen(view_).font_size();
    text_size_ = {size, text_size_.first == size ? text_size_.second + 1 : text_size_.first == 0 ? rest : 0};
    if (size != gui.graph_text()) {
        gui.keep_drawing();
        gui.want_graph_text(text_size_.second >= rest ? size : gui.graph_text());
    }
}

void GraphCanvas::accept_graph(const Frame& frame) const {
    const Asset* dragged = dragged_asset(frame.session.project());
    if (dragged == nullptr || dragged->is(TypeId::project) || accept_asset_drag() != Drop::dropped) {
        return;
    }
    const auto [type, setting] = dragged->is(TypeId::behavior)       ? std::pair("run_behavior", "behavior")
                                 : dragged->is(TypeId::statemachine) ? std::pair("run_machine", "machine")
                                                                     : std::pair("asset", "value");
    request_node(frame.session, frame.behavior, Json::object({{"type", type}, {setting, dragged->path}}), frame.point,
                 std::nullopt);
}

void GraphCanvas::press(const Frame& frame, ImGuiMouseButton button) {
    const DiagramHit& hit = frame.hit;
    drag_ = {Purpose::band, button, frame.point};
    if (button != ImGuiMouseButton_Left || ImGui::IsKeyDown(ImGuiKey_Space) ||
        (hit.card == nullptr && ImGui::GetIO().KeyShift)) {
        drag_->purpose = Purpose::pan;
    } else if (hit.pin != nullptr) {
        drag_->purpose = Purpose::wire;
        drag_->held = hit.pin->port;
    } else if (hit.on_handle) {
        drag_->purpose = Purpose::handle;
        drag_->held = {hit.card->id};
    } else if (hit.card != nullptr) {
        drag_->purpose = Purpose::move;
        if (extends_selection()) {
            const Selection before{.ids = selected_nodes(frame.session, frame.behavior)};
            select_nodes(frame.session, frame.behavior, before.toggled(hit.card->id).ids);
        } else if (!is_selected(frame.session, frame.behavior, *hit.card)) {
            select_nodes(frame.session, frame.behavior, {hit.card->id});
        }
    }
}

void GraphCanvas::finish_drag(const Frame& frame, const Drag& drag) {
    if (!drag.moved) {
        if (drag.button == ImGuiMouseButton_Right) {
            right_click(frame);
        } else if (drag.purpose != Purpose::pan && !extends_selection()) {
            click(frame);
        }
        return;
    }
    switch (drag.purpose) {
    case Purpose::pan: break;
    case Purpose::band: select_nodes(frame.session, frame.behavior, selection_with_band(frame)); break;
    case Purpose::wire: finish_wire(frame, drag.held); break;
    case Purpose::handle:
        if (const Card* card = frame.diagram.find(drag.held.node); card != nullptr && card->is_comment) {
            edit_graph(frame.session, frame.behavior, "Resize comment",
                       [id = card->id, size = card->box.size() + frame.point - drag.start](Transaction& transaction,
                                                                                           const Asset& behavior) {
                           resize_comment(transaction, behavior, id, size);
                           return Status();
                       });
        }
        break;
    case Purpose::move:
        edit_graph(frame.session, frame.behavior, "Move nodes",
                   [ids = frame.diagram.with_members(selected_nodes(frame.session, frame.behavior)),
                    snap = frame.options.snap,
                    offset = frame.point - drag.start](Transaction& transaction, const Asset& behavior) {
                       move_nodes(transaction, behavior, ids, offset, snap);
                       return Status();
                   });
        break;
    }
}

void GraphCanvas::finish_wire(const Frame& frame, const Port& held) {
    if (!view_.screen.contains(frame.pixel) || frame.diagram.find(held) == nullptr) {
        return;
    }
    const Landing landing = find_landing(frame.diagram, held, frame.point, pin_reach());
    if (landing.port) {
        edit_graph(frame.session, frame.behavior, "Connect",
                   [held, port = *landing.port](Transaction& transaction, const Asset& behavior) {
                       return connect(transaction, behavior, held, port);
                   });
    } else if (landing.objection.empty()) {
        open_palette(frame, {frame.point, held});
    }
}

void GraphCanvas::click(const Frame& frame) {
    const auto& [card, pin, value, stub, on_handle] = frame.hit;
    if (stub != nullptr) {
        std::set<std::string> far_ends;
        for (const std::size_t far : stub->far_cards) {
            far_ends.insert(frame.diagram.cards[far].id);
        }
        select_nodes(frame.session, frame.behavior, {far_ends.begin(), far_ends.end()});
        return;
    }
    if (on_handle && !card->is_comment) {
        request_collapse(frame.session, frame.behavior, {card->id}, !card->collapsed);
        return;
    }
    select_nodes(frame.session, frame.behavior, card != nullptr ? std::vector{card->id} : std::vector<std::string>());
    if (value == nullptr || !value->editable()) {
        return;
    }
    if (value->property.kind == Kind::boolean) {
        follow_node_field(frame.session, frame.behavior, card->id, value->property, value->is_setting,
                          FieldEdit::at_once(!value->value.boolean()));
    } else {
        value_popup_.open(*card, *value, view_.to_screen(card->box_of(*value)));
    }
}

void GraphCanvas::right_click(const Frame& frame) {
    const Card* card = frame.hit.card;
    if (card == nullptr && frame.hit.stub == nullptr) {
        open_palette(frame, {frame.point});
        return;
    }
    if (card != nullptr && !is_selected(frame.session, frame.behavior, *card)) {
        select_nodes(frame.session, frame.behavior, {card->id});
    }
    menu_.open(frame.diagram, frame.hit);
}

void GraphCanvas::take_keys(const Frame& frame) {
    if (ImGui::IsKeyPressed(ImGuiKey_Escape)) {
        drag_.reset();
    }
    if (Gui::current().game_has_keys || ImGui::GetIO().WantTextInput || ImGui::IsAnyItemActive() ||
        ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) {
        return;
    }
    const std::vector<std::string> ids = selected_nodes(frame.session, frame.behavior);
    for (const NodeCommand& item : ids.empty() ? std::span<const NodeCommand>() : node_commands()) {
        if ((item.shortcut != 0 && ImGui::IsKeyChordPressed(item.shortcut)) ||
            (item.shortcut == ImGuiKey_Delete && ImGui::IsKeyChordPressed(ImGuiKey_Backspace))) {
            item.run(frame.session, frame.behavior, frame.diagram, ids);
        }
    }
    if (ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiKey_V)) {
        const char* text = ImGui::GetClipboardText();
        request_paste(frame.session, frame.behavior, text != nullptr ? text : "",
                      view_.screen.contains(frame.pixel) ? frame.point : frame.diagram.free_place(view_.visible()));
    } else if (ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiKey_A)) {
        select_nodes(frame.session, frame.behavior,
                     frame.diagram.ids_touching(frame.diagram.bounds().value_or(Rect())));
    } else if (ImGui::IsKeyChordPressed(ImGuiKey_F)) {
        fit(frame.diagram);
    }
}

void GraphCanvas::open_palette(const Frame& frame, Vacancy vacancy) {
    const Pin* held = vacancy.held ? frame.diagram.find(*vacancy.held) : nullptr;
    const Card* card = vacancy.held ? frame.diagram.find(vacancy.held->node) : nullptr;
    palette_.open(palette_entries(frame.session.project(), frame.behavior, card, held), frame.pixel);
    vacancy_ = std::move(vacancy);
}

std::vector<std::string> GraphCanvas::selection_with_band(const Frame& frame) const {
    std::vector<std::string> ids = selected_nodes(frame.session, frame.behavior);
    if (!drag_ || !drag_->moved || drag_->purpose != Purpose::band) {
        return ids;
    }
    const Rect band = spanned(drag_->start, frame.point);
    std::erase_if(ids, [&](const std::string& id) {
        const Card* card = frame.diagram.find(id);
        return !extends_selection() || card == nullptr || card->box.overlaps(band);
    });
    std::ranges::move(frame.diagram.ids_touching(band), std::back_inserter(ids));
    return ids;
}

void GraphCanvas::paint(const Frame& frame) const {
    const Diagram& diagram = frame.diagram;
    const auto dragging = [&](Purpose purpose) { return drag_ && drag_->moved && drag_->purpose == purpose; };
    Highlights highlights{.selected = std::vector<bool>(diagram.cards.size()),
                          .hovered = drag_ && drag_->moved ? DiagramHit() : frame.hit,
                          .live = frame.options.live};
    if (dragging(Purpose::move)) {
        highlights.drags.resize(diagram.cards.size());
        for (const std::string& id : diagram.with_members(selected_nodes(frame.session, frame.behavior))) {
            if (const Card* card = diagram.find(id)) {
                const Vec2 corner = card->box.min + frame.point - drag_->start;
                highlights.drags[card - diagram.cards.data()] =
                    (frame.options.snap ? snapped_corner(corner) : corner) - card->box.min;
            }
        }
    } else if (dragging(Purpose::handle)) {
        highlights.resized = diagram.find(drag_->held.node);
        highlights.growth = frame.point - drag_->start;
    }
    for (const auto& [path, id] : frame.session.debugger().breakpoints()) {
        if (path == frame.behavior.path) {
            highlights.breakpoints.insert(id);
        }
    }
    for (const std::string& id : selection_with_band(frame)) {
        if (const auto card = diagram.card_index.find(id); card != diagram.card_index.end()) {
            highlights.selected[card->second] = true;
        }
    }

    const Pen pen(view_);
    paint_diagram(pen, diagram, highlights);
    if (dragging(Purpose::band)) {
        pen.fill(spanned(drag_->start, frame.point), theme::faded(theme::accent, 0.1), 0);
        pen.outline(spanned(drag_->start, frame.point), theme::accent, 0, 1);
    } else if (dragging(Purpose::wire)) {
        paint_loose_wire(pen, diagram, drag_->held, frame.point,
                         find_landing(diagram, drag_->held, frame.point, pin_reach()));
    } else if (palette_.is_open() && vacancy_.held) {
        paint_loose_wire(pen, diagram, *vacancy_.held, vacancy_.point, {});
    }
}

} // namespace pinwheel
