#include "engine/import/formats/workbook/biff.h"

#include "engine/core/tr.h"
#include "engine/import/formats/workbook/workbook.h"

#include <QFileInfo>

#include <libolecf.h>

namespace querent::files {
namespace {

constexpr int continueRecord = 0x3c;
constexpr qsizetype recordHeadBytes = 4;

} // namespace

Result<QByteArray> readWorkbookStream(const QString& path)
{
    libolecf_file_t* file = nullptr;
    libolecf_item_t* root = nullptr;
    libolecf_item_t* stream = nullptr;
    const auto freeAll = qScopeGuard([&] {
        libolecf_item_free(&stream, nullptr);
        libolecf_item_free(&root, nullptr);
        libolecf_file_free(&file, nullptr);
    });
    if (libolecf_file_initialize(&file, nullptr) != 1
        || libolecf_file_open(file, QFile::encodeName(path).constData(), LIBOLECF_OPEN_READ, nullptr) != 1
        || libolecf_file_get_root_item(file, &root, nullptr) != 1)
        return damagedWorkbook();
    const std::string_view name = "Workbook";
    if (libolecf_item_get_sub_item_by_utf8_name(root, reinterpret_cast<const std::uint8_t*>(name.data()),
                                                name.size(), &stream, nullptr)
        != 1)
        return Error{Tr::tr("It has a password, is older than Excel 97, or is not a workbook. Save it as "
                            "xlsx without a password.")};
    std::uint32_t size = 0;
    if (libolecf_item_get_size(stream, &size, nullptr) != 1 || size > QFileInfo(path).size())
        return damagedWorkbook();
    QByteArray bytes(size, Qt::Uninitialized);
    if (libolecf_stream_read_buffer(stream, reinterpret_cast<std::uint8_t*>(bytes.data()), size, nullptr)
        != bytes.size())
        return damagedWorkbook();
    return bytes;
}

bool BiffRecords::enterRecord()
{
    if (m_next + recordHeadBytes > m_stream.size())
        return false;
    const qsizetype start = m_next + recordHeadBytes;
    m_type = qFromLittleEndian<quint16>(m_stream.data() + m_next);
    m_record =
        m_stream.sliced(start, std::min<qsizetype>(qFromLittleEndian<quint16>(m_stream.data() + m_next + 2),
                                                   m_stream.size() - start));
    m_next = start + m_record.size();
    return true;
}

std::optional<int> BiffRecords::next()
{
    return enterRecord() ? std::optional(m_type) : std::nullopt;
}

bool BiffRecords::enterContinuation()
{
    const bool continued = m_next + recordHeadBytes <= m_stream.size()
                           && qFromLittleEndian<quint16>(m_stream.data() + m_next) == continueRecord;
    m_overrun |= !continued || !enterRecord() || m_record.empty();
    return !m_overrun;
}

char BiffRecords::takeByte()
{
    if (m_record.empty() && !enterContinuation())
        return 0;
    const char byte = m_record.front();
    m_record = m_record.sliced(1);
    return byte;
}

void BiffRecords::skip(qsizetype bytes)
{
    for (; bytes > 0 && !m_overrun; --bytes)
        takeByte();
}

QString BiffRecords::readCharacters(qsizetype count)
{
    enum Flag { Wide = 1, Phonetic = 4, Rich = 8 };
    int flags = read<quint8>();
    const qsizetype runBytes = flags & Rich ? 4 * read<quint16>() : 0;
    const qsizetype phoneticBytes = flags & Phonetic ? read<quint32>() : 0;
    QString text;
    while (text.size() < count && !m_overrun) {
        // A string that goes on in the next record says again how wide its characters are.
        if (m_record.empty())
            flags = read<quint8>();
        text += QChar(flags & Wide ? read<quint16>() : quint16{read<quint8>()});
    }
    skip(runBytes + phoneticBytes);
    return text;
}

} // namespace querent::files
