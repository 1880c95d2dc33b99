#include "engine/workspace/verified/stored_answers.h"

#include "engine/workspace/known_sources.h"
#include "engine/workspace/verified/terms.h"

namespace querent {
namespace verified {
namespace {

struct Stored {
    VerifiedEntry entry;
    Terms terms;
};

/// The newest first.
Result<std::vector<Stored>> storedFor(store::Database& database, const Dataset& dataset,
                                      const std::optional<QString>& wording = {})
{
    store::Parameters parameters{sourceKey(dataset.paths)};
    if (wording)
        parameters.emplace_back(*wording);
    return database.all("SELECT verified_sql, verifier, verified_at, id, question, terms "
                        "FROM verified v JOIN traces USING (at) WHERE terms NOT NULL AND v.source = ? "
                            + QByteArray(wording ? "AND wording = ?" : "") + " ORDER BY verified_at DESC",
                        parameters, [](store::Row& row) {
                            return Stored{{{row.text(), row.text(), row.time()}, row.text(), row.text()},
                                          Terms::fromJson(row.bytes())};
                        });
}

QString howOutgrown(const Stored& stored, const Dataset& dataset, const std::stop_token& stop)
{
    if (QString change = stored.terms.outgrownBy(*dataset.catalog); !change.isEmpty())
        return change;
    const sql::Verdict verdict = dataset.opened.source->check(stored.entry.sql, stop);
    return verdict.kind == sql::Verdict::Kind::Allowed || stop.stop_requested() ? QString() : verdict.reason;
}

} // namespace

std::optional<VerifiedAnswer> StoredAnswers::find(const Request& request) const
{
    const auto candidates = storedFor(m_database, *request.dataset, wordingOf(request.text));
    if (!candidates || candidates->empty())
        return std::nullopt;
    const Occasion now = occasionOf(request);
    const auto found =
        std::ranges::find_if(*candidates, [&](const Stored& s) { return s.terms.holdOn(now); });
    if (found == candidates->end())
        return std::nullopt;
    if (const QString change = howOutgrown(*found, *request.dataset, m_stop); !change.isEmpty()) {
        m_outgrown = change;
        return std::nullopt;
    }
    return VerifiedAnswer{found->entry.question, found->entry.sql};
}

std::vector<VerifiedAnswer> StoredAnswers::all(const Dataset& dataset) const
{
    const auto stored = storedFor(m_database, dataset);
    if (!stored)
        return {};
    std::vector<VerifiedAnswer> examples;
    QSet<QString> seen;
    for (const auto& [entry, terms] : *stored) {
        // A model would copy a frozen date, or a condition that came from an earlier question.
        if (terms.dated || !terms.occasion.standsAlone || seen.contains(wordingOf(entry.question)))
            continue;
        seen << wordingOf(entry.question);
        if (terms.outgrownBy(*dataset.catalog).isEmpty())
            examples.push_back({entry.question, entry.sql});
    }
    return examples;
}

} // namespace verified

Result<std::vector<VerifiedEntry>> verifiedAnswers(Workspace& workspace, const Dataset& dataset,
                                                   const std::stop_token& stop)
{
    auto stored = verified::storedFor(workspace.database(), dataset);
    if (!stored)
        return stored.error();
    std::vector<VerifiedEntry> entries;
    for (verified::Stored& one : *stored) {
        one.entry.outgrown = verified::howOutgrown(one, dataset, stop);
        entries.push_back(std::move(one.entry));
    }
    return entries;
}

} // namespace querent
