#pragma once

#include "engine/export/row_writer.h"

#include <string>

namespace querent::exporting {

/// A format that is a head, some text for each row, and a tail.
class TextFileWriter : public RowWriter {
public:
    explicit TextFileWriter(QFileDevice& file) : m_file(file) {}

    Status begin(const std::vector<ResultColumn>& columns) override;
    Status write(const RowBatch& rows, std::size_t row) override;
    Status finish(const std::stop_token& stop) override;

protected:
    // Each adds its UTF-8 to `out`.
    virtual void head(std::string& out, const std::vector<ResultColumn>& columns) = 0;
    virtual void line(std::string& out, const RowBatch& rows, std::size_t row) = 0;
    virtual void tail(std::string& /*out*/) {}

private:
    Status flush();

    QFileDevice& m_file;
    std::string m_unwritten;
};

/// Puts the end of `out`, from `start` on, in double quotes as CSV has it.
void quoteFrom(std::string& out, std::size_t start);

} // namespace querent::exporting
