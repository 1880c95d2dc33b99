#include "engine/core/json.h"
#include "engine/export/cell_text.h"
#include "engine/export/text_file_writer.h"

#include <algorithm>

namespace querent::exporting {
namespace {

class CsvWriter : public TextFileWriter {
public:
    using TextFileWriter::TextFileWriter;

private:
    /// Without the byte order mark, Excel reads the file in the computer's own code page.
    QByteArray head(const std::vector<ResultColumn>& columns) override
    {
        return "\xEF\xBB\xBF"
               + record(columns, [](const ResultColumn& column) { return Value(column.name); });
    }

    QByteArray line(const ResultTable& table, std::size_t row) override
    {
        return record(table.columns, [row](const ResultColumn& column) { return column.values[row]; });
    }

    static QByteArray record(const std::vector<ResultColumn>& columns, auto valueOf)
    {
        const auto separates = [](QChar c) { return c == ',' || c == '"' || c == ';' || c < ' '; };
        QString text;
        for (const ResultColumn& column : columns) {
            const QString cell = spreadsheetText(valueOf(column));
            // An empty line would be read as no row at all.
            const bool quoted =
                std::ranges::any_of(cell, separates) || (cell.isEmpty() && columns.size() == 1);
            text.append(quoted ? quotedField(cell) : cell).append(',');
        }
        text.chop(1);
        return text.toUtf8() + "\r\n";
    }
};

class JsonWriter : public TextFileWriter {
public:
    using TextFileWriter::TextFileWriter;

private:
    QByteArray head(const std::vector<ResultColumn>& columns) override
    {
        for (const ResultColumn& column : columns)
            m_members.emplace_back(column.name, json::Text());
        return "[";
    }

    QByteArray line(const ResultTable& table, std::size_t row) override
    {
        for (std::size_t column = 0; column < m_members.size(); ++column)
            m_members[column].second = json::value(table.at(row, column));
        return std::exchange(m_separator, ",\n") + json::object(m_members);
    }

    QByteArray tail() override { return "\n]\n"; }

    json::Members m_members;
    const char* m_separator = "\n";
};

class MarkdownWriter : public TextFileWriter {
public:
    using TextFileWriter::TextFileWriter;

private:
    QByteArray head(const std::vector<ResultColumn>& columns) override
    {
        QStringList names;
        QList<bool> numeric;
        for (const ResultColumn& column : columns) {
            names << column.name;
            numeric << isNumeric(column.type);
        }
        return QString(markdownRow(names) + markdownRule(numeric)).toUtf8();
    }

    QByteArray line(const ResultTable& table, std::size_t row) override
    {
        QStringList cells;
        for (const ResultColumn& column : table.columns)
            cells << toText(column.values[row]);
        return markdownRow(cells).toUtf8();
    }
};

} // namespace

std::unique_ptr<RowWriter> csvWriter(const QString& path)
{
    return std::make_unique<CsvWriter>(path);
}

std::unique_ptr<RowWriter> jsonWriter(const QString& path)
{
    return std::make_unique<JsonWriter>(path);
}

std::unique_ptr<RowWriter> markdownWriter(const QString& path)
{
    return std::make_unique<MarkdownWriter>(path);
}

} // namespace querent::exporting
