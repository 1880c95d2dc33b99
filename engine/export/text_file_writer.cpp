#include "engine/export/text_file_writer.h"

namespace querent::exporting {

Status TextFileWriter::begin(const std::vector<ResultColumn>& columns)
{
    head(m_unwritten, columns);
    return flush();
}

Status TextFileWriter::write(const RowBatch& rows, std::size_t row)
{
    constexpr std::size_t blockSize = 1 << 18;
    line(m_unwritten, rows, row);
    return m_unwritten.size() < blockSize ? Done() : flush();
}

Status TextFileWriter::finish(const std::stop_token&)
{
    tail(m_unwritten);
    return flush();
}

Status TextFileWriter::flush()
{
    if (m_file.write(m_unwritten.data(), std::ssize(m_unwritten)) != std::ssize(m_unwritten)
        || !m_file.flush())
        return Error{m_file.errorString()};
    m_unwritten.clear();
    return Done();
}

void quoteFrom(std::string& out, std::size_t start)
{
    if (out.find('"', start) != std::string::npos) {
        const QByteArray field = QByteArray::fromStdString(out.substr(start)).replace('"', "\"\"");
        out.replace(start, std::string::npos, field.constData(), field.size());
    }
    out.insert(start, 1, '"').push_back('"');
}

} // namespace querent::exporting
