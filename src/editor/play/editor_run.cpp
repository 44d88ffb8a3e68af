#include "editor/play/editor_run.h"

#include "model/edit/object_edits.h"
#include "sim/hierarchy.h"
#include "sim/motion.h"

namespace pinwheel {
namespace {

/// The others are switched off the way that an error would. A real error ends the run, so the two never meet.
void silence_other_behaviors(World& world) {
    for (BehaviorGroup& group : world.behaviors) {
        for (std::uint32_t row = 0; row < group.size(); ++row) {
            group.set_flag(row, BehaviorGroup::failed, !world.get<BehaviorSettings>(group.selves[row]).run_in_editor);
        }
    }
}

} // namespace

bool EditorRun::is_wanted_by(const Stage& stage) {
    bool any = false;
    stage.world().entities.each<const BehaviorSettings, const Presence>(
        [&](Entity, const BehaviorSettings& settings, const Presence& presence) {
            any = any || (settings.run_in_editor && presence.active);
        });
    return any && stage.holder()->damage.empty();
}

EditorRun::EditorRun(Draft& draft, const std::string& scene)
    : draft_(&draft), stage_(&draft.stage(scene)),
      game_(draft.project(), fresh_seed(), VmMode::fastest, Systems::logic_only, scene) {
    draft.set_follower(&scene_);
}

Problems EditorRun::tick(std::span<const InputEvent> events) {
    silence_other_behaviors(game_.world());
    remember_places(game_.world());
    game_.tick(events);
    return game_.take_errors();
}

Problems EditorRun::advance_and_store(double now) {
    draft_->catch_up();
    const std::int64_t before = scene_.world().tick;
    Problems errors = advance(now);
    if (scene_.path() != stage().path()) {
        draft_->set_follower(nullptr);
        return {{"Load scene works only while playing.", stage().path()}};
    }
    if (scene_.world().tick == before) {
        return errors;
    }
    Transaction transaction(draft_->history(), "Run in editor");
    store_spawned(transaction);
    store_removed(transaction);
    draft_->catch_up();
    store_values(transaction);
    transaction.commit_as_sequel();
    return errors;
}

void EditorRun::store_spawned(Transaction& transaction) {
    const World& world = scene_.world();
    each_object(world, {}, [&](Entity object) {
        const Asset* asset = world.project->find(world.symbols.text(world.get<Identity>(object).asset));
        if (const Presence& presence = world.get<Presence>(object); presence.spawned) {
            const std::string_view type = type_info(presence.type).name;
            Json record = Json::object({{"parent", record_id(outline_id(world, world.get<Links>(object).parent))}});
            asset != nullptr ? record.set("asset", asset->path) : record.set("type", type);
            scene_.adopt(object,
                         add_object(transaction, *stage().holder(), asset != nullptr ? asset->name() : type, record));
        }
    });
}

void EditorRun::store_removed(Transaction& transaction) const {
    // The content of a container cannot be removed from one instance, so that is not stored.
    const Records& records = stage().holder()->records(Section::objects);
    each_object(stage().world(), {}, [&](Entity object) {
        const std::string_view id = outline_id(stage().world(), object);
        if (!scene_.find(id) && records.find(id) != nullptr) {
            transaction.remove({stage().path(), Section::objects, std::string(id)});
        }
    });
}

void EditorRun::store_values(Transaction& transaction) const {
    const World& world = scene_.world();
    each_object(world, {}, [&](Entity object) {
        const Entity resting = stage().entity_of(outline_id(world, object));
        if (!resting || values_hash(world, object) == values_hash(stage().world(), resting)) {
            return;
        }
        const Json changed = changed_values(values_of(stage().world(), resting), values_of(world, object));
        const Placed placed = *stage().find(outline_id(world, object));
        const auto store = [&](const Json& values, std::span<const Property> properties) {
            for (const Property& property : properties) {
                if (const Json* value = values.find(property.name); value != nullptr && property.accepts(*value)) {
                    set_object_value(transaction, *stage().holder(), placed, property, *value);
                }
            }
        };
        store(changed, placement_properties());
        store(changed["props"], placed.properties);
    });
}

} // namespace pinwheel
