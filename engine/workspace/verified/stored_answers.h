#pragma once

#include "engine/workspace/feedback.h"
#include "engine/workspace/store/database.h"

namespace querent::verified {

/// The workspace's verified answers, for one request. A workspace that cannot be read has none.
class StoredAnswers final : public VerifiedAnswers {
public:
    explicit StoredAnswers(store::Database& database, std::stop_token stop = {})
        : m_database(database), m_stop(std::move(stop))
    {
    }

    std::optional<VerifiedAnswer> find(const Request& request) const override;
    std::vector<VerifiedAnswer> all(const Dataset& dataset) const override;

    /// Why find() passed over the question's verified answer; empty if it did not.
    const QString& outgrown() const { return m_outgrown; }

private:
    store::Database& m_database;
    std::stop_token m_stop;
    mutable QString m_outgrown;
};

} // namespace querent::verified
