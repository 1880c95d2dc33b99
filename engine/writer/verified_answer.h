#pragma once

#include <QString>

namespace querent {

/// A question, and SQL that a user has confirmed as its answer.
struct VerifiedAnswer {
    QString question;
    QString sql;
};

} // namespace querent
