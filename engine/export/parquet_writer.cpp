#include "engine/export/row_writer.h"
#include "engine/sources/duckdb/batch_pipe.h"
#include "engine/sql/dialect.h"

#include <QRegularExpression>

namespace querent::exporting {
namespace {

/// The field as the file is to hold it, which is as the staged rows would give it. Nothing where that depends
/// on its values.
std::optional<QString> asWritten(const ArrowSchema& column, const QString& field)
{
    static const QRegularExpression narrowDecimal(R"(\Ad:(?:\d|1[0-8]),([1-9]\d?)(?:,128)?\z)");
    const QString format = column.dictionary ? QString() : column.format;
    if (QStringList{"b", "u", "z", "g"}.contains(format))
        return field;
    if (QStringList{"c", "C", "s", "S", "i", "I", "l"}.contains(format))
        return field + "::BIGINT";
    if (const QRegularExpressionMatch decimal = narrowDecimal.match(format); decimal.hasMatch())
        return QString("%1::DECIMAL(18, %2)").arg(field, decimal.captured(1));
    if (format == "tdD")
        return QString("if(isfinite(%1), %1, NULL)").arg(field);
    if (format == "tsu:")
        return QString("if(isfinite(%1), date_trunc('millisecond', %1), NULL)").arg(field);
    return std::nullopt;
}

/// Where DuckDB's first batch settles the types, all go straight to DuckDB's writer, and are never spelled
/// out.
class ParquetWriter : public RowWriter {
public:
    ParquetWriter(const QString& path, const std::stop_token& stop)
        : m_path(path), m_stop(stop), m_staged(stagedParquetWriter(path, stop))
    {
    }

    Status begin(const std::vector<ResultColumn>& columns) override
    {
        for (const ResultColumn& column : columns)
            m_names << column.name;
        return m_staged->begin(columns);
    }

    Status write(const RowBatch& rows) override
    {
        if (!std::exchange(m_started, true) && rows.arrow())
            openPipe(*rows.arrow()->schema);
        if (!m_pipe)
            return m_staged->write(rows);
        // DuckDB's rows end with an empty table.
        return rows.arrow() ? m_pipe->add(*rows.arrow()) : Done();
    }

    Status finish() override { return m_pipe ? m_pipe->finish() : m_staged->finish(); }

private:
    void openPipe(const ArrowSchema& schema)
    {
        QStringList items;
        for (const QString& name : m_names) {
            const std::optional<QString> item =
                asWritten(*schema.children[items.size()], 'f' + QString::number(items.size()));
            if (!item)
                return;
            items << *item + " AS " + sql::quoteName(name);
        }
        m_pipe.emplace(schema,
                       QString("COPY (SELECT %1 FROM piped) TO %2 (FORMAT parquet)")
                           .arg(items.join(", "), sql::quoteText(m_path)),
                       m_stop);
    }

    QString m_path;
    std::stop_token m_stop;
    QStringList m_names;
    bool m_started = false;
    std::unique_ptr<RowWriter> m_staged;
    std::optional<duck::BatchPipe> m_pipe;
};

} // namespace

std::unique_ptr<RowWriter> parquetWriter(const QString& path, const std::stop_token& stop)
{
    return std::make_unique<ParquetWriter>(path, stop);
}

} // namespace querent::exporting
