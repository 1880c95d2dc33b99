#include "engine/import/formats/splitter.h"

#include "engine/import/limits.h"

#include <csv.h>

namespace querent::files {

Splitter::Splitter(TextDialect dialect, Quotes quotes, GridWriter& writer)
    : m_parser(std::make_unique<csv_parser>()), m_writer(writer), m_aligned(dialect.separator == ' ')
{
    csv_init(m_parser.get(), CSV_REPALL_NL | (quotes == Quotes::Strict ? CSV_STRICT : 0));
    csv_set_delim(m_parser.get(), dialect.separator);
    csv_set_quote(m_parser.get(), dialect.quote);
    // Every field starts at the start of this buffer, so it also pads the short ones.
    csv_set_blk_size(m_parser.get(), limits::megabyte / 16);
}

Splitter::~Splitter()
{
    csv_free(m_parser.get());
}

void Splitter::endField(void* text, std::size_t size, void* self)
{
    auto& splitter = *static_cast<Splitter*>(self);
    const std::string_view field(static_cast<const char*>(text), size);
    // ="007" is how exports keep a spreadsheet from reading a code as a number.
    if (size > 2 && field[0] == '=' && field[1] == '"' && field.find('"', 2) == size - 1)
        splitter.m_writer.add(field.substr(2, size - 3), size > 3 ? Cell::Kind::Verbatim : Cell::Kind::Typed);
    else if (size > 0 || !splitter.m_aligned)
        splitter.m_writer.addPadded(field);
}

void Splitter::endRow(int terminator, void* self)
{
    auto& splitter = *static_cast<Splitter*>(self);
    // Some programs on Windows double the carriage return.
    if (!splitter.m_afterReturn || splitter.m_writer.nextColumn() > 0)
        splitter.m_writer.endRow();
    splitter.m_afterReturn = terminator == '\r';
}

bool Splitter::feed(std::string_view text)
{
    return csv_parse(m_parser.get(), text.data(), text.size(), endField, endRow, this) == text.size();
}

bool Splitter::finish()
{
    const int options = csv_get_opts(m_parser.get());
    csv_set_opts(m_parser.get(), CSV_STRICT | CSV_STRICT_FINI);
    const bool closed = csv_fini(m_parser.get(), endField, endRow, this) == 0;
    csv_set_opts(m_parser.get(), options);
    if (!closed)
        csv_fini(m_parser.get(), endField, endRow, this);
    return closed;
}

} // namespace querent::files
