#include "engine/planner/link/documents.h"

#include "engine/planner/words/vocabulary.h"
#include "engine/sources/source.h"

#include <QSet>

#include <mutex>

namespace querent::planner {
namespace {

constexpr QueryLimits sample{.maxRows = 3000, .timeout = std::chrono::seconds(10)};
constexpr std::size_t mostColumns = 100;
/// Fewer documents, or fewer amounts among them, could agree by chance.
constexpr int enoughDocuments = 20;
constexpr int enoughAmounts = 4;

using Lines = std::vector<std::size_t>;

bool numbersDocuments(const Schema& schema, ColumnId id)
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    const QStringList& name = schema.words(id);
    const Column& column = schema.column(id);
    const bool numbers = column.role == Role::Key || (name.size() == 1 && column.role != Role::Measure);
    return numbers && name.size() <= 2 && vocabulary.isA("document", name.value(0)) && !column.profile.unique
           && !name.contains("line") && !schema.reference(id);
}

std::vector<Lines> documentsWithSeveralLines(const std::vector<Value>& keys)
{
    QHash<QString, Lines> documents;
    for (std::size_t row = 0; row < keys.size(); ++row) {
        if (!isNull(keys[row]))
            documents[toText(keys[row])].push_back(row);
    }
    std::vector<Lines> several(documents.begin(), documents.end());
    std::erase_if(several, [](const Lines& lines) { return lines.size() < 2; });
    return several;
}

/// The value that each document repeats; nothing if the lines of any differ.
std::optional<QStringList> repeatedValues(const std::vector<Value>& values,
                                          const std::vector<Lines>& documents)
{
    QStringList repeated;
    for (const Lines& lines : documents) {
        QStringList held;
        for (const std::size_t row : lines) {
            if (!isNull(values[row]))
                held << toText(values[row]);
        }
        if (held.count(held.value(0)) < held.size())
            return std::nullopt;
        if (held.size() > 1 && held[0].toDouble() != 0)
            repeated << held[0];
    }
    return repeated;
}

std::optional<Document> findDocument(const Schema& schema, int table)
{
    std::vector<ColumnId> columns = schema.columnsOf(table);
    std::erase_if(columns, [&](ColumnId id) { return schema.partsOf(id).has_value(); });
    const auto key = std::ranges::find_if(columns, [&](ColumnId id) { return numbersDocuments(schema, id); });
    const Catalog& catalog = schema.catalog();
    const std::shared_ptr<const Source> source = catalog.source.lock();
    if (key == columns.end() || !source || columns.size() > mostColumns)
        return std::nullopt;
    QStringList names;
    for (const ColumnId id : columns)
        names << sql::quoteName(schema.column(id).name, catalog.dialect);
    const Result<ResultTable> rows =
        source->run(QString("SELECT %1 FROM %2 LIMIT %3")
                        .arg(names.join(", "), sql::quoteTable(schema.table(schema.original(table)).name,
                                                               catalog.dialect, catalog.paths))
                        .arg(sample.maxRows),
                    sample, {});
    if (!rows)
        return std::nullopt;

    Document document{*key};
    const std::vector<Lines> documents =
        documentsWithSeveralLines(rows->columns[key - columns.begin()].values);
    for (std::size_t at = 0; at < columns.size(); ++at) {
        const std::optional<QStringList> repeated = repeatedValues(rows->columns[at].values, documents);
        // One bill that was split evenly is no pattern.
        const bool namedForIt = schema.words(columns[at]).contains(schema.words(*key).first());
        if (!repeated)
            document.details.push_back(columns[at]);
        else if (schema.isMeasure(columnTerm(columns[at]))
                 && schema.additivity(columnTerm(columns[at])) == Additivity::Flow
                 && (namedForIt ? repeated->size() > 1
                                : repeated->size() >= enoughDocuments
                                      && QSet(repeated->begin(), repeated->end()).size() >= enoughAmounts))
            document.amounts.push_back(columns[at]);
    }
    return document;
}

} // namespace

const std::optional<Document>& documentIn(const Lexicon& lexicon, int table)
{
    const std::scoped_lock lock(lexicon.documentsLock);
    const auto [found, isNew] = lexicon.documents.try_emplace(table);
    if (isNew)
        found->second = findDocument(lexicon.schema, table);
    return found->second;
}

} // namespace querent::planner
