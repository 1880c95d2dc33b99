#include "engine/import/columns/convert.h"

#include "engine/import/cells/markers.h"

namespace querent::files {
namespace {

std::optional<std::int64_t> storedMoment(Cell cell, const ColumnFormat& format)
{
    std::optional<WrittenMoment> moment = readMoment(cell);
    if (!moment && format.numbersAreDates)
        moment = readNumberAsMoment(cell);
    if (!moment || moment->hasDate() == (format.type == ValueType::Time))
        return std::nullopt;
    std::int32_t day = moment->hasDate() ? moment->day(format.order) : 0;
    if (format.latest && moment->shortYear && dateOfDay(day) > *format.latest)
        day = static_cast<std::int32_t>(dateOfDay(0).daysTo(dateOfDay(day).addYears(-100)));
    if (format.type == ValueType::Date)
        return day;
    return day * WrittenMoment::microsPerDay + moment->micros
           - (format.toUtc ? moment->offset.value_or(0) * std::int64_t{60'000'000} : 0);
}

std::optional<std::int64_t> storedNumber(WrittenNumber number, const ColumnFormat& format)
{
    if (format.ninesAreMissing && number.isNines())
        return std::nullopt;
    if (number.side == format.negativeSide)
        number.digits = -std::abs(number.digits);
    if (format.type == ValueType::Real)
        return std::bit_cast<std::int64_t>(number.toDouble(format.mark));
    return number.toScaled(format.mark, format.scale);
}

/// For a cell of any type but text.
std::optional<std::int64_t> storedValue(Cell cell, const ColumnFormat& format)
{
    if (cell.empty())
        return std::nullopt;
    if (format.type == ValueType::Boolean)
        return readFlag(cell);
    if (!isNumeric(format.type))
        return storedMoment(cell, format);
    const std::optional<WrittenNumber> number = readNumber(cell);
    return number ? storedNumber(*number, format) : std::nullopt;
}

/// All are numbers that have no more decimals than the column, and have room for the rest, as 1.5 among 1.25.
bool lackOnlyZeros(const PackedCells& cells, int scale)
{
    return scale < Empty && cells.tags.most() >> Cell::kindBits <= scale
           && std::max(-cells.values.least(), cells.values.most()) < powersOfTen[exactDigits - scale];
}

bool isMissingText(Cell cell)
{
    return mayBeAlwaysMissing(cell.text) && isAlwaysMissing(cell);
}

bool mayHoldMissing(const Texts& texts)
{
    for (std::size_t at = 0; at < texts.size(); ++at) {
        if (mayBeAlwaysMissing(texts[at]))
            return true;
    }
    return false;
}

/// The text of the cells that are `wanted`; the others are missing.
StoredBlock spellOut(const PackedCells& cells, std::size_t size, const auto& wanted)
{
    TextsWriter texts;
    PackedCells::Digits room;
    StoredBlock block = StoredBlock::of(size, [&](std::size_t at) {
        return cells.form(at) != Empty && wanted(at) ? std::optional(texts.add(cells.cell(at, room).text))
                                                     : std::nullopt;
    });
    block.texts = std::make_shared<Texts>(texts.take());
    return block;
}

std::shared_ptr<const Texts> headingTexts(const TableLayout& table)
{
    TextsWriter texts;
    for (const std::size_t index : table.headings) {
        const Row heading = table.band.row(index);
        texts.add(heading.text(heading.firstFilled()));
    }
    return std::make_shared<Texts>(texts.take());
}

StoredBlock headingsAbove(const Stretch& stretch, const TableLayout& table,
                          std::shared_ptr<const Texts> texts)
{
    StoredBlock block = StoredBlock::of(stretch.size(), [&](std::size_t at) {
        const std::int64_t above =
            std::ranges::upper_bound(table.headings, stretch.rowIndex(at)) - table.headings.begin();
        return above > 0 ? std::optional(above - 1) : std::nullopt;
    });
    block.texts = std::move(texts);
    return block;
}

} // namespace

inline const std::optional<std::int64_t>& Converter::listedValue(std::int64_t code)
{
    return m_listed.get(code, [this](Cell cell) { return storedValue(cell, m_format); });
}

[[gnu::always_inline]] inline std::optional<std::int64_t> Converter::valueAt(const PackedCells& cells,
                                                                             std::size_t at)
{
    const int form = cells.form(at);
    if (form == Listed)
        return listedValue(cells.values[at]);
    if (form == Day && m_format.type == ValueType::Date)
        return cells.values[at];
    if (form < Empty && isNumeric(m_format.type))
        return storedNumber(asWritten(cells.number(at), cells.kind(at)), m_format);
    PackedCells::Digits room;
    return storedValue(cells.cell(at, room), m_format);
}

StoredBlock Converter::values(const PackedCells& cells, std::size_t size)
{
    if (m_format.type == ValueType::Text)
        return texts(cells, size);
    const bool exact = (m_format.type == ValueType::Integer || m_format.type == ValueType::Decimal)
                       && !m_format.ninesAreMissing;
    if (exact && cells.areAll(m_format.scale) && (m_format.scale == 0 || m_format.mark == DecimalMark::Point))
        return {cells.values, {size, 0, 0}};
    if (exact && m_format.mark == DecimalMark::Point && lackOnlyZeros(cells, m_format.scale))
        return StoredBlock::of(size, [&](std::size_t at) {
            return std::optional(cells.values[at] * powersOfTen[m_format.scale - cells.form(at)]);
        });
    if (m_format.type == ValueType::Date && cells.areAll(Day))
        return {cells.values, {size, 0, 0}};
    m_listed.use(cells.listed);
    if (cells.areAll(Listed))
        return StoredBlock::of(size,
                               [&](std::size_t at) -> const auto& { return listedValue(cells.values[at]); });
    return StoredBlock::of(size, [&](std::size_t at) { return valueAt(cells, at); });
}

StoredBlock Converter::texts(const PackedCells& cells, std::size_t size)
{
    if (cells.listed && cells.listed.get() != m_judged) {
        m_judged = cells.listed.get();
        m_listsMissing = false;
        for (std::size_t code = 0; code < m_judged->size(); ++code)
            m_listsMissing |= isMissingText(m_judged->cell(code));
    }
    if (cells.areAll(Listed) && !m_listsMissing)
        return {cells.values, {size, 0, 0}, cells.listed};
    if (cells.areAll(Loose) && !mayHoldMissing(*cells.loose))
        return {cells.values, {size, 0, 0}, cells.loose};

    const auto isPresent = [&](std::size_t at) {
        const int form = cells.form(at);
        if (form == Loose)
            return !isMissingText({(*cells.loose)[cells.values[at]], cells.kind(at)});
        return form < Empty || form == Day
               || (form == Listed
                   && !(m_listsMissing && isMissingText(cells.listed->cell(cells.values[at]))));
    };
    const bool anyUnspelled =
        cells.tags.least() >> Cell::kindBits < Empty || cells.tags.most() >> Cell::kindBits == Day;
    if (anyUnspelled || (cells.listed && cells.loose))
        return spellOut(cells, size, isPresent);
    StoredBlock block = StoredBlock::of(
        size, [&](std::size_t at) { return isPresent(at) ? std::optional(cells.values[at]) : std::nullopt; });
    block.texts = cells.listed ? cells.listed : cells.loose;
    return block;
}

StoredBlock Converter::strays(const PackedCells& cells, std::size_t size)
{
    const Packed unread = values(cells, size).missing;
    PackedCells::Digits room;
    return spellOut(cells, size, [&](std::size_t at) {
        return unread[at] != 0 && !isMissingMarker(cells.cell(at, room));
    });
}

Result<StoredTable> convertTable(const TableLayout& table, const std::vector<OutputColumn>& columns,
                                 const Job& job)
{
    const std::vector<Stretch> stretches = table.stretches();
    const std::shared_ptr<const Texts> headings = headingTexts(table);
    std::vector<StoredBlocks> blocks(columns.size(), StoredBlocks(stretches.size()));
    const Status status = job.inShares(stretches.size(), [&](std::size_t first, std::size_t end) {
        for (std::size_t index = 0; index < columns.size() && !job.cancelled(); ++index) {
            const OutputColumn& column = columns[index];
            Converter converter(column.format);
            for (std::size_t at = first; at < end; ++at) {
                const Stretch& stretch = stretches[at];
                blocks[index][at] = column.holds == OutputColumn::Holds::Headings
                                        ? headingsAbove(stretch, table, headings)
                                    : column.holds == OutputColumn::Holds::Strays
                                        ? converter.strays(stretch.cells(column.source), stretch.size())
                                        : converter.values(stretch.cells(column.source), stretch.size());
            }
        }
    });
    if (!status)
        return status.error();
    StoredTable stored;
    for (std::size_t index = 0; index < columns.size(); ++index)
        stored.columns.push_back({.type = columns[index].type(),
                                  .scale = columns[index].format.scale,
                                  .blocks = inHand(std::move(blocks[index]))});
    std::ranges::transform(stretches, std::back_inserter(stored.blockSizes), &Stretch::size);
    return stored;
}

} // namespace querent::files
