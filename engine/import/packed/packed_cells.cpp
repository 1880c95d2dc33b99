#include "engine/import/packed/packed_cells.h"

#include "engine/import/cells/iso_day.h"
#include "engine/import/limits.h"

#include <algorithm>

namespace querent::files {
namespace {

std::int64_t tagOf(std::int64_t form, Cell::Kind kind)
{
    return form << Cell::kindBits | static_cast<std::int64_t>(kind);
}

bool isWorthListing(const TextsWriter& texts, std::size_t cells)
{
    constexpr std::size_t mostTexts = 60'000;
    constexpr std::size_t mostBytes = 4 * limits::megabyte;
    const bool allDiffer = cells >= blockRows && 100 * texts.size() > 97 * cells;
    return !allDiffer && texts.size() < mostTexts && texts.byteCount() < mostBytes;
}

/// A block of one column, on its way to being packed. Each `take` goes on from a row for as long as the cells
/// are of its sort, and gives where it stopped: a loop that does one thing keeps all it needs in registers.
struct Unpacked {
    RowBuffer::Column cells;
    std::size_t count;
    std::array<std::int64_t, blockRows> tags;
    std::array<std::int64_t, blockRows> values;

    Unpacked(const RowBuffer& rows, std::size_t column) : cells(rows.column(column)), count(rows.rowCount())
    {
    }

    std::size_t takeWhile(std::size_t at, const auto& take)
    {
        const RowBuffer::Column column = cells;
        for (const std::size_t end = count; at < end && take(column[at], tags[at], values[at]);)
            ++at;
        return at;
    }

    [[gnu::noinline, gnu::flatten]] std::size_t takeNumbers(std::size_t from)
    {
        return takeWhile(from, [](Cell cell, std::int64_t& tag, std::int64_t& value) {
            const PlainNumber number = readPlainNumber(cell.text, Padding::Slack);
            std::tie(tag, value) = std::pair(tagOf(number.scale, cell.kind), number.digits);
            // The sign of -0 would be lost.
            return number && cell.kind != Cell::Kind::Verbatim
                   && (number.digits != 0 || cell.text.front() != '-');
        });
    }

    [[gnu::noinline, gnu::flatten]] std::size_t takeDays(std::size_t from)
    {
        return takeWhile(from, [](Cell cell, std::int64_t& tag, std::int64_t& value) {
            std::tie(tag, value) = std::pair(tagOf(Day, cell.kind), readIsoDay(cell.text));
            return value != noDay && cell.kind != Cell::Kind::Verbatim;
        });
    }

    /// The first is taken for a text, whatever it looks like.
    [[gnu::noinline, gnu::flatten]] std::size_t takeTexts(std::size_t from, Form form, const auto& placeOf)
    {
        const auto [first, kind] = cells[from];
        std::tie(tags[from], values[from]) = std::pair(tagOf(form, kind), placeOf(first));
        return takeWhile(from + 1, [&, kind = kind](Cell cell, std::int64_t& tag, std::int64_t& value) {
            if (cell.kind != kind || cell.empty() || isDigit(cell.text[0]) || cell.text[0] == '-')
                return false;
            std::tie(tag, value) = std::pair(tagOf(form, kind), placeOf(cell.text));
            return true;
        });
    }
};

} // namespace

std::string_view spellNumber(PlainNumber number, PackedCells::Digits& room)
{
    char* first = room.end();
    for (std::int64_t rest = std::abs(number.digits), place = 0; rest > 0 || place <= number.scale;
         rest /= 10) {
        *--first = static_cast<char>('0' + rest % 10);
        if (++place == number.scale)
            *--first = '.';
    }
    if (number.digits < 0)
        *--first = '-';
    return {first, room.end()};
}

Cell PackedCells::cell(std::size_t at, Digits& room) const
{
    switch (form(at)) {
    case Empty: return {};
    case Listed: return listed->cell(values[at]);
    case Loose: return {(*loose)[values[at]], kind(at)};
    case Day: return {spellIsoDay(values[at], std::span(room).first<10>()), kind(at)};
    default: return {spellNumber(number(at), room), kind(at)};
    }
}

PackedCells PackedCells::only(std::span<const std::uint16_t> places) const
{
    return {tags.only(places), values.only(places), listed, loose};
}

PackedCells ColumnPacker::pack(const RowBuffer& rows, std::size_t column)
{
    // Among more texts than a header and its notes, days are listed too: a survey must meet both in order.
    constexpr std::size_t mostTextsAmongDays = 32;
    Unpacked block(rows, column);
    const std::size_t count = block.count;
    for (std::size_t at = 0; m_listing && m_spellings.isLarge() && at < count; ++at)
        m_spellings.prefetch(block.cells[at].text);
    std::size_t texts = 0;
    for (std::size_t at = 0; at < count;) {
        const std::size_t from = at;
        at = block.takeNumbers(at);
        at = texts <= mostTextsAmongDays ? block.takeDays(at) : at;
        if (at > from)
            continue;
        const auto [text, kind] = block.cells[at];
        if (text.empty() && kind != Cell::Kind::Verbatim) {
            // It repeats the value before it, so that it takes no more bytes to hold them all.
            std::tie(block.tags[at], block.values[at]) =
                std::pair(tagOf(Empty, kind), at > 0 ? block.values[at - 1] : 0);
            ++at;
            continue;
        }
        if (m_listedCells == 0 && texts == 0)
            m_dictionary->kind = kind;
        at = m_listing && kind == m_dictionary->kind
                 ? block.takeTexts(at, Listed,
                                   [this](std::string_view text) { return m_spellings.codeOf(text); })
                 : block.takeTexts(at, Loose, [this](std::string_view text) { return m_loose.add(text); });
        texts += at - from;
    }
    const std::size_t listed = texts - m_loose.size();
    m_listing = isWorthListing(m_spellings.texts(), m_listedCells += listed);

    const std::span tags = std::span(block.tags).first(count);
    const bool alike = std::equal(tags.begin() + 1, tags.end(), tags.begin());
    return {alike ? Packed(count, tags[0], tags[0]) : Packed(tags),
            Packed(std::span(block.values).first(count)), listed > 0 ? m_dictionary : nullptr,
            m_loose.size() > 0 ? std::make_shared<Texts>(m_loose.take()) : nullptr};
}

void ColumnPacker::finish()
{
    static_cast<Texts&>(*m_dictionary) = std::move(m_spellings).take();
}

} // namespace querent::files
