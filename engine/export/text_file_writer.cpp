#include "engine/export/text_file_writer.h"

namespace querent::exporting {

Status TextFileWriter::begin(const std::vector<ResultColumn>& columns)
{
    return m_file.open(QIODevice::WriteOnly) ? put(head(columns)) : Error{m_file.errorString()};
}

Status TextFileWriter::write(const ResultTable& table, std::size_t row)
{
    return put(line(table, row));
}

Status TextFileWriter::finish(const std::stop_token&)
{
    if (!put(tail()) || !m_file.flush())
        return Error{m_file.errorString()};
    m_file.close();
    return Done{};
}

Status TextFileWriter::put(const QByteArray& bytes)
{
    return m_file.write(bytes) == bytes.size() ? Status(Done{}) : Error{m_file.errorString()};
}

QString quotedField(QString text)
{
    return '"' + text.replace('"', u"\"\""_qs) + '"';
}

} // namespace querent::exporting
