#include "engine/export/text_file_writer.h"

#include "engine/import/job.h"

#include <fcntl.h>

namespace querent::exporting {

Status TextFileWriter::begin(const std::vector<ResultColumn>& columns)
{
    std::string head;
    m_format->head(head, columns);
    return put(head);
}

Status TextFileWriter::write(const RowBatch& rows)
{
    const auto spell = [format = m_format, rows, areFirst = m_rows == 0,
                        likelySize = m_lastSize + m_lastSize / 8] {
        std::string text;
        text.reserve(likelySize);
        format->lines(text, rows, areFirst);
        return text;
    };
    m_rows += rows.rowCount();
    // A result table's rows are only lent for this call.
    m_spelling.push_back(std::async(rows.arrow() ? std::launch::async : std::launch::deferred, spell));
    return putAllBut(rows.arrow() ? files::coreCount() : 0);
}

Status TextFileWriter::finish()
{
    std::string tail;
    m_format->tail(tail);
    const Status status = putAllBut(0);
    return status ? put(tail) : status;
}

Status TextFileWriter::putAllBut(std::size_t latest)
{
    while (m_spelling.size() > latest) {
        const std::string text = m_spelling.front().get();
        m_spelling.pop_front();
        m_lastSize = text.size();
        if (Status status = put(text); !status)
            return status;
    }
    return Done();
}

Status TextFileWriter::put(const std::string& text)
{
    if (m_file.write(text.data(), std::ssize(text)) != std::ssize(text) || !m_file.flush())
        return Error{m_file.errorString()};
#ifdef Q_OS_LINUX
    // The file must reach the disk before it is put in place, and may as well be on its way.
    constexpr qint64 bytesAtOnce = 4 << 20;
    if (const qint64 waiting = m_file.pos() - m_sentToDisk; waiting >= bytesAtOnce)
        sync_file_range(m_file.handle(), std::exchange(m_sentToDisk, m_file.pos()), waiting,
                        SYNC_FILE_RANGE_WRITE);
#endif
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
