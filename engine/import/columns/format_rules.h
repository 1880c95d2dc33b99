#pragma once

#include "engine/import/columns/column_format.h"

/// The parts of chooseFormat().
namespace querent::files {

/// Writes notes about one column. The user's word on its type turns its cautions into notes.
class ColumnNotes {
public:
    ColumnNotes(const ColumnFacts& column, Notes& notes) : m_column(column), m_notes(notes) {}

    /// In a sentence, %1 stands for the column's name and %2 for the detail.
    void add(const QString& sentence, const QString& detail = {}, bool caution = false) const;
    void add(ImportNote note) const { m_notes.push_back(std::move(note)); }

private:
    const ColumnFacts& m_column;
    Notes& m_notes;
};

/// "3 cells, such as “Closed” in row 6"
QString examples(const Tally& tally);

/// For a column that mostly holds numbers, or dates: whether all of it should be read so.
bool fitsNumbers(const ColumnFacts& column, const ColumnNotes& notes);
bool fitsDates(const ColumnFacts& column, const ColumnNotes& notes);

ColumnFormat numberFormat(const ColumnFacts& column, const ColumnNotes& notes);
ColumnFormat dateFormat(const ColumnFacts& column, const ColumnNotes& notes);
/// Whether its numbers may count days from 1960 or 1970, as statistics programs do, and not from 1900.
bool countsFromUnknownDay(const ColumnFacts& column, const ColumnNotes& notes);

} // namespace querent::files
