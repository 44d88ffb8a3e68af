// A compiled graph: register bytecode, with every name resolved and every kind known.
#pragma once

#include "logic/trace.h"
#include "logic/vm/arithmetic.h"
#include "sim/events.h"
#include "sim/fields.h"

#include <array>
#include <string>
#include <vector>

namespace pinwheel {

struct Function;

using Register = std::uint32_t;

/// Every handler finds these filled in. An event's outputs follow them.
constexpr Register self_register = 0;
constexpr Register owner_register = 1;
constexpr Register first_event_register = 2;

enum class Op : std::uint8_t {
// out = operation(in[0], in[1], in[2]). `out` is never one of its own inputs.
#define PINWHEEL_ENUMERATE(operation, name, kinds, result) operation,
    PINWHEEL_ARITHMETIC(PINWHEEL_ENUMERATE)
#undef PINWHEEL_ENUMERATE

    /// out = this instance's variable `index`.
    load_variable,
    /// This instance's variable `index` = in[1].
    store_variable,
    /// out = `fields()[index]` of the object in[0]. Fails if it has none.
    load_field,
    /// `fields()[index]` of the object in[0] = in[1]. Fails if it has none.
    store_field,
    /// out = variable `index` of the behaviour whose asset is in[2], on the object in[0]. Fails if it has none.
    load_foreign,
    /// Variable `index` of the behaviour whose asset is in[2], on the object in[0], = in[1]. Fails if it has none.
    store_foreign,
    /// If out is negative, out = this instance's next random fraction.
    draw,
    /// Runs `calls[index]`, whose results go to `out` and the registers after it. Fails if the function does.
    call,
    /// Goes on at `index`. A jump backwards is charged to the step budget.
    jump,
    /// Goes on at `index` if in[0] is false.
    jump_unless,
    /// A copy of the pulse goes on at `index` after in[0] seconds, but not in this tick. That place is
    /// `resumptions[in[1]]`. Fails if too many are waiting.
    later,
    /// Notes `marks[index]`, with the value in[0].
    trace,
    /// Ends the pulse.
    end,

    // `SingleVm` puts these in place of a load or store of `x`, `y` or `z`. `index` is the offset in a `Position`.
    load_position,
    store_position,
    load_owner_position,
    store_owner_position,
};

struct ArithmeticInfo {
    Op op;
    std::string_view name;
    /// A letter for each operand, a colon, and a letter for the result.
    std::string_view kinds;
    Slot (*compute)(Slot a, Slot b, Slot c);

    std::size_t arity() const { return kinds.size() - 2; }
    Kind operand(std::size_t index) const { return kinds[index] == 'b' ? Kind::boolean : Kind::number; }
    Kind result() const { return operand(kinds.size() - 1); }
};

/// In the order of `Op`.
std::span<const ArithmeticInfo> arithmetic_ops();
/// Null for an operation that is not arithmetic.
const ArithmeticInfo* arithmetic_info(Op op);

/// How an instruction lets one instance see what another does, so that their order would show.
enum class Tie : std::uint8_t {
    none,
    /// It reads objects, and ties only if another instance of the block owns one of those, or one above them.
    reads_objects,
    reads,
    effect,
    writes_object,
    writes_variable,
    switches,
    waits,
    loops,
    is_watched
};

struct Instruction {
    Op op = Op::end;
    /// Whether a jump lands here.
    bool is_target = false;
    Tie tie = Tie::none;
    Register out = 0;
    std::array<Register, 3> in{};
    std::uint32_t index = 0;
    /// Where it came from, as an index into `Program::nodes`.
    std::uint32_t node = 0;
};

struct CallSite {
    const Function* function;
    std::vector<Register> arguments;
    /// Whether every argument is a constant.
    bool uniform = false;
};

struct Constant {
    Register reg;
    Kind kind;
    Slot value;
};

/// A register that lives for a whole pulse, and so is saved when that waits.
struct Kept {
    Register reg;
    Kind kind;
    std::uint64_t key;
};

struct Resumption {
    std::uint64_t key;
    std::uint32_t at;
};

/// The code of one event node. One run of it for one instance is a pulse.
struct Handler {
    Event event = Event::start;
    /// The event's settings in order, as a function would get them.
    std::array<Slot, 3> settings{};
    std::uint32_t node = 0;

    std::vector<Instruction> code;
    std::vector<CallSite> calls;
    /// No instruction writes their registers.
    std::vector<Constant> constants;
    Register register_count = first_event_register;
    std::vector<Kept> kept;
    std::vector<Resumption> resumptions;
    Trace* trace = nullptr;
    std::vector<Trace::Mark*> marks;

    /// Empty unless every pulse meets a tie, so that blocks are not worth trying.
    std::string why_one_at_a_time;
    /// Past the last instruction with a tie.
    std::uint32_t ties_end = 0;
    /// If so, blocks need every instance to have an owner of its own.
    bool writes_owner = false;
};

struct Program {
    struct Source {
        std::string file;
        std::string id;
        int line = 0;
    };

    struct Variable {
        std::string name;
        Kind kind;
    };

    std::string file;
    /// Its own, and then those of the graphs that it runs.
    std::vector<Source> nodes;
    /// The declared ones, and then the hidden ones.
    std::vector<Variable> variables;
    std::size_t declared_count = 0;
    /// In order of their events, and then of their nodes.
    std::vector<Handler> handlers;
};

/// Names the instruction's node, and says what its tie is.
std::string describe_tie(const Program& program, const Instruction& instruction);

/// A listing for people and tests to read. `symbols` is the table that the program was compiled with.
std::string disassemble(const Program& program, const SymbolTable& symbols);

} // namespace pinwheel
