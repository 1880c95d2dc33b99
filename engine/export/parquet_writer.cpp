#include "engine/export/text_file_writer.h"
#include "engine/sources/duckdb/database.h"
#include "engine/sql/dialect.h"

#include <QFile>
#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace querent::exporting {
namespace {

/// Finds the one type that holds all of a column's values exactly.
class TypeSurvey {
public:
    explicit TypeSurvey(const ResultColumn& column) : m_name(column.name), m_declared(column.type) {}

    void add(ValueType type, std::string_view text)
    {
        if (std::exchange(m_lastType, type) != type)
            m_types.insert(type);
        if (type == ValueType::Integer || type == ValueType::Decimal) {
            const auto point = static_cast<qsizetype>(std::min(text.find('.'), text.size()));
            m_wholeDigits = std::max(m_wholeDigits, point - (text.starts_with('-') ? 1 : 0));
            m_scale = std::max<qsizetype>(m_scale, std::ssize(text) - point - 1);
        }
    }

    /// Turns a field of text back into the value.
    QString selectItem(const QString& field) const
    {
        const QString type = sqlType();
        return (type == "BLOB" ? "unhex(" + field + ')' : "CAST(" + field + " AS " + type + ')') + " AS "
               + sql::quoteName(m_name);
    }

private:
    QString sqlType() const
    {
        using enum ValueType;
        const std::set<ValueType> types = m_types.empty() ? std::set{m_declared} : m_types;
        if (std::ranges::all_of(types, isNumeric))
            return numberType(types);
        if (types == std::set{Date, DateTime} || types == std::set{DateTime})
            return "TIMESTAMP";
        switch (types.size() == 1 ? *types.begin() : Text) {
        case Boolean: return "BOOLEAN";
        case Date: return "DATE";
        case Time: return "TIME";
        case Binary: return "BLOB";
        default: return "VARCHAR";
        }
    }

    QString numberType(const std::set<ValueType>& types) const
    {
        constexpr qsizetype digitsOfADouble = 15;
        const qsizetype digits = m_wholeDigits + m_scale;
        if (types.contains(ValueType::Real))
            return digits <= digitsOfADouble ? "DOUBLE" : "VARCHAR";
        if (!types.contains(ValueType::Decimal))
            return "BIGINT";
        return digits <= 38 ? QString("DECIMAL(%1, %2)").arg(digits <= 18 ? 18 : 38).arg(m_scale) : "VARCHAR";
    }

    QString m_name;
    ValueType m_declared;
    std::set<ValueType> m_types;
    std::optional<ValueType> m_lastType;
    qsizetype m_wholeDigits = 0;
    qsizetype m_scale = 0;
};

/// Parquet states its types before its rows, so the rows wait in a file of text, which DuckDB then converts.
class ParquetWriter : public TextFileWriter {
public:
    explicit ParquetWriter(const QString& path)
        : TextFileWriter(m_staged), m_staged(path + ".csv"), m_path(path)
    {
    }

    Status begin(const std::vector<ResultColumn>& columns) override
    {
        return m_staged.open(QIODevice::WriteOnly) ? TextFileWriter::begin(columns)
                                                   : Error{m_staged.errorString()};
    }

    Status finish(const std::stop_token& stop) override
    {
        if (Status staged = TextFileWriter::finish(stop); !staged)
            return staged;
        const auto database = duck::Database::open();
        auto connection = database ? database->connect() : database.error();
        return connection ? connection->execute(copyStatement(), stop) : connection.error();
    }

private:
    void head(std::string&, const std::vector<ResultColumn>& columns) override
    {
        for (const ResultColumn& column : columns)
            m_columns.emplace_back(column);
    }

    /// Only a null is empty and unquoted. The first field keeps a line of one null from being empty.
    void line(std::string& out, const RowBatch& rows, std::size_t row) override
    {
        const std::size_t lineStart = out.size();
        out += '0';
        for (std::size_t column = 0; column < m_columns.size(); ++column) {
            out += ',';
            const std::size_t start = out.size();
            const std::optional<ValueType> type = rows.spell(out, row, column);
            if (type)
                m_columns[column].add(*type, std::string_view(out).substr(start));
            if (type == ValueType::Text || (type && out.size() == start))
                quoteFrom(out, start);
        }
        const std::string_view written = std::string_view(out).substr(lineStart);
        m_hasLineBreaks |= written.find('\n') != written.npos || written.find('\r') != written.npos;
        m_longestLine = std::max(m_longestLine, written.size());
        out += '\n';
    }

    QString copyStatement() const
    {
        QStringList items;
        QStringList fields{"f0: 'VARCHAR'"};
        for (const TypeSurvey& column : m_columns) {
            const QString field = 'f' + QString::number(fields.size());
            items << column.selectItem(field);
            fields << field + ": 'VARCHAR'";
        }
        // The reader takes its path for a pattern.
        const QString staged = m_staged.fileName().replace(QRegularExpression(R"(([*?\[]))"), "[\\1]");
        return QString("COPY (SELECT %1 FROM read_csv(%2, columns = {%3}, max_line_size = %4, parallel = %5, "
                       "auto_detect = false, header = false, quote = '\"', escape = '\"', new_line = '\\n', "
                       "allow_quoted_nulls = false, hive_partitioning = false)) TO %6 (FORMAT parquet)")
            .arg(items.join(", "), sql::quoteText(staged), fields.join(", "),
                 QString::number(m_longestLine + 1'000'000), toText(!m_hasLineBreaks),
                 sql::quoteText(m_path));
    }

    QFile m_staged;
    QString m_path;
    std::vector<TypeSurvey> m_columns;
    std::size_t m_longestLine = 0;
    /// Several threads could not be sure where such a file's rows start.
    bool m_hasLineBreaks = false;
};

} // namespace

std::unique_ptr<RowWriter> parquetWriter(const QString& path)
{
    return std::make_unique<ParquetWriter>(path);
}

} // namespace querent::exporting
