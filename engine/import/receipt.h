#pragma once

#include <QStringList>

#include <cstdint>
#include <vector>

namespace querent {

/// Something that was set aside, changed or assumed while a table was read.
struct ImportNote {
    enum class Topic { Layout, HeaderRow, SetAside, ColumnType, DateOrder };

    Topic topic = Topic::Layout;
    /// Empty where the note is about the whole table.
    QString column;
    QString text;
    /// It could bear on a result, so answers that read the table (and column) repeat it.
    bool caution = false;
};

/// How one table was read from its file.
struct Receipt {
    QString table;
    QString file;
    std::int64_t rowsRead = 0;
    std::int64_t rowsSetAside = 0;
    /// Counted from 1; 0 where the table has no header.
    int headerRow = 0;
    std::vector<ImportNote> notes;
    /// Which of the file's tables it is, whatever it is named. Empty where it cannot even be confirmed.
    QString part;
    /// The names that a correction may refer to.
    QStringList columns;
    /// The last row that could be made the header; 0 where the format names its columns itself.
    std::int64_t lastRow = 0;
};

} // namespace querent
