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
    void head(std::string& out, const std::vector<ResultColumn>& columns) override
    {
        ResultTable names;
        for (const ResultColumn& column : columns)
            names.columns.push_back({.values = {column.name}});
        line(out.append("\xEF\xBB\xBF"), RowBatch(names), 0);
    }

    void line(std::string& out, const RowBatch& rows, std::size_t row) override
    {
        for (std::size_t column = 0; column < rows.columnCount(); ++column) {
            const std::size_t start = out.size();
            const std::optional<ValueType> type = rows.spell(out, row, column);
            if (type == ValueType::DateTime
                || (type == ValueType::Text && mayLookLikeFormula(std::string_view(out).substr(start))))
                appendText(out.erase(start), spreadsheetText(rows.at(row, column)));
            // An empty line would be read as no row at all.
            if (std::any_of(out.data() + start, out.data() + out.size(), separates)
                || (out.size() == start && rows.columnCount() == 1))
                quoteFrom(out, start);
            out += ',';
        }
        out.back() = '\r';
        out += '\n';
    }

    static constexpr auto separates = [](unsigned char byte) {
        return byte == ',' || byte == '"' || byte == ';' || byte < ' ';
    };
};

class JsonWriter : public TextFileWriter {
public:
    using TextFileWriter::TextFileWriter;

private:
    void head(std::string& out, const std::vector<ResultColumn>& columns) override
    {
        for (const ResultColumn& column : columns)
            m_keys.push_back(json::string(column.name).toStdString() + ':');
        out += '[';
    }

    void line(std::string& out, const RowBatch& rows, std::size_t row) override
    {
        out += std::exchange(m_opening, ",\n{");
        for (std::size_t column = 0; column < m_keys.size(); ++column)
            out.append(m_keys[column]).append(json::value(rows.at(row, column)).constData()) += ',';
        out.back() = '}';
    }

    void tail(std::string& out) override { out += "\n]\n"; }

    std::vector<std::string> m_keys;
    const char* m_opening = "\n{";
};

class MarkdownWriter : public TextFileWriter {
public:
    using TextFileWriter::TextFileWriter;

private:
    void head(std::string& out, const std::vector<ResultColumn>& columns) override
    {
        QStringList names;
        QList<bool> numeric;
        for (const ResultColumn& column : columns) {
            names << column.name;
            numeric << isNumeric(column.type);
        }
        appendText(out, QString(markdownRow(names) + markdownRule(numeric)));
    }

    void line(std::string& out, const RowBatch& rows, std::size_t row) override
    {
        QStringList cells;
        for (std::size_t column = 0; column < rows.columnCount(); ++column)
            cells << toText(rows.at(row, column));
        appendText(out, markdownRow(cells));
    }
};

} // namespace

std::unique_ptr<RowWriter> csvWriter(QFileDevice& file)
{
    return std::make_unique<CsvWriter>(file);
}

std::unique_ptr<RowWriter> jsonWriter(QFileDevice& file)
{
    return std::make_unique<JsonWriter>(file);
}

std::unique_ptr<RowWriter> markdownWriter(QFileDevice& file)
{
    return std::make_unique<MarkdownWriter>(file);
}

} // namespace querent::exporting
