#pragma once

#include "engine/core/unit.h"
#include "engine/core/value.h"

#include <compare>
#include <vector>

namespace querent {

/// A column's place in the catalog.
struct ColumnId {
    int table = -1;
    int column = -1;

    auto operator<=>(const ColumnId&) const = default;
};

enum class Role {
    Key,      ///< identifies a row, here or in another table; never summed
    Label,    ///< names the row's thing: a name or a title
    Category, ///< text or codes that repeat, good for grouping
    Flag,     ///< yes or no, in any spelling
    Measure,  ///< a quantity
    Time,     ///< a date, timestamp, time of day, or a year as an integer
    Text,     ///< anything else: notes, addresses
};

struct ValueCount {
    Value value;
    std::int64_t rows = 0;
};

struct Profile {
    /// Otherwise it is of a sample: other rows may be missing a value, or lie outside `min` and `max`.
    bool exact = true;
    std::int64_t missing = 0;
    /// Exact for small tables and for few values, otherwise an estimate.
    std::int64_t distinct = 0;
    /// No value repeats. Always exact when true, because joins rely on it.
    bool unique = false;
    Value min;
    Value max;
    /// Every value, commonest first, where there are at most 64; otherwise empty.
    std::vector<ValueCount> values;
};

struct Column {
    QString name;
    /// What the values are, which in SQLite may differ from how they are stored.
    ValueType type = ValueType::Text;
    /// Numbers or ISO dates that the source holds as text.
    bool storedAsText = false;
    Role role = Role::Text;
    Unit unit;
    Profile profile;
    /// For a flag, its stored spellings. One is null where it never occurs.
    Value yes;
    Value no;
    /// The value index holds all of its values.
    bool indexed = false;
    /// For answers that read it, where the database holds it in a way that could mislead.
    QString caution;
};

} // namespace querent
