#include "engine/export/text_file_writer.h"
#include "engine/sources/duckdb/database.h"
#include "engine/sql/dialect.h"

#include <QFile>
#include <QRegularExpression>

#include <algorithm>
#include <mutex>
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

    void merge(const TypeSurvey& other)
    {
        m_types.insert(other.m_types.begin(), other.m_types.end());
        m_wholeDigits = std::max(m_wholeDigits, other.m_wholeDigits);
        m_scale = std::max(m_scale, other.m_scale);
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

/// Rows as text, with what must be known to read them back.
class StagedRows : public TextFormat {
public:
    void head(std::string&, const std::vector<ResultColumn>& columns) override
    {
        m_unseen = m_columns = std::vector<TypeSurvey>(columns.begin(), columns.end());
    }

    /// Only a null is empty and unquoted. The first field keeps a line of one null from being empty.
    void lines(std::string& out, const RowBatch& rows, bool) override
    {
        std::vector<TypeSurvey> columns = m_unseen;
        std::size_t longestLine = 0;
        for (std::size_t row = 0; row < rows.rowCount(); ++row) {
            const std::size_t lineStart = out.size();
            out += '0';
            for (std::size_t column = 0; column < columns.size(); ++column) {
                out += ',';
                const std::size_t start = out.size();
                const std::optional<ValueType> type = rows.spell(out, row, column);
                if (type)
                    columns[column].add(*type, std::string_view(out).substr(start));
                if (type == ValueType::Text || (type && out.size() == start))
                    quoteFrom(out, start);
            }
            longestLine = std::max(longestLine, out.size() - lineStart);
            out += '\n';
        }
        const bool hasLineBreaks =
            std::cmp_greater(std::ranges::count(out, '\n'), rows.rowCount()) || out.find('\r') != out.npos;
        const std::scoped_lock lock(m_mutex);
        for (std::size_t column = 0; column < columns.size(); ++column)
            m_columns[column].merge(columns[column]);
        m_longestLine = std::max(m_longestLine, longestLine);
        m_hasLineBreaks |= hasLineBreaks;
    }

    QString copyStatement(QString staged, const QString& path) const
    {
        QStringList items;
        QStringList fields{"f0: 'VARCHAR'"};
        for (const TypeSurvey& column : m_columns) {
            const QString field = 'f' + QString::number(fields.size());
            items << column.selectItem(field);
            fields << field + ": 'VARCHAR'";
        }
        // The reader takes its path for a pattern.
        staged.replace(QRegularExpression(R"(([*?\[]))"), "[\\1]");
        return QString("COPY (SELECT %1 FROM read_csv(%2, columns = {%3}, max_line_size = %4, parallel = %5, "
                       "auto_detect = false, header = false, quote = '\"', escape = '\"', new_line = '\\n', "
                       "allow_quoted_nulls = false, hive_partitioning = false)) TO %6 (FORMAT parquet)")
            .arg(items.join(", "), sql::quoteText(staged), fields.join(", "),
                 QString::number(m_longestLine + 1'000'000), toText(!m_hasLineBreaks), sql::quoteText(path));
    }

private:
    std::vector<TypeSurvey> m_unseen;
    std::mutex m_mutex;
    std::vector<TypeSurvey> m_columns;
    std::size_t m_longestLine = 0;
    /// Several threads could not be sure where such a file's rows start.
    bool m_hasLineBreaks = false;
};

/// Parquet states its types before its rows, so the rows wait in a file of text, which DuckDB then converts.
class StagedParquetWriter : public RowWriter {
public:
    StagedParquetWriter(const QString& path, std::stop_token stop)
        : m_staged(path + ".csv"), m_path(path), m_stop(std::move(stop))
    {
    }

    Status begin(const std::vector<ResultColumn>& columns) override
    {
        return m_staged.open(QIODevice::WriteOnly) ? m_text.begin(columns) : Error{m_staged.errorString()};
    }

    Status write(const RowBatch& rows) override { return m_text.write(rows); }

    Status finish() override
    {
        if (Status staged = m_text.finish(); !staged)
            return staged;
        const auto database = duck::Database::open();
        auto connection = database ? database->connect() : database.error();
        return connection ? connection->execute(m_rows->copyStatement(m_staged.fileName(), m_path), m_stop)
                          : connection.error();
    }

private:
    QFile m_staged;
    QString m_path;
    std::stop_token m_stop;
    std::shared_ptr<StagedRows> m_rows = std::make_shared<StagedRows>();
    TextFileWriter m_text{m_staged, m_rows};
};

} // namespace

std::unique_ptr<RowWriter> stagedParquetWriter(const QString& path, std::stop_token stop)
{
    return std::make_unique<StagedParquetWriter>(path, std::move(stop));
}

} // namespace querent::exporting
