// Transactions and undo. Both cost what the change costs, whatever the size of the project.
#pragma once

#include "model/edit/operation.h"

namespace pinwheel {

/// What a change touched, for those who keep something derived from the model.
struct Change {
    Address at;
    /// The way to a value that was set. Empty if the record or asset came, went or moved.
    KeyPath keys{};
    /// If not null, this is what a `Note` said, and the model is as it was.
    Json note{};
};

class History {
public:
    explicit History(Project& project) : project_(&project) {}

    const Project& project() const { return *project_; }

    bool in_transaction() const { return open_; }
    bool can_undo() const { return !open_ && !done_.empty(); }
    bool can_redo() const { return !open_ && !undone_.empty(); }
    std::string_view undo_label() const { return can_undo() ? done_.back().label : std::string_view(); }
    std::string_view redo_label() const { return can_redo() ? undone_.back().label : std::string_view(); }
    /// These do nothing when they cannot.
    void undo();
    void redo();

    /// Everything since the last call, from transactions, roll-backs, undo and redo alike.
    std::vector<Change> take_changes() { return std::exchange(changes_, {}); }

private:
    friend class Transaction;

    struct Step {
        std::string label;
        /// To be applied from the last to the first.
        std::vector<Operation> inverses;
    };

    std::optional<Operation> apply(Operation operation);
    /// Takes `step` back, and returns the step that takes that back.
    Step revert(Step step);

    Project* project_;
    std::vector<Step> done_;
    std::vector<Step> undone_;
    std::vector<Change> changes_;
    bool open_ = false;
};

/// One gesture and one undo step. Changes show in the project at once, and are rolled back unless committed. A
/// history has one open at a time.
class Transaction {
public:
    Transaction(History& history, std::string label);
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction();

    const Project& project() const { return history_->project(); }

    // These change nothing in a script or a damaged asset; `commit` then rolls everything back and says why.
    void set(Address at, KeyPath keys, Json value);
    void erase(Address at, KeyPath keys);
    void insert(std::string asset, Section section, Json record, std::string before = {});
    void remove(Address at);
    void move(Address at, std::string before);

    void put_asset(Asset asset);
    void remove_asset(std::string path);
    void note(Json said, Json unsaid);

    /// Goes back to the start and stays open. A drag calls this before each new position, so that it always edits the
    /// original, and leaves no step if it ends where it began.
    void roll_back();

    /// Ends the transaction. One that changed nothing leaves no undo step. Returns the reason if it was refused.
    std::optional<Problem> commit();
    /// The same, but it joins the last step if that has the same label: for what goes on and on by itself.
    std::optional<Problem> commit_as_sequel();

private:
    void apply(Operation operation);

    History* history_;
    History::Step step_;
    std::optional<Problem> refusal_;
    bool open_ = true;
};

} // namespace pinwheel
