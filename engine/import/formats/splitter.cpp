#include "engine/import/formats/splitter.h"

namespace querent::files {

[[gnu::always_inline]] inline std::string_view Splitter::withoutEscape(std::string_view field)
{
    if (m_dialect.escapesFormulas && field.starts_with('\'')
        && field.substr(std::min(field.find_first_not_of('\''), field.size()), 1).find_first_of("=+-@\t\r")
               == 0) {
        m_unescaped = true;
        field.remove_prefix(1);
    }
    return field;
}

inline std::size_t Splitter::skipSpaces(std::size_t at) const
{
    while ((m_lines[at] == ' ' || m_lines[at] == '\t') && m_lines[at] != m_dialect.separator)
        ++at;
    return at;
}

[[gnu::always_inline]] inline std::size_t Splitter::readQuotation(Stops& stops, std::size_t start)
{
    for (const char* text = m_lines.data();;) {
        std::size_t close = stops.next();
        while (close < m_size && text[close] != m_dialect.quote)
            close = stops.next();
        m_inQuotation = close >= m_size;
        if (m_inQuotation) {
            keep({text + start, text + m_size});
            return m_size;
        }
        if (const char after = text[skipSpaces(close + 1)];
            after == m_dialect.separator || isLineEnd(after)) {
            if (m_quotation.empty()) {
                m_writer.addPadded(withoutEscape({text + start, text + close}));
            } else {
                addWithQuotes(m_quotation.append(text + start, text + close));
                m_quotation.clear();
            }
            return stops.next();
        }
        const bool doubled = text[close + 1] == m_dialect.quote;
        if (!doubled && m_quotes == Quotes::Strict)
            return misplacedQuote;
        keep({text + start, text + close + 1});
        start = (doubled ? stops.next() : close) + 1;
    }
}

[[gnu::always_inline]] inline std::size_t Splitter::readAroundQuotes(Stops& stops, std::size_t start)
{
    if (m_quotes == Quotes::Strict)
        return misplacedQuote;
    std::size_t end = stops.next();
    while (m_lines[end] == m_dialect.quote)
        end = stops.next();
    addWithQuotes(trimmed({m_lines.data() + start, end - start}));
    return end;
}

std::size_t Splitter::readPlainLines(std::size_t start)
{
    for (const char* text = m_lines.data(); start < m_size;) {
        const std::span<const std::uint32_t> stops = m_plainLines.stopsOf(text + start);
        if (stops.empty())
            break;
        m_writer.addLine(text + start, stops);
        start += stops.back();
        start += start + 1 < m_size && text[start] == '\r' && text[start + 1] == '\n';
        m_afterReturn = text[start++] == '\r';
    }
    return start;
}

std::size_t Splitter::readFields(std::size_t start)
{
    const char* text = m_lines.data();
    const TextDialect dialect = m_dialect;
    Stops stops(text, start, dialect);
    // A line that is not plain is seldom alone.
    for (std::size_t end = 0, lineEnds = 16; start < m_size && lineEnds > 0; start = end + 1) {
        end = m_inQuotation ? start : stops.next();
        if (!m_inQuotation && text[end] != dialect.quote) {
            // An empty line has no field, and a run of spaces is one separator.
            if (end > start
                || (dialect.separator != ' '
                    && (text[end] == dialect.separator || m_writer.nextColumn() > 0)))
                m_writer.addPadded(withoutEscape({text + start, end - start}));
        } else {
            end = m_inQuotation              ? readQuotation(stops, start)
                  : skipSpaces(start) == end ? readQuotation(stops, end + 1)
                                             : readAroundQuotes(stops, start);
            if (end >= m_size)
                return end;
        }
        if (text[end] != dialect.separator) {
            endRow(text[end]);
            --lineEnds;
        }
    }
    return start;
}

bool Splitter::feed(std::string_view lines)
{
    m_lines = lines;
    if (!lines.empty() && !isLineEnd(lines.back()))
        m_lines += '\n';
    m_size = m_lines.size();
    m_lines.append(Stride::size, '\n');

    std::size_t start = 0;
    while (start < m_size) {
        const bool mayBePlain = !m_inQuotation && m_writer.nextColumn() == 0 && m_dialect.separator != ' ';
        start = readFields(mayBePlain ? readPlainLines(start) : start);
    }
    return start != misplacedQuote;
}

bool Splitter::finish()
{
    if (!std::exchange(m_inQuotation, false))
        return true;
    addWithQuotes(std::exchange(m_quotation, {}));
    endRow('\n');
    return false;
}

/// Far past the limit, the grid will refuse the cell whatever follows.
void Splitter::keep(std::string_view part)
{
    if (m_quotation.size() <= 2 * limits::cellBytes)
        m_quotation += part;
}

/// ="007" is how exports keep a spreadsheet from reading a code as a number.
void Splitter::addWithQuotes(std::string_view field)
{
    if (field.starts_with("=\"") && field.find('"', 2) == field.size() - 1)
        m_writer.add(field.substr(2, field.size() - 3),
                     field.size() > 3 ? Cell::Kind::Verbatim : Cell::Kind::Typed);
    else
        m_writer.add(withoutEscape(field));
}

void Splitter::endRow(char lineEnd)
{
    // Some programs on Windows double the carriage return.
    if (!m_afterReturn || m_writer.nextColumn() > 0)
        m_writer.endRow();
    m_afterReturn = lineEnd == '\r';
}

} // namespace querent::files
