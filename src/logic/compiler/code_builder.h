// Collects one handler's instructions in labelled blocks, folds constants on the way, and lays the blocks out.
#pragma once

#include "logic/vm/program.h"

#include <map>

namespace pinwheel {

enum class Label : std::uint32_t {};

/// A register is one of three sorts: a constant; a temporary, which lives until `end_statement`; or kept, which lives
/// for the whole pulse and starts it as 0. Running in blocks relies on that: it overwrites temporaries for instances
/// that are waiting elsewhere.
class CodeBuilder {
public:
    /// Starts in the entry block.
    explicit CodeBuilder(Register event_outputs);

    /// The node that what follows is put down to.
    void set_node(std::size_t node) { node_ = static_cast<std::uint32_t>(node); }
    std::size_t node() const { return node_; }
    std::size_t size() const { return size_; }

    Register constant(Slot value, Kind kind = Kind::number);
    std::optional<Slot> constant_value(Register reg) const;
    /// The first of `count` in a row.
    Register new_kept(std::size_t count = 1);
    /// Frees the temporaries.
    void end_statement();

    Register compute(Op op, std::array<Register, 3> operands);
    void assign(Register kept, Register value);
    Register load_variable(std::uint32_t index);
    void store_variable(std::uint32_t index, Register value);
    Register load_field(Register object, const Field& field);
    void store_field(Register object, const Field& field, Register value);
    Register load_foreign(Register object, Register behavior, std::uint32_t index);
    void store_foreign(Register object, Register behavior, std::uint32_t index, Register value);
    /// Returns the first result. With `kept`, the results go to that register and those after it.
    Register call(const Function& function, std::vector<Register> arguments, std::optional<Register> kept = {});

    /// The current node's random fraction: the same one until the pulse ends or passes a `forget_draws`.
    Register draw();
    void forget_draws();

    Label new_label();
    /// The block that ends the pulse.
    Label finish_label() const { return Label{1}; }
    /// Each block is begun once, and closed by `jump` or `branch`.
    void begin(Label label) { current_ = label; }
    void jump(Label target);
    void branch(Register condition, Label yes, Label no);

    /// Fills in `handler`'s code. Blocks are ordered so that only a loop jumps backwards.
    void finish(Handler& handler) &&;

private:
    struct Block {
        std::vector<Instruction> code;
        bool forgets_draws = false;
        /// None at the end of the pulse. With a condition, `otherwise` is taken when it is false.
        std::optional<Label> next;
        std::optional<Register> condition;
        Label otherwise{};
        std::uint32_t node = 0;
    };

    Block& block(Label label) { return blocks_[static_cast<std::size_t>(label)]; }
    Register new_temporaries(std::size_t count);
    Register emit(Instruction instruction);
    std::vector<Label> block_order();
    std::vector<Instruction> opening_code(const Block& opened, bool is_entry);

    std::vector<Block> blocks_;
    Label current_{};
    std::uint32_t node_ = 0;
    std::size_t size_ = 0;
    std::vector<CallSite> calls_;

    Register register_count_;
    std::map<std::pair<Kind, std::uint64_t>, Register> constant_registers_;
    std::map<Register, Constant> constants_;
    std::vector<Register> kept_;
    std::map<std::uint32_t, Register> draws_;
    /// Runs of registers, by length, and how many of each are in use.
    struct Pool {
        std::vector<Register> firsts;
        std::size_t used = 0;
    };
    std::map<std::size_t, Pool> temporaries_;
};

} // namespace pinwheel
