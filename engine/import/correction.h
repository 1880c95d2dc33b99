#pragma once

#include "engine/core/result.h"
#include "engine/core/value.h"
#include "engine/import/receipt.h"

namespace querent {

enum class DateOrder { DayFirst, MonthFirst };

/// The user's word on how a table is read. Giving what was assumed confirms it, and its caution stops.
struct Correction {
    /// Counted from 1; 0 for no header.
    std::optional<int> headerRow;

    /// The column, by its present name, that the rest apply to.
    QString column;
    std::optional<QString> name;
    std::optional<ValueType> type;
    std::optional<DateOrder> dateOrder;
};

/// Remembers a correction. It takes effect when the file is next opened.
Status rememberCorrection(const Receipt& table, const Correction& correction);

Status forgetCorrections(const Receipt& table);

} // namespace querent
