#pragma once

#include "engine/import/correction.h"

#include <optional>

namespace querent::files {

/// The stretch of time that a column's name speaks of.
struct Period {
    enum class Grain { Year, Quarter, Month, Day };

    Grain grain = Grain::Year;
    /// 0 for a month or a quarter of no particular year.
    int year = 0;
    int month = 1;
    int day = 1;
    /// The rest of the name: "Sales" in "Sales 2024".
    QString measure;
};

/// Reads names like 2024, FY2024, Q1 2024, Jan, M01, Jan-24 and 2024-01-31.
std::optional<Period> readPeriod(const QString& name, DateOrder order);

} // namespace querent::files
