#pragma once

#include "engine/import/cells/number.h"

namespace querent::files {

/// What stands around the digits.
struct Dress {
    bool negative = false;
    bool plus = false;
    /// The power of ten that a letter stands for.
    int multiple = 0;
    bool suffixed = false;
};

/// Also gives the number its unit, side and percent sign. Nothing where this is not how numbers are dressed.
std::optional<Dress> readDress(std::string_view before, std::string_view after, WrittenNumber& number);

/// With more letters than any currency has, so that it is no number in any dress.
bool opensWithWord(std::string_view text);

} // namespace querent::files
