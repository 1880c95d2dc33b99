#include "engine/writer/review.h"

#include "engine/answer/sql_reads.h"
#include "engine/core/tr.h"
#include "engine/core/words.h"
#include "engine/planner/schema/schema.h"
#include "engine/sql/guard.h"
#include "engine/writer/checks/checks.h"
#include "engine/writer/schema_text.h"
#include "engine/writer/terms.h"

namespace querent::writer {
namespace {

/// Spellings, counts, parts of dates and divisions, then a pass that finds nothing left to mend.
constexpr int mostMendingPasses = 5;

QString respelled(const QString& sql, const LiteralFindings& findings, sql::Dialect dialect)
{
    return rewriteSql(sql, dialect, [&](const SqlToken& token) -> QString {
        const auto mend = std::ranges::find(findings.respellings, token.content, &Respelling::written);
        if (token.kind == SqlToken::Kind::Text && mend != findings.respellings.end())
            return sql::quoteText(mend->stored, dialect);
        const bool hasCaseless = dialect == sql::Dialect::DuckDb || dialect == sql::Dialect::PostgreSql;
        return findings.needsCaseless && hasCaseless && token.raw.toLower() == u"like" ? "ILIKE" : token.raw;
    });
}

} // namespace

Reviewer::Reviewer(Grounds grounds, PrivacyFilter filter, Mentions mentions, QString context,
                   std::stop_token stop)
    : m_grounds(grounds), m_filter(std::move(filter)), m_mentions(std::move(mentions)),
      m_context(std::move(context)), m_stop(std::move(stop))
{
}

Review Reviewer::guarded(const QString& sql) const
{
    const Review written{sql, m_grounds.source.check(sql, m_stop)};
    if (written.verdict.kind != sql::Verdict::Kind::Invalid)
        return written;
    const QString renamed = withKnownNames(sql, m_grounds.catalog);
    const Review second = renamed == sql ? written : Review{renamed, m_grounds.source.check(renamed, m_stop)};
    return second.passed() ? second : written;
}

Evidence Reviewer::evidenceOf(const QString& sql, const BoundQuery& query) const
{
    Evidence evidence{m_grounds,
                      m_mentions,
                      m_context,
                      sql,
                      query,
                      conditionsOf(query),
                      sqlWords(sql, m_grounds.catalog.dialect),
                      {},
                      {},
                      m_stop};
    const Catalog& catalog = m_grounds.catalog;
    const planner::Schema& schema = m_grounds.search.schema();
    for (const Scoped each : query.expressions()) {
        if (const auto column = query.column(each))
            planner::addOnce(evidence.columns, *column);
    }
    // The tree leaves this clause out.
    if (evidence.uses({u"qualify"})) {
        for (const ColumnId id : columnsOf(catalog, tableNames(m_grounds.source.tables()))) {
            const auto namesIt = [&](const SqlToken& word) { return word.names(catalog.column(id).name); };
            if (evidence.reads(id.table) && std::ranges::any_of(evidence.words, namesIt))
                planner::addOnce(evidence.columns, id);
        }
    }
    for (const ColumnId id : evidence.columns)
        evidence.nameWords << schema.words(id) << splitName(catalog.column(id).name)
                           << splitName(descriptionOf(catalog, id.table, id.column));
    for (int table = 0; table < std::ssize(catalog.tables); ++table) {
        if (evidence.reads(table))
            evidence.nameWords << schema.words(table) << splitName(catalog.tables[table].name);
    }
    evidence.nameWords.removeDuplicates();
    return evidence;
}

QString Reviewer::mended(const Evidence& evidence, Review& review) const
{
    const LiteralFindings literals = checkLiterals(evidence);
    review.doubts = literals.doubts;
    for (const Respelling& mend : literals.respellings)
        review.notices << Tr::tr("“%1” was read as “%2”.").arg(mend.written, mend.stored);
    review.notices.removeDuplicates();
    QString sql = respelled(review.sql, literals, m_grounds.catalog.dialect);
    // The evidence is of the statement as it came, so a pass makes one kind of change.
    for (const auto mend : {withCountedTests, withNumericDateParts, withExactDivision}) {
        if (sql == review.sql)
            sql = mend(sql, evidence);
    }
    return sql;
}

/// The user's conditions that an earlier attempt had and this one has dropped or made wider. This also
/// holds a repair to conditions that only the model had understood.
Doubts Reviewer::loosenings(const Evidence& now, const QString& earlierSql) const
{
    const auto tree = checkableTree(m_grounds.source, earlierSql);
    if (!tree)
        return {};
    const BoundQuery earlier(*tree, m_grounds.catalog);
    for (const Condition& before : conditionsOf(earlier)) {
        const QString value = withoutWildcards(before.values[0]);
        // 0 and 1 are seldom the user's, and wrong bounds are for the other checks to find.
        if (!before.filters || value.size() < 2 || !holdsPhrase(m_mentions.question, value))
            continue;
        const bool wasExact = before.op == Condition::Op::Equal && before.column
                              && !m_grounds.catalog.values.find(value).empty();
        const bool kept = std::ranges::any_of(now.words, [&](const SqlToken& word) {
            const bool standsFor = std::ranges::any_of(m_mentions.values, [&](const NamedValue& named) {
                return holdsPhrase(named.words, value) && toText(named.value) == word.content;
            });
            const bool widened = wasExact && word.raw.contains('%')
                                 && !m_mentions.has({Cue::Contains, Cue::StartsWith, Cue::EndsWith});
            return !word.isName() && !widened && (standsFor || holdsPhrase(word.content, value));
        });
        // A word that described a coded value may give way to the code, on the same column.
        const bool recoded = !wasExact && before.column
                             && std::ranges::any_of(now.conditions, [&](const Condition& condition) {
                                    return condition.column == before.column && m_filter.sharesValues()
                                           && condition.op == before.op;
                                });
        if (!kept && !recoded && !toNumber(before.values[0]))
            return {{Doubt::Kind::Altered,
                     Tr::tr("The repair drops or widens a condition that the question gives.")}};
    }
    return {};
}

Review Reviewer::review(const QString& sql, const QStringList& earlier) const
{
    const Catalog& catalog = m_grounds.catalog;
    Review review = guarded(sql);
    for (int pass = 1; review.verdict.kind == sql::Verdict::Kind::Allowed; ++pass) {
        const auto tree = checkableTree(m_grounds.source, review.sql);
        if (!tree) {
            review.doubts = {{Doubt::Kind::Unreadable,
                              Tr::tr("It is in a form that cannot be checked; plainer SQL is needed.")}};
            break;
        }
        const BoundQuery query(*tree, catalog);
        const Evidence evidence = evidenceOf(review.sql, query);
        const auto hidden =
            std::ranges::find_if(evidence.columns, [&](ColumnId id) { return m_filter.hides(catalog, id); });
        if (hidden != evidence.columns.end()) {
            review.verdict = sql::unknownColumn(catalog.column(*hidden).name, {});
            break;
        }
        if (const QString better = mended(evidence, review);
            better != review.sql && pass < mostMendingPasses) {
            review.sql = better;
            review.verdict = m_grounds.source.check(better, m_stop);
            continue;
        }
        for (const auto check :
             {checkJoins, checkRepetition, checkCounts, checkPlaces, checkAbsence, checkLeftOut, checkAltered,
              checkBounds, checkDenials, checkOperations, checkSubjects})
            std::ranges::move(check(evidence), std::back_inserter(review.doubts));
        for (qsizetype at = 0; at < earlier.size() && review.doubts.empty(); ++at)
            review.doubts = loosenings(evidence, earlier[at]);
        break;
    }
    return review;
}

} // namespace querent::writer
