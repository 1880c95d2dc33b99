#pragma once

#include "engine/catalog/column.h"
#include "engine/catalog/glossary.h"
#include "engine/catalog/value_index.h"
#include "engine/import/open_source.h"

namespace querent {

struct Table {
    QString name;
    std::int64_t rowCount = 0;
    std::vector<Column> columns;
    /// Columns that together identify a row: declared, or a unique key column, or for a panel its thing and
    /// its time (store and month). May be empty.
    std::vector<int> key;
    /// Columns that together name a row for people: a name or title, or a first and a last name. May be
    /// empty.
    std::vector<int> label;
    TableSchema::Origin origin = TableSchema::Origin::Stored;
    std::vector<int> madeFrom;
    /// How much of it the row count and the profiles rest on. Only a server's tables are not read whole.
    enum class Studied { Whole, Sample, NotYet } studied = Studied::Whole;
};

/// Rows of the child table refer to rows of the parent table.
struct Join {
    int child = -1;
    int parent = -1;
    std::vector<int> childColumns;
    std::vector<int> parentColumns;
    /// No child row meets two parent rows, so going to the parent repeats nothing. Measured, not assumed.
    bool parentUnique = true;
    /// No parent row meets two child rows.
    bool childUnique = false;
    /// Every child row meets a parent row, so an inner join loses nothing.
    bool complete = false;
    /// From a foreign key or the glossary, not inferred.
    bool declared = false;
};

/// All that is known about a source. Never changed once built.
struct Catalog {
    sql::Dialect dialect = sql::Dialect::DuckDb;
    /// For sql::quoteTable and sql::render.
    sql::TablePaths paths;
    std::vector<Table> tables;
    std::vector<Join> joins;
    ValueIndex values;
    /// For what only the rows can tell.
    std::weak_ptr<const Source> source;
    /// Its columns, where it was imported from files.
    std::weak_ptr<const files::Manifest> imported;
    /// The user's, and a server's comments as descriptions.
    Glossary glossary;

    const Column& column(ColumnId id) const { return tables[id.table].columns[id.column]; }
};

/// A server is studied for a bounded time, and first in the tables that `question` names.
Result<Catalog> buildCatalog(const OpenedSource& opened, Glossary glossary = {},
                             const Progress& progress = {}, const std::stop_token& stop = {},
                             const QString& question = {});

/// For each phrase, the values that it spells, in any letter case, among those that were too many to index.
/// It reads their columns through, so ask once, and only for words that nothing else explains.
std::vector<std::vector<ValueMatch>> findUnindexed(const Catalog& catalog, const QStringList& phrases);

/// Whether the question names a table that is not yet studied, so that the catalog should be built again.
bool needsStudy(const Catalog& catalog, const QString& question);

} // namespace querent
