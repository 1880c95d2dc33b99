#pragma once

#include <QString>

#include <map>
#include <string>

namespace querent::files {

/// What a cell's number format says that its number is.
struct NumberStyle {
    enum class Kind { Plain, Percent, Date, Clock, Duration };

    Kind kind = Kind::Plain;
    std::string currency;
    /// A format like 00000 pads codes to this many digits.
    int padding = 0;

    /// For one of the workbook's own formats, or one that Excel has built in.
    static NumberStyle of(int id, const std::map<int, QString>& ownFormats);

    /// Spells a number so that the rules for typed cells read it: 0.25 as 25%, 45292 as 2024-01-01.
    std::string spell(double value, bool from1904) const;
};

} // namespace querent::files
