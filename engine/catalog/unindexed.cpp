#include "engine/catalog/catalog.h"

#include "engine/catalog/stored_profile.h"
#include "engine/catalog/tally.h"

namespace querent {
namespace {

bool holdsUnindexedNames(const Column& column)
{
    const catalog::Tally ends{{{column.profile.min}, {column.profile.max}}};
    return column.type == ValueType::Text && !column.indexed && !isNull(column.profile.min)
           && !ends.isProse();
}

/// In SQL, of the column `value`. Most are turned away by their length, which is far quicker to tell.
QString spellsOneOf(const QStringList& phrases)
{
    QStringList lengths;
    QStringList spellings;
    for (const QString& phrase : phrases) {
        lengths << QString::number(phrase.toUcs4().size());
        spellings << "lower(" + sql::quoteText(phrase) + ')';
    }
    return "length(value) IN (" + lengths.join(", ") + ") AND lower(value) IN (" + spellings.join(", ") + ')';
}

QStringList spellingsOf(const QStringList& phrases, const Catalog& catalog, ColumnId id, const Source& source)
{
    constexpr QueryLimits limits{.maxRows = 100, .timeout = std::chrono::seconds(10)};
    const std::shared_ptr<const files::Manifest> imported = catalog.imported.lock();
    if (const auto* stored = catalog::Reader{source, {}, {}, imported.get()}.storedTable(id.table))
        return catalog::spellingsIn(stored->columns[id.column], phrases);
    const Result<ResultTable> found =
        source.run(QString("SELECT DISTINCT value FROM (SELECT %1 AS value FROM %2) WHERE %3")
                       .arg(sql::quoteName(catalog.column(id).name),
                            sql::quoteName(catalog.tables[id.table].name), spellsOneOf(phrases)),
                   limits, {});
    QStringList values;
    for (std::size_t row = 0; found && row < found->rowCount(); ++row)
        values << toText(found->at(row, 0));
    return values;
}

} // namespace

std::vector<std::vector<ValueMatch>> findUnindexed(const Catalog& catalog, const QStringList& phrases)
{
    std::vector<std::vector<ValueMatch>> matches(phrases.size());
    // A server's tables are not read through unasked.
    const std::shared_ptr<const Source> source =
        phrases.isEmpty() || sql::isServer(catalog.dialect) ? nullptr : catalog.source.lock();
    for (ColumnId id{0, 0}; source && id.table < std::ssize(catalog.tables); id = {id.table + 1, 0}) {
        for (; id.column < std::ssize(catalog.tables[id.table].columns); ++id.column) {
            if (!holdsUnindexedNames(catalog.column(id)))
                continue;
            for (const QString& value : spellingsOf(phrases, catalog, id, *source)) {
                for (qsizetype at = 0; at < phrases.size(); ++at) {
                    if (value.compare(phrases[at], Qt::CaseInsensitive) == 0)
                        matches[at].push_back({id, value});
                }
            }
        }
    }
    return matches;
}

} // namespace querent
