#pragma once

#include "engine/pipeline/ask.h"

namespace querent::verified {

/// What two askings of a question share: all but letter case, spacing and the closing mark.
QString wordingOf(const QString& question);

std::optional<Planned> plannerReading(const Planner& planner, const QString& question, QDate today,
                                      const PlanHandle& previous);

bool namesAYear(const QString& sql);

/// Whether the SQL may have been right only on the day that it was written, as for "last month".
bool freezesADate(const QString& question, const QString& sql, QDate today);

/// What a question meant when it was asked, beyond its words.
struct Occasion {
    /// It owes nothing to the questions before it.
    bool standsAlone = true;
    /// What it followed.
    QString context;
    /// The planner's SQL for it, if there is any. Right or wrong, it changes when the meaning does.
    QString reading;
    QDate day;
    QString sourceState;
};

Occasion occasionOf(const Request& request);

} // namespace querent::verified
