// What pops up over a node: its help, its menu, and the field for one of its values.
#pragma once

#include "editor/graph/diagram/diagram.h"
#include "editor/session.h"

namespace pinwheel {

/// The tooltip for what the pointer rests on. Empty if there is nothing to say.
std::string help_for(const DiagramHit& hit);

/// The menu of a right click on a port or the mark of its hidden links, or on the selected nodes.
class NodeMenu {
public:
    void open(const Diagram& diagram, const DiagramHit& hit);
    void draw(Session& session, const Asset& behavior, const Diagram& diagram);

private:
    void draw_link_items(Session& session, const Asset& behavior, const Diagram& diagram) const;

    std::optional<Port> port_;
    /// For a mark: the links that it stands for.
    std::vector<Link> hidden_links_;
    bool opening_ = false;
};

/// Edits a setting or an inline value where it is shown. Its field is `Value` in the `WidgetRecord`.
class ValuePopup {
public:
    /// `pixels` is where the value is on the screen.
    void open(const Card& card, const InlineValue& value, const Rect& pixels);
    void draw(Session& session, const Asset& behavior, const Diagram& diagram);

private:
    /// Empty while it is closed.
    std::string node_;
    std::string name_;
    bool is_setting_ = false;
    Rect pixels_;
    bool opening_ = false;
};

} // namespace pinwheel
