#pragma once

#include "sdk/definition.h"

namespace pinwheel::sdk {

/// A type of object that an extension has added.
struct InstalledType {
    TypeId id;
    Described described;
};

/// From the first call on, no extension can be installed.
std::span<const InstalledType> seal_installed_types();

} // namespace pinwheel::sdk
