#pragma once

#include "base/hash.h"
#include "sim/slot.h"

namespace pinwheel {

/// What a C++ program keeps in a world beside the engine's own: its components and resources.
class Annex {
public:
    virtual ~Annex() = default;

    /// The object is about to leave the registry, which must not be changed now.
    virtual void note_removal(Entity object) = 0;
    virtual void add_to(Hasher& hasher) const = 0;
    /// Before unused texts are freed.
    virtual void keep_texts(SymbolTable& symbols) const = 0;
};

} // namespace pinwheel
