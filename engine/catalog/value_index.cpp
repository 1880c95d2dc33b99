#include "engine/catalog/index_data.h"
#include "engine/core/words.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace querent {
namespace {

using catalog::IndexBlocks;
using Entry = IndexBlocks::Entry;
using Spelling = IndexBlocks::Spelling;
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

const IndexBlocks& blocksOf(const std::shared_ptr<const ValueIndex::Data>& data)
{
    static const IndexBlocks none;
    return data ? *data->blocks.get() : none;
}

/// Visits entries in folded order, from the first that is not before the text, until `visit` gives false.
template <typename Visit>
void visitFrom(const IndexBlocks& index, const QString& folded, Visit visit)
{
    const auto foldedAt = [&](std::uint32_t place) { return index.folded(index.entries[place]); };
    auto place = std::ranges::lower_bound(index.sorted, QStringView(folded), {}, foldedAt);
    while (place != index.sorted.end() && visit(index.entries[*place]))
        ++place;
}

/// Visits in order the entries whose spellings have a mark other than 0, until `visit` gives false. Each
/// spelling is marked once, however many columns hold it.
void visitMarked(const IndexBlocks& index, const auto& markOf, const auto& visit)
{
    std::vector<std::uint8_t> marks;
    marks.reserve(index.spellings.size());
    for (const Entry& entry : index.entries) {
        // Spellings are numbered as they first come.
        if (entry.spelling == marks.size())
            marks.push_back(markOf(index.spellings[entry.spelling]));
        if (marks[entry.spelling] != 0 && !visit(entry, marks[entry.spelling]))
            return;
    }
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

void catalog::IndexWriter::add(ColumnId column, std::string_view utf8, bool isKey)
{
    const std::uint32_t place = m_places.codeOf(utf8);
    if (place == m_data.spellings.size()) {
        const QString value = QString::fromUtf8(QByteArrayView(utf8));
        const QString folded = foldText(value);
        m_data.spellings.push_back({static_cast<std::uint32_t>(m_data.text.size()),
                                    static_cast<std::uint32_t>(value.size()),
                                    static_cast<std::uint32_t>(folded.size()), letterBits(folded)});
        for (const QStringView part : {QStringView(value), QStringView(folded)})
            m_data.text.append(part.utf16(), part.size());
    }
    m_data.entries.push_back({column, place, isKey});
}

std::shared_ptr<IndexBlocks> catalog::IndexWriter::finish() &&
{
    const auto foldedAt = [this](std::uint32_t place) { return m_data.folded(m_data.spellings[place]); };
    std::vector<std::uint32_t> order(m_data.spellings.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, foldedAt);
    // Values that fold alike share a rank, and the entries of one rank stay in their order.
    std::vector<std::uint32_t> ranks(order.size());
    for (std::uint32_t at = 1; at < order.size(); ++at)
        ranks[order[at]] = foldedAt(order[at]) == foldedAt(order[at - 1]) ? ranks[order[at - 1]] : at;
    std::vector<std::uint32_t> starts(order.size());
    for (const Entry& entry : m_data.entries)
        ++starts[ranks[entry.spelling]];
    for (std::uint32_t before = 0; std::uint32_t & start : starts)
        start = std::exchange(before, before + start);
    m_data.sorted.resize(m_data.entries.size());
    for (std::uint32_t entry = 0; entry < m_data.entries.size(); ++entry)
        m_data.sorted[starts[ranks[m_data.entries[entry].spelling]]++] = entry;
    return std::make_shared<IndexBlocks>(std::move(m_data));
}

std::vector<ValueMatch> ValueIndex::find(QStringView phrase) const
{
    const IndexBlocks& index = blocksOf(m_data);
    const QString folded = foldText(phrase);
    std::vector<ValueMatch> matches;
    visitFrom(index, folded, [&](const Entry& entry) {
        if (index.folded(entry) != folded)
            return false;
        const bool exact = phrase.compare(index.value(entry), Qt::CaseInsensitive) == 0;
        if (exact || !folded.isEmpty())
            matches.push_back(
                {entry.column, index.value(entry).toString(), exact ? Kind::Exact : Kind::Folded});
        return true;
    });
    std::ranges::stable_sort(matches, {}, &ValueMatch::kind);
    return matches;
}

std::vector<ValueMatch> ValueIndex::findNear(QStringView phrase) const
{
    const IndexBlocks& index = blocksOf(m_data);
    const QString folded = foldText(phrase);
    const std::uint32_t letters = letterBits(folded);
    const int allowed = allowedTypos(folded.size());
    std::vector<ValueMatch> matches;
    if (letters == 0 || allowed == 0)
        return matches;
    const auto typosIn = [&](const Spelling& spelling) {
        // One typo drops at most one letter and brings in at most one.
        if (spelling.letters == 0 || std::popcount(spelling.letters ^ letters) > 2 * allowed)
            return 0;
        const int typos = editDistance(folded, index.folded(spelling), allowed);
        return typos > allowed ? 0 : typos;
    };
    int fewest = allowed;
    visitMarked(index, typosIn, [&](const Entry& entry, int typos) {
        if (entry.isKey || typos > fewest)
            return true;
        if (std::exchange(fewest, typos) > typos)
            matches.clear();
        matches.push_back({entry.column, index.value(entry).toString(), Kind::Typo});
        return true;
    });
    return matches;
}

std::vector<ValueMatch> ValueIndex::findContaining(QStringView phrase, std::size_t most) const
{
    const IndexBlocks& index = blocksOf(m_data);
    const QString folded = foldText(phrase);
    const std::uint32_t letters = letterBits(folded);
    std::vector<ValueMatch> matches;
    if (most == 0 || folded.isEmpty())
        return matches;
    const auto holds = [&](const Spelling& spelling) {
        const bool mayHold = spelling.letters == 0 || (spelling.letters & letters) == letters;
        return mayHold && index.folded(spelling).contains(folded)
               && holdsAsWords(index.value(spelling).toString(), folded);
    };
    visitMarked(index, holds, [&](const Entry& entry, int) {
        matches.push_back({entry.column, index.value(entry).toString(), Kind::Part});
        return matches.size() < most;
    });
    return matches;
}

std::vector<ValueMatch> ValueIndex::findStarting(QStringView prefix, std::size_t most) const
{
    const IndexBlocks& index = blocksOf(m_data);
    const QString folded = foldText(prefix);
    std::vector<ValueMatch> matches;
    visitFrom(index, folded, [&](const Entry& entry) {
        if (matches.size() == most || folded.isEmpty() || !index.folded(entry).startsWith(folded))
            return false;
        matches.push_back({entry.column, index.value(entry).toString(), Kind::Part});
        return true;
    });
    return matches;
}

QStringList ValueIndex::examples(ColumnId column, std::size_t most) const
{
    const IndexBlocks& index = blocksOf(m_data);
    QStringList values;
    for (const Entry& entry : std::ranges::equal_range(index.entries, column, {}, &Entry::column)) {
        if (std::cmp_equal(values.size(), most))
            break;
        values << index.value(entry).toString();
    }
    return values;
}

} // namespace querent
