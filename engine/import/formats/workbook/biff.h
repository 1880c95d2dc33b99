#pragma once

#include "engine/core/result.h"

#include <QByteArray>
#include <QtEndian>

namespace querent::files {

/// The records of an xls workbook, taken out of their container.
Result<QByteArray> readWorkbookStream(const QString& path);

/// Reads records one after another, each with those that continue it. Past a record's end all reads as zero.
class BiffRecords {
public:
    explicit BiffRecords(QByteArrayView stream) : m_stream(stream) {}

    void seek(qsizetype offset) { m_next = offset; }
    /// Moves to the next record and gives its type; nothing at the stream's end.
    std::optional<int> next();

    qsizetype left() const { return m_record.size(); }
    /// More was read than some record held.
    bool overrun() const { return m_overrun; }

    void skip(qsizetype bytes);

    template <typename T>
    T read()
    {
        char bytes[sizeof(T)] = {};
        for (char& byte : bytes)
            byte = takeByte();
        return qFromLittleEndian<T>(bytes);
    }

    /// A string whose length is a T.
    template <typename T>
    QString readString()
    {
        return readCharacters(read<T>());
    }

private:
    bool enterRecord();
    bool enterContinuation();
    char takeByte();
    QString readCharacters(qsizetype count);

    QByteArrayView m_stream;
    QByteArrayView m_record;
    qsizetype m_next = 0;
    int m_type = 0;
    bool m_overrun = false;
};

} // namespace querent::files
