#include "engine/core/json.h"
#include "engine/export/cell_text.h"
#include "engine/export/text_file_writer.h"

#include <algorithm>

namespace querent::exporting {
namespace {

class CsvFormat : public TextFormat {
    /// Without the byte order mark, Excel reads the file in the computer's own code page.
    void head(std::string& out, const std::vector<ResultColumn>& columns) override
    {
        ResultTable names;
        for (const ResultColumn& column : columns)
            names.columns.push_back({.values = {column.name}});
        line(out.append("\xEF\xBB\xBF"), RowBatch(names), 0);
    }

    void lines(std::string& out, const RowBatch& rows, bool) override
    {
        for (std::size_t row = 0; row < rows.rowCount(); ++row)
            line(out, rows, row);
    }

    static void line(std::string& out, const RowBatch& rows, std::size_t row)
    {
        for (std::size_t column = 0; column < rows.columnCount(); ++column) {
            const std::size_t start = out.size();
            const std::optional<ValueType> type = rows.spell(out, row, column);
            if (type == ValueType::DateTime
                || (type == ValueType::Text && mayLookLikeFormula(std::string_view(out).substr(start))))
                appendText(out.erase(start), spreadsheetText(rows.at(row, column)));
            // An empty line would be read as no row at all.
            if ((type == ValueType::Text
                 && std::any_of(out.data() + start, out.data() + out.size(), separates))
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

class JsonFormat : public TextFormat {
    void head(std::string& out, const std::vector<ResultColumn>& columns) override
    {
        for (const ResultColumn& column : columns)
            m_keys.push_back(json::string(column.name).toStdString() + ':');
        out += '[';
    }

    void lines(std::string& out, const RowBatch& rows, bool areFirst) override
    {
        for (std::size_t row = 0; row < rows.rowCount(); ++row) {
            out += areFirst && row == 0 ? "\n{" : ",\n{";
            for (std::size_t column = 0; column < m_keys.size(); ++column)
                out.append(m_keys[column]).append(json::value(rows.at(row, column)).constData()) += ',';
            out.back() = '}';
        }
    }

    void tail(std::string& out) override { out += "\n]\n"; }

    std::vector<std::string> m_keys;
};

class MarkdownFormat : public TextFormat {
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

    void lines(std::string& out, const RowBatch& rows, bool) override
    {
        for (std::size_t row = 0; row < rows.rowCount(); ++row) {
            QStringList cells;
            for (std::size_t column = 0; column < rows.columnCount(); ++column)
                cells << toText(rows.at(row, column));
            appendText(out, markdownRow(cells));
        }
    }
};

} // namespace

std::unique_ptr<RowWriter> csvWriter(QFileDevice& file)
{
    return std::make_unique<TextFileWriter>(file, std::make_shared<CsvFormat>());
}

std::unique_ptr<RowWriter> jsonWriter(QFileDevice& file)
{
    return std::make_unique<TextFileWriter>(file, std::make_shared<JsonFormat>());
}

std::unique_ptr<RowWriter> markdownWriter(QFileDevice& file)
{
    return std::make_unique<TextFileWriter>(file, std::make_shared<MarkdownFormat>());
}

} // namespace querent::exporting
