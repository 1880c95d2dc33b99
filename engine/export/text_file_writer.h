#pragma once

#include "engine/export/row_writer.h"

#include <deque>
#include <future>
#include <string>

namespace querent::exporting {

/// A format that is a head, some text for each row, and a tail. Each function adds its UTF-8 to `out`.
class TextFormat {
public:
    virtual ~TextFormat() = default;

    virtual void head(std::string& out, const std::vector<ResultColumn>& columns) = 0;
    /// Several threads may call it at once. The first rows of the file are told so.
    virtual void lines(std::string& out, const RowBatch& rows, bool areFirst) = 0;
    virtual void tail(std::string& /*out*/) {}
};

/// Spells batches on all cores, and writes them in order.
class TextFileWriter : public RowWriter {
public:
    TextFileWriter(QFileDevice& file, std::shared_ptr<TextFormat> format)
        : m_file(file), m_format(std::move(format))
    {
    }

    Status begin(const std::vector<ResultColumn>& columns) override;
    Status write(const RowBatch& rows) override;
    Status finish() override;

private:
    Status put(const std::string& text);
    Status putAllBut(std::size_t latest);

    QFileDevice& m_file;
    std::shared_ptr<TextFormat> m_format;
    std::deque<std::future<std::string>> m_spelling;
    std::size_t m_rows = 0;
    std::size_t m_lastSize = 0;
    qint64 m_sentToDisk = 0;
};

/// Puts the end of `out`, from `start` on, in double quotes as CSV has it.
void quoteFrom(std::string& out, std::size_t start);

} // namespace querent::exporting
