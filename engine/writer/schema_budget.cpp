#include "engine/writer/prompt.h"
#include "engine/writer/schema_tools.h"

namespace querent::writer {
namespace {

/// On a CPU every token of the prompt is waited for, so sample rows must be nearly free.
constexpr qsizetype mostLocalCharactersWithSamples = 2'000;
constexpr std::size_t fewestColumns = 12;

/// Those that the question names first, then keys and labels, then the rest in their order.
std::vector<ColumnId> likeliestColumns(const PromptWriter& prompt, std::vector<ColumnId> columns,
                                       std::size_t most)
{
    const auto rank = [&](ColumnId id) {
        const bool named = std::ranges::any_of(prompt.grounding.mentions.all, [&](const Mention& mention) {
            return std::ranges::any_of(mention.meanings, [&](const planner::Term& meaning) {
                return planner::anyPart(meaning,
                                        [&](const planner::Term& part) { return part.column == id; });
            });
        });
        const Role role = prompt.grounds.catalog.column(id).role;
        return named ? 0 : role == Role::Key || role == Role::Label || role == Role::Time ? 1 : 2;
    };
    if (columns.size() > most) {
        std::ranges::stable_sort(columns, {}, rank);
        columns.resize(most);
        std::ranges::sort(columns);
    }
    return columns;
}

QString sampleRowsText(const PromptWriter& prompt, const std::vector<int>& tables,
                       const std::stop_token& stop)
{
    const SchemaTools tools(prompt.grounds, prompt.filter, {.timeout = std::chrono::seconds(2)}, stop);
    QString text;
    for (const int table : tables) {
        const auto rows = tools.sampleRows(prompt.grounds.catalog.tables[table].name);
        for (std::size_t row = 0; rows && row < rows->table.rowCount(); ++row) {
            QStringList cells;
            for (const ResultColumn& column : rows->table.columns)
                cells << cellLiteral(column.values[row]);
            text += "\n-- a row of " + quotedTable(prompt.grounds.catalog, table) + ": " + cells.join(", ");
        }
    }
    return text;
}

} // namespace

QString schemaWithin(qsizetype mostCharacters, const PromptWriter& prompt, const std::stop_token& stop)
{
    SchemaText writer{prompt.grounds.catalog, prompt.filter, prompt.standIns};
    std::vector<int> tables = prompt.grounding.tables;
    const auto inOrder = [&] {
        std::vector<int> sorted = tables;
        std::ranges::sort(sorted);
        return sorted;
    };
    const auto written = [&](std::size_t mostColumns) {
        QString text;
        for (const int table : inOrder())
            text += writer.table(table, likeliestColumns(prompt, writer.visibleColumns(table), mostColumns))
                    + '\n';
        return (text + writer.joins(tables)).trimmed();
    };

    std::size_t mostColumns = 0;
    for (const int table : tables)
        mostColumns = std::max(mostColumns, prompt.grounds.catalog.tables[table].columns.size());
    QString text = written(mostColumns);
    const qsizetype roomForSamples = prompt.model.local ? mostLocalCharactersWithSamples : mostCharacters;
    if (prompt.filter.sharesValues() && text.size() < roomForSamples) {
        if (const QString sampled = text + sampleRowsText(prompt, inOrder(), stop);
            sampled.size() <= roomForSamples)
            return sampled;
    }
    while (text.size() > mostCharacters && tables.size() + mostColumns > 1 + fewestColumns) {
        if (writer.annotated)
            writer.annotated = false;
        else if (mostColumns > fewestColumns)
            mostColumns = std::max(fewestColumns, mostColumns * 2 / 3);
        else
            tables.resize(tables.size() * 3 / 4);
        text = written(mostColumns);
    }
    return text;
}

} // namespace querent::writer
