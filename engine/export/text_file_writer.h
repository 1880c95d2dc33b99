#pragma once

#include "engine/export/row_writer.h"

#include <QFile>

namespace querent::exporting {

/// A format that is a head, some text for each row, and a tail.
class TextFileWriter : public RowWriter {
public:
    explicit TextFileWriter(const QString& path) : m_file(path) {}

    Status begin(const std::vector<ResultColumn>& columns) override;
    Status write(const ResultTable& table, std::size_t row) override;
    Status finish(const std::stop_token& stop) override;

protected:
    virtual QByteArray head(const std::vector<ResultColumn>& columns) = 0;
    virtual QByteArray line(const ResultTable& table, std::size_t row) = 0;
    virtual QByteArray tail() { return {}; }

private:
    Status put(const QByteArray& bytes);

    QFile m_file;
};

/// In double quotes, as CSV has it.
QString quotedField(QString text);

} // namespace querent::exporting
