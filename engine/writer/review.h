#pragma once

#include "engine/writer/checks/conditions.h"
#include "engine/writer/checks/doubt.h"
#include "engine/writer/mentions.h"
#include "engine/writer/privacy_filter.h"

namespace querent::writer {

struct Evidence;

struct Review {
    /// With all that could be mended here.
    QString sql;
    sql::Verdict verdict;
    /// What the user should know of the mending.
    QStringList notices;
    Doubts doubts;

    bool passed() const { return verdict.kind == sql::Verdict::Kind::Allowed && doubts.empty(); }
};

/// Holds a model's SQL to one question and to the data. Keep the dataset alive while it is used.
class Reviewer {
public:
    /// `context` is whatever else the model was told that may rightly add a condition.
    Reviewer(Grounds grounds, PrivacyFilter filter, Mentions mentions, QString context = {},
             std::stop_token stop = {});

    /// A repair is given the attempts before it, whose conditions it must keep.
    Review review(const QString& sql, const QStringList& earlier = {}) const;

private:
    Review guarded(const QString& sql) const;
    Evidence evidenceOf(const QString& sql, const BoundQuery& query) const;
    QString mended(const Evidence& evidence, Review& review) const;
    Doubts loosenings(const Evidence& now, const QString& earlierSql) const;

    Grounds m_grounds;
    PrivacyFilter m_filter;
    Mentions m_mentions;
    QString m_context;
    std::stop_token m_stop;
};

} // namespace querent::writer
