#pragma once

#include "engine/answer/chart_spec.h"
#include "engine/answer/result_view.h"
#include "engine/sql/dialect.h"

namespace querent {

/// Ways to look closer at one bar, slice, cell or period.
struct CloserLook {
    /// "West", or "West · Mar 2024".
    QString name;
    /// A follow-up question that keeps only this part.
    QString question;
    /// The stored rows behind it; empty where the statement is not a plain grouping.
    QString rowsSql;
};

/// Empty for a part that stands for no one group, such as "Other". `sql` gave the result.
std::optional<CloserLook> lookCloser(const ResultView& view, const QString& sql, sql::Dialect dialect,
                                     const ChartChoice& choice, const ChartSpec& spec, const ChartPick& pick);

} // namespace querent
