// Collects one handler's instructions in labelled blocks, folds constants on the way, and lays the blocks out.
#pragma once

#include "logic/vm/program.h"

#include <map>
#include <set>

namespace pinwheel {

enum class Label : std::uint32_t {};

/// The node that code is put down to.
struct Origin {
    /// Into `Program::nodes`.
    std::uint32_t node = 0;
    /// 0 in the handler's own graph. Each graph that is run from a node has a scope of its own there.
    std::uint32_t scope = 0;
    /// Follows the ids of the node and of those that lead to its scope, so that it outlasts edits.
    std::uint64_t key = 0;
};

/// A register is one of three sorts: a constant; a temporary, which lives until `end_statement`; or kept, which lives
/// for the whole pulse and enters its scope as 0. Running in blocks relies on that: it overwrites temporaries for
/// instances that are waiting elsewhere.
class CodeBuilder {
public:
    /// Starts in the entry block.
    CodeBuilder(const Origin& event, std::span<const Property> event_outputs);

    void set_origin(const Origin& origin) { origin_ = origin; }
    const Origin& origin() const { return origin_; }
    std::size_t size() const { return size_; }

    Register constant(Slot value, Kind kind = Kind::number);
    std::optional<Slot> constant_value(Register reg) const;
    Register new_kept(Kind kind = Kind::number) { return new_kept(kind, origin_); }
    Register new_kept(Kind kind, const Origin& owner);
    /// For what is always assigned before it is read, and need not start as 0.
    Register new_assigned(Kind kind, const Origin& owner);
    Register new_temporary() { return new_temporaries(1); }
    /// Frees the temporaries.
    void end_statement();

    Register compute(Op op, std::array<Register, 3> operands);
    void assign(Register target, Register value);
    /// What `value` holds now, whatever is assigned later in the statement.
    Register snapshot(Register value);
    Register load_variable(std::uint32_t index);
    void store_variable(std::uint32_t index, Register value);
    Register load_field(Register object, const Field& field);
    void store_field(Register object, const Field& field, Register value);
    Register load_foreign(Register object, Register behavior, std::uint32_t index);
    void store_foreign(Register object, Register behavior, std::uint32_t index, Register value);
    /// Returns the first result. With `kept`, the results go to that register and those after it.
    Register call(const Function& function, std::vector<Register> arguments, std::optional<Register> kept = {});

    /// The current node's random fraction: the same one until its scope ends or waits, or a loop that reads it goes
    /// round.
    Register draw();
    /// The current block begins a round of a loop, which is left for `done`.
    void begin_round(Label done) { block(current_).loop_end = done; }
    void trace(Trace::Mark& mark, Register value);

    Label new_label();
    /// The block that ends the pulse.
    Label finish_label() const { return Label{1}; }
    /// Each block is begun once, and closed by `jump` or `branch`.
    void begin(Label label);
    void jump(Label target);
    void branch(Register condition, Label yes, Label no);
    void go_on_in(Label next);
    /// Goes on in a new block if the condition holds.
    void jump_unless(Register condition, Label target);
    /// Goes on in a new block, in which the scope's registers and draws start afresh.
    void enter_scope(std::uint32_t scope);
    /// A block that notes `mark` and goes on at `target`.
    Label traced(Trace::Mark& mark, Label target);

    /// A block that only `later` leads to.
    Label new_resumption(std::uint64_t key);
    /// Goes on in a new block.
    void later(Register seconds, Label resumption);

    /// Fills in `handler`'s code. Blocks are ordered so that only a loop jumps backwards.
    void finish(Handler& handler) &&;

private:
    struct Block {
        std::vector<Instruction> code;
        /// The scope whose draws and kept registers start afresh here.
        std::optional<std::uint32_t> enters;
        std::optional<Label> loop_end;
        /// Its index, if it is a resumption.
        std::optional<std::uint32_t> resumes;
        /// None at the end of the pulse. With a condition, `otherwise` is taken when it is false, or
        /// if it is a resumption, after that many seconds.
        std::optional<Label> next;
        std::optional<Register> condition;
        Label otherwise{};
        /// The node that leaves it, and the one that began it. A loop that never ends is put down to the second.
        std::uint32_t node = 0;
        std::uint32_t head = 0;
    };

    struct Local {
        Kept kept;
        std::uint32_t scope;
        bool starts_as_zero;
    };

    Block& block(Label label) { return blocks_[static_cast<std::size_t>(label)]; }
    Register new_temporaries(std::size_t count);
    Register emit(Instruction instruction);
    std::vector<Label> block_order();
    std::set<Register> draws_in_loop(Label first);
    std::vector<Instruction> opening_code(Label label);

    std::vector<Block> blocks_;
    Label current_{};
    Origin origin_;
    std::size_t size_ = 0;
    std::vector<CallSite> calls_;

    Register register_count_ = first_event_register;
    std::map<std::pair<Kind, std::uint64_t>, Register> constant_registers_;
    std::map<Register, Constant> constants_;
    std::vector<Local> locals_;
    /// The first of them are the event's outputs.
    std::size_t event_outputs_;
    /// How many kept registers each origin's key has had.
    std::map<std::uint64_t, std::uint64_t> key_uses_;
    /// By scope and node.
    std::map<std::pair<std::uint32_t, std::uint32_t>, Register> draws_;
    std::vector<Resumption> resumptions_;
    std::vector<Trace::Mark*> marks_;
    /// Runs of registers, by length, and how many of each are in use.
    struct Pool {
        std::vector<Register> firsts;
        std::size_t used = 0;
    };
    std::map<std::size_t, Pool> temporaries_;
};

} // namespace pinwheel
