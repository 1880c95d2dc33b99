#include "engine/catalog/index_data.h"
#include "engine/core/words.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <span>

namespace querent {
namespace {

using Entry = ValueIndex::Data::Entry;
using Kind = ValueMatch::Kind;

std::uint32_t letterBits(const QString& folded)
{
    std::uint32_t bits = 0;
    for (const QChar letter : folded) {
        if (letter.isDigit())
            return 0;
        bits |= 1U << (letter.unicode() % 32);
    }
    return bits;
}

std::span<const Entry> entriesOf(const std::shared_ptr<const ValueIndex::Data>& data)
{
    return data ? data->entries : std::span<const Entry>();
}

/// Visits entries in folded order, from the first that is not before the text, until `visit` gives false.
template <typename Visit>
void visitFrom(const ValueIndex::Data* data, const QString& folded, Visit visit)
{
    if (!data)
        return;
    const auto foldedAt = [&](std::uint32_t place) { return data->folded(data->entries[place]); };
    auto place = std::ranges::lower_bound(data->sorted, QStringView(folded), {}, foldedAt);
    while (place != data->sorted.end() && visit(data->entries[*place]))
        ++place;
}

bool holdsAsWords(const QString& value, const QString& folded)
{
    QString spaced = value;
    for (QChar& letter : spaced)
        letter = letter.isLetterOrNumber() || letter.isMark() ? letter : ' ';
    const QStringList words = spaced.split(' ', Qt::SkipEmptyParts);
    for (qsizetype first = 0; first < words.size(); ++first) {
        QString run;
        for (qsizetype last = first; last < words.size() && folded.startsWith(run); ++last) {
            run += foldText(words[last]);
            if (run == folded)
                return true;
        }
    }
    return false;
}

} // namespace

void catalog::IndexWriter::add(ColumnId column, const QString& value, bool isKey)
{
    std::uint32_t& place = m_places[value];
    if (std::cmp_greater(m_places.size(), m_different.size())) {
        const QString folded = foldText(value);
        place = m_different.size();
        m_different.push_back({{},
                               static_cast<std::uint32_t>(m_data.text.size()),
                               static_cast<std::uint32_t>(value.size()),
                               static_cast<std::uint32_t>(folded.size()),
                               letterBits(folded)});
        for (const QStringView part : {QStringView(value), QStringView(folded)})
            m_data.text.append(part.utf16(), part.size());
    }
    Entry& entry = m_data.entries.emplace_back(m_different[place]);
    entry.column = column;
    entry.letters = isKey ? 0 : entry.letters;
    m_placeOfEntry.push_back(place);
}

std::shared_ptr<ValueIndex::Data> catalog::IndexWriter::finish() &&
{
    const auto foldedAt = [this](std::uint32_t place) { return m_data.folded(m_different[place]); };
    std::vector<std::uint32_t> order(m_different.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, foldedAt);
    // Values that fold alike share a rank, and the entries of one rank stay in their order.
    std::vector<std::uint32_t> ranks(order.size());
    for (std::uint32_t at = 1; at < order.size(); ++at)
        ranks[order[at]] = foldedAt(order[at]) == foldedAt(order[at - 1]) ? ranks[order[at - 1]] : at;
    std::vector<std::uint32_t> starts(order.size());
    for (const std::uint32_t place : m_placeOfEntry)
        ++starts[ranks[place]];
    for (std::uint32_t before = 0; std::uint32_t & start : starts)
        start = std::exchange(before, before + start);
    m_data.sorted.resize(size());
    for (std::uint32_t entry = 0; entry < size(); ++entry)
        m_data.sorted[starts[ranks[m_placeOfEntry[entry]]]++] = entry;
    return std::make_shared<ValueIndex::Data>(std::move(m_data));
}

std::vector<ValueMatch> ValueIndex::find(QStringView phrase) const
{
    const QString folded = foldText(phrase);
    std::vector<ValueMatch> matches;
    visitFrom(m_data.get(), folded, [&](const Entry& entry) {
        if (m_data->folded(entry) != folded)
            return false;
        const bool exact = phrase.compare(m_data->value(entry), Qt::CaseInsensitive) == 0;
        if (exact || !folded.isEmpty())
            matches.push_back(
                {entry.column, m_data->value(entry).toString(), exact ? Kind::Exact : Kind::Folded});
        return true;
    });
    std::ranges::stable_sort(matches, {}, &ValueMatch::kind);
    return matches;
}

std::vector<ValueMatch> ValueIndex::findNear(QStringView phrase) const
{
    const QString folded = foldText(phrase);
    const std::uint32_t letters = letterBits(folded);
    int fewest = allowedTypos(folded.size());
    std::vector<ValueMatch> matches;
    if (letters == 0 || fewest == 0)
        return matches;
    for (const Entry& entry : entriesOf(m_data)) {
        // One typo drops at most one letter and brings in at most one.
        if (entry.letters == 0 || std::popcount(entry.letters ^ letters) > 2 * fewest)
            continue;
        const int typos = editDistance(folded, m_data->folded(entry), fewest);
        if (typos == 0 || typos > fewest)
            continue;
        if (std::exchange(fewest, typos) > typos)
            matches.clear();
        matches.push_back({entry.column, m_data->value(entry).toString(), Kind::Typo});
    }
    return matches;
}

std::vector<ValueMatch> ValueIndex::findContaining(QStringView phrase, std::size_t most) const
{
    const QString folded = foldText(phrase);
    const std::uint32_t letters = letterBits(folded);
    std::vector<ValueMatch> matches;
    for (const Entry& entry : entriesOf(m_data)) {
        if (matches.size() == most || folded.isEmpty())
            break;
        const bool mayHold = entry.letters == 0 || (entry.letters & letters) == letters;
        if (mayHold && m_data->folded(entry).contains(folded)
            && holdsAsWords(m_data->value(entry).toString(), folded))
            matches.push_back({entry.column, m_data->value(entry).toString(), Kind::Part});
    }
    return matches;
}

std::vector<ValueMatch> ValueIndex::findStarting(QStringView prefix, std::size_t most) const
{
    const QString folded = foldText(prefix);
    std::vector<ValueMatch> matches;
    visitFrom(m_data.get(), folded, [&](const Entry& entry) {
        if (matches.size() == most || folded.isEmpty() || !m_data->folded(entry).startsWith(folded))
            return false;
        matches.push_back({entry.column, m_data->value(entry).toString(), Kind::Part});
        return true;
    });
    return matches;
}

QStringList ValueIndex::examples(ColumnId column, std::size_t most) const
{
    QStringList values;
    for (const Entry& entry : std::ranges::equal_range(entriesOf(m_data), column, {}, &Entry::column)) {
        if (std::cmp_equal(values.size(), most))
            break;
        values << m_data->value(entry).toString();
    }
    return values;
}

} // namespace querent
