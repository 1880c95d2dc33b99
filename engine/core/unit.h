#pragma once

#include <QString>

namespace querent {

/// How a number is written for people.
struct Unit {
    enum class Kind {
        Plain,
        Money,
        Fraction,   ///< 0.25 is shown as 25%
        Percent,    ///< 25 is shown as 25%
        Identifier, ///< years, ids and codes: no separators
    };

    Kind kind = Kind::Plain;
    /// The sign that the source itself gave, if any.
    QString currency;

    bool operator==(const Unit&) const = default;
};

} // namespace querent
