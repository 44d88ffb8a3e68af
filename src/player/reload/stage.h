// A scene or container as a world that never ticks, kept in step with the model.
#pragma once

#include "model/edit/history.h"
#include "sim/reshape.h"

#include <set>

namespace pinwheel {

/// What a stage did to catch up with the model.
struct StageNews {
    struct Event {
        enum class Type : std::uint8_t { added, moved, changed, removed };

        Type type;
        std::string id;
        /// For what was added or moved: its parent, and the sibling before it. Either may be empty.
        std::string parent{};
        std::string after{};
        /// For what changed: that part of its `values_of`.
        Json values{};
    };

    /// Whether every object was looked at again. If not, only these `records` were, and the hierarchy is as sound as it
    /// was.
    bool whole = false;
    bool camera_came_or_went = false;
    std::vector<std::string> records;
    /// In order, and only if they were asked for.
    std::vector<Event> events;
};

class Stage {
public:
    /// `path` need not exist: the stage is then empty until it does.
    Stage(const Project& project, std::string path);

    /// Catches up, at a cost that follows the objects that `changes` reach. Objects keep their handles.
    StageNews follow(std::span<const Change> changes, bool with_events = false);

    const std::string& path() const { return path_; }
    /// Null if there is no such scene or container.
    const Asset* holder() const;
    const World& world() const { return world_; }
    /// These change when any object does, and when one comes, goes or moves. No other stage has had the same.
    std::uint64_t revision() const { return revision_; }
    std::uint64_t hierarchy_revision() const { return hierarchy_revision_; }

    /// None, or nothing, if there is no such object.
    Entity entity_of(std::string_view id) const { return index_.find(world_, id); }
    std::optional<Placed> find(std::string_view id) const;

    /// Whether the object, or one below it, `deviates`.
    bool shows_deviation(Entity object) const { return marks_[object.index].deviations > 0; }

    /// While it lives, the objects of the stage's world stand where their editor offsets put them.
    class Spread {
    public:
        explicit Spread(Stage& stage);
        Spread(const Spread&) = delete;
        Spread& operator=(const Spread&) = delete;
        ~Spread();

    private:
        World* world_;
        std::vector<std::pair<Entity, Position>> true_positions_;
    };

private:
    struct Mark {
        /// The revision in which the object was last found in the model.
        std::uint64_t seen = 0;
        /// How many deviate, of the object and those below it.
        int deviations = 0;
        bool deviates = false;
        bool placeholder = false;
    };

    struct Work;

    void find_work(std::span<const Change> changes, Work& work) const;
    void follow_whole(Work& work);
    /// These give up, having done a part, where only the whole outline can say what the hierarchy is.
    bool follow_records(Work& work);
    bool follow_record(const std::string& id, int depth, Work& work);
    bool follow_content(const Json& record, Entity parent, Entity after, Work& work);
    bool remove_record(Entity object, Work& work);
    Entity sibling_before(const Json& record, Entity parent, const Work& work) const;

    void follow_outline(const Outline& outline, Entity parent, Entity after, Work& work);
    Entity follow_object(const Placed& placed, Entity parent, Entity after, Work& work);
    void follow_values(const Placed& placed, Entity object, Work& work);
    void mark(const Placed& placed, Entity object);
    void count_deviations(Entity object, int more);
    void remove_object(Entity object, Work& work);

    std::string path_;
    World world_;
    ObjectIndex index_;
    /// By the index of the object's handle.
    std::vector<Mark> marks_;
    /// By id, for those that have one.
    std::map<std::string, Vec2, std::less<>> offsets_;
    /// Whether the last whole outline had no problems.
    bool sound_ = false;
    std::uint64_t revision_ = 0;
    std::uint64_t hierarchy_revision_ = 0;
};

} // namespace pinwheel
