#include "engine/import/packed/packed_cells.h"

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
    default: return {spellNumber(number(at), room), kind(at)};
    }
}

PackedCells PackedCells::only(std::span<const std::uint16_t> places) const
{
    return {tags.only(places), values.only(places), listed, loose};
}

PackedCells ColumnPacker::pack(const RowBuffer& rows, std::size_t column)
{
    const std::size_t count = rows.rowCount();
    std::array<std::int64_t, blockRows> tags;
    std::array<std::int64_t, blockRows> values;
    std::array<std::uint16_t, blockRows> texts;
    std::size_t textCount = 0;
    // An empty cell repeats the number before it, so that it takes no more bytes to hold them all.
    std::int64_t digits = 0;
    for (std::size_t at = 0; at < count; ++at) {
        const auto [text, kind] = rows.cell(at, column);
        const PlainNumber number = kind == Cell::Kind::Verbatim ? PlainNumber() : readPlainNumber(text);
        std::int64_t form = Empty;
        // The sign of -0 would be lost.
        if (number && (number.digits != 0 || text.front() != '-'))
            std::tie(form, digits) = std::pair(number.scale, number.digits);
        else if (!text.empty() || kind == Cell::Kind::Verbatim)
            texts[textCount++] = at;
        tags[at] = tagOf(form, kind);
        values[at] = digits;
    }

    for (const std::size_t at : std::span(texts).first(m_listing && m_spellings.isLarge() ? textCount : 0))
        m_spellings.prefetch(rows.cell(at, column).text);
    if (m_listedCells == 0 && textCount > 0) {
        m_dictionary->kind = rows.cell(texts[0], column).kind;
        m_spellings.reserve(textCount / 2);
    }
    const std::optional<Cell::Kind> listedKind = m_listing ? std::optional(m_dictionary->kind) : std::nullopt;
    for (const std::size_t at : std::span(texts).first(textCount)) {
        const auto [text, kind] = rows.cell(at, column);
        tags[at] = tagOf(kind == listedKind ? Listed : Loose, kind);
        values[at] = kind == listedKind ? m_spellings.codeOf(text) : m_loose.add(text);
    }
    const std::size_t listed = textCount - m_loose.size();
    m_listing = isWorthListing(m_spellings.texts(), m_listedCells += listed);

    const bool alike = std::equal(tags.begin() + 1, tags.begin() + count, tags.begin());
    return {alike ? Packed(count, tags[0], tags[0]) : Packed(std::span(tags).first(count)),
            Packed(std::span(values).first(count)), listed > 0 ? m_dictionary : nullptr,
            m_loose.size() > 0 ? std::make_shared<Texts>(m_loose.take()) : nullptr};
}

void ColumnPacker::finish()
{
    static_cast<Texts&>(*m_dictionary) = std::move(m_spellings).take();
}

} // namespace querent::files
