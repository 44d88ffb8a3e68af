#include "editor/effects/particle_preview.h"

#include "editor/easel.h"
#include "editor/ui/gui.h"
#include "editor/ui/layout.h"
#include "sim/lifecycle.h"
#include "sim/reshape.h"

namespace pinwheel {

void ParticlePreview::draw(Easel& easel, const Project& project, const Asset* asset, const Json& props) {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(160)});
    name_widget("Particle preview");
    if (!ImGui::IsItemVisible()) {
        return;
    }
    const Rect area = item_rect();
    follow(project, asset, props);
    const View view = View::filling({}, Gui::current().scale() * 0.75, pixel_size_of(area));
    const Vec2 at = ImGui::IsItemHovered() ? view.to_world(from_imgui(ImGui::GetMousePos()) - area.min) : Vec2();
    world_->get<Position>(emitter_) = {at.x, at.y, 0};
    for (int due = clock_.advance(ImGui::GetTime()); due > 0; --due) {
        tick();
    }
    easel.list.reset(view, {20, 23, 32});
    easel.painter.paint(*world_, easel.list);
    easel.show("particles", area, px(4));

    Rect caption = inset(area, px(6));
    ImGui::PushFont(font(FontRole::small));
    paint_text(cut_bottom(caption, ImGui::GetFontSize()), counted(swarm_of(*world_, emitter_).all_living(), "particle"),
               IM_COL32(150, 158, 180, 255), 1);
    ImGui::PopFont();
    Gui::current().keep_drawing();
}

void ParticlePreview::follow(const Project& project, const Asset* asset, const Json& props) {
    const std::string path = asset != nullptr ? asset->path : "";
    const bool is_new = !world_ || world_->project != &project || path != path_;
    if (is_new) {
        World& world = world_.emplace(project);
        emitter_ =
            *(asset != nullptr ? spawn(world, path, {}, {}) : spawn(world, type_info(TypeId::particles), {}, {}));
        path_ = path;
    }
    if (is_new || revision_ != project.revision || props_ != props) {
        revision_ = project.revision;
        props_ = props;
        system_.reload(*world_);
        write_values(*world_, emitter_, Json::object({{"props", props}}));
        write_values(
            *world_, emitter_,
            Json::object(
                {{"props", Json::object({{"enabled", true}, {"emitting", true}, {"remove_when_done", false}})}}));
    }
}

void ParticlePreview::tick() {
    constexpr int rest_ticks = 20;
    system_.advance(*world_);
    Emitter& emitter = world_->get<Emitter>(emitter_);
    const bool is_done = (!emitter.emitting || emitter.rate == 0) && swarm_of(*world_, emitter_).all_living() == 0;
    idle_ticks_ = is_done ? idle_ticks_ + 1 : 0;
    if (is_done) {
        emitter.emitting = idle_ticks_ % rest_ticks == 0;
    }
}

} // namespace pinwheel
