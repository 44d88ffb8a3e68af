// What a session is looking at: the selection, the tab, and the asset that each tab shows.
#include "editor/scene/shown_world.h"
#include "editor/session.h"

#include <algorithm>

namespace pinwheel {

std::optional<Tab> tab_for(TypeId type) {
    switch (type) {
    case TypeId::scene: return Tab::scene;
    case TypeId::container: return Tab::container;
    case TypeId::statemachine:
    case TypeId::behavior: return Tab::behavior;
    case TypeId::texture: return Tab::texture;
    case TypeId::animation: return Tab::animation;
    case TypeId::script: return Tab::script;
    default: return std::nullopt;
    }
}

void Session::select(Selection selection) {
    selection_ = selection.of != Selection::Of::asset && selection.ids.empty() ? Selection() : std::move(selection);
    selected_objects_.clear();
    if (selection_.of == Selection::Of::objects) {
        selected_objects_.insert(selection_.ids.begin(), selection_.ids.end());
        traced_ids_.assign(1, selection_.ids.back());
    }
    follow_selection();
}

void Session::follow_selection() {
    const Asset* subject = project().find(selection_.asset);
    if (selection_.of == Selection::Of::objects) {
        const ShownWorld shown(*this, selection_.asset);
        const std::optional<ShownObject> object = shown.object(shown.find(selection_.ids.back()));
        subject = object ? object->placed.asset : nullptr;
        if (object && object->placed.type->id == TypeId::sprite) {
            subject = project().find(split_reference(object->value(*object->placed.find("texture")).text()).path);
        }
        // The tab must stay on the container whose objects are being selected.
        if (subject != nullptr && subject->is(TypeId::container) && in_container_) {
            return;
        }
    }
    if (subject != nullptr && !subject->is(TypeId::scene)) {
        open(*subject);
    }
}

void Session::prune_selection() {
    const Asset* asset = project().find(selection_.asset);
    if (asset == nullptr || (selection_.of == Selection::Of::objects && selection_.asset != holder_path())) {
        select({});
        return;
    }
    const ShownWorld shown(*this);
    const auto is_gone = [&](const std::string& id) {
        const Section section = selection_.of == Selection::Of::nodes ? Section::nodes : Section::frames;
        return selection_.of == Selection::Of::objects ? !shown.find(id) : asset->records(section).find(id) == nullptr;
    };
    if (std::ranges::any_of(selection_.ids, is_gone)) {
        Selection rest = selection_;
        std::erase_if(rest.ids, is_gone);
        select(std::move(rest));
    }
}

void Session::show(Tab tab) {
    tab_ = tab;
    if (tab == Tab::scene || tab == Tab::game || tab == Tab::container) {
        in_container_ = tab == Tab::container;
    }
    if (selection_.of == Selection::Of::objects && selection_.asset != holder_path()) {
        select({});
    }
}

std::string Session::holder_path() const {
    const Asset* holder = opened(in_container_ ? TypeId::container : TypeId::scene);
    return holder != nullptr ? holder->path : "";
}

const Asset* Session::opened(TypeId type) const {
    if (const Asset* asset = project().find(opened_[static_cast<std::size_t>(type)], type)) {
        return asset;
    }
    if (const Asset* start = project().start_scene(); start != nullptr && type == TypeId::scene) {
        return start;
    }
    const auto first = std::ranges::find_if(project().assets, [&](const auto& entry) { return entry.second.is(type); });
    return first != project().assets.end() ? &first->second : nullptr;
}

const Asset* Session::opened_graph() const {
    const Asset* graph = opened(graph_type_);
    return graph != nullptr ? graph : opened(graph_type_ == TypeId::behavior ? TypeId::statemachine : TypeId::behavior);
}

void Session::open(const Asset& asset) {
    graph_type_ = asset.is_graph() ? asset.type->id : graph_type_;
    opened_[static_cast<std::size_t>(asset.type->id)] = asset.path;
    if (selection_.of == Selection::Of::objects && selection_.asset != holder_path()) {
        select({});
    }
}

void Session::open_list(ValuePlace place) {
    list_ = std::move(place);
    show(Tab::list);
}

void Session::go_to(const Problem& problem) {
    const Asset* asset = project().find(asset_path_of(problem.file));
    if (asset == nullptr) {
        return;
    }
    select({Selection::Of::asset, asset->path});
    open(*asset);
    show(tab_for(asset->type->id).value_or(tab_));
    wanted_line_ = asset->is(TypeId::script) ? problem.line : 0;
    if (asset->records(Section::nodes).find(problem.node) != nullptr) {
        select({Selection::Of::nodes, asset->path, {problem.node}});
        reveal_ = true;
    }
}

} // namespace pinwheel
