#include "engine/catalog/stored_profile.h"

#include "engine/catalog/distinct_counter.h"
#include "engine/catalog/tally.h"
#include "engine/import/cells/moment.h"
#include "engine/import/job.h"
#include "engine/import/packed/spellings.h"
#include "engine/sources/duckdb/arrow.h"

#include <cstring>
#include <mutex>
#include <set>

namespace querent::catalog {
namespace {

using files::Spellings;
using files::StoredBlock;
using files::StoredBlocks;

/// Calls `visit` with each value of a block that is not missing.
void visitValues(const StoredBlock& block, const auto& visit)
{
    if (block.missing.isAll(0))
        return block.values.forEach([&](std::size_t, std::int64_t value) { visit(value); });
    for (std::size_t at = 0; at < block.values.size(); ++at) {
        if (block.missing[at] == 0)
            visit(block.values[at]);
    }
}

/// Shows `visit` the texts of each run of blocks that share them, with their rows, until it gives false.
bool visitTexts(std::span<const StoredBlock> blocks, const auto& visit)
{
    std::vector<std::int64_t> rows;
    for (auto block = blocks.begin(); block != blocks.end();) {
        const files::Texts* texts = block->texts.get();
        rows.assign(texts ? texts->size() : 0, 0);
        for (; block != blocks.end() && block->texts.get() == texts; ++block)
            visitValues(*block, [&](std::int64_t code) { ++rows[code]; });
        for (std::size_t code = 0; code < rows.size(); ++code) {
            if (rows[code] > 0 && !visit((*texts)[code], rows[code]))
                return false;
        }
    }
    return true;
}

/// Turns away, by their sizes and first bytes, most texts that are not a phrase in some letter case.
class CaseSieve {
public:
    explicit CaseSieve(const QString& phrase)
    {
        const QByteArray bytes = phrase.toUtf8();
        // Outside ASCII, a letter's cases differ in other ways, and even in size.
        const auto plain = std::ranges::find_if(bytes, [](char byte) { return (byte & 0x80) != 0; });
        m_size = plain == bytes.end() ? bytes.size() : 0;
        const std::size_t compared = std::min<std::size_t>(plain - bytes.begin(), sizeof m_mask);
        std::memset(&m_mask, ~('a' ^ 'A'), compared);
        std::memcpy(&m_start, bytes.constData(), compared);
    }

    /// The text must have Bytes::slack after its start.
    bool admits(std::string_view text) const
    {
        return ((qFromUnaligned<std::uint64_t>(text.data()) ^ m_start) & m_mask) == 0
               && (m_size == 0 || m_size == text.size());
    }

private:
    std::uint64_t m_start = 0;
    std::uint64_t m_mask = 0;
    std::size_t m_size = 0;
};

/// Of a long text, the ends tell it from others.
std::uint64_t keyOfText(std::string_view text)
{
    constexpr std::size_t enough = 200;
    if (text.size() <= enough)
        return files::hashOf(text);
    return files::mixed(files::hashOf(text.substr(0, enough)),
                        files::hashOf(text.substr(text.size() - enough)) + text.size());
}

class ColumnProfiler {
public:
    ColumnProfiler(const Table& table, const files::StoredColumn& stored, bool uniquenessMatters)
        : m_stored(stored), m_blocks(*stored.blocks.get()), m_rows(table.rowCount), m_present(m_rows),
          m_small(isSmall(table)), m_uniquenessMatters(uniquenessMatters)
    {
        for (const StoredBlock& block : m_blocks) {
            for (std::size_t at = 0; !block.missing.isAll(0) && at < block.missing.size(); ++at)
                m_present -= block.missing[at];
        }
    }

    Tally allNumbers() { return tallyNumbers(true); }

    Tally profile(Profile& profile)
    {
        Tally tally = m_present == 0 ? Tally{.complete = true}
                      : m_stored.type == ValueType::Text || m_stored.type == ValueType::Binary
                          ? ofTexts(profile)
                          : ofNumbers(profile);
        if (tally.complete)
            profile = profileOf(tally, m_rows);
        profile.missing = m_rows - m_present;
        return tally;
    }

private:
    Value valueOf(std::int64_t number) const
    {
        switch (m_stored.type) {
        case ValueType::Boolean: return number != 0;
        case ValueType::Real: return std::bit_cast<double>(number);
        case ValueType::Date: return files::dateOfDay(static_cast<std::int32_t>(number));
        case ValueType::Time: return QTime::fromMSecsSinceStartOfDay(static_cast<int>(number / 1000));
        case ValueType::DateTime: return QDateTime::fromMSecsSinceEpoch(number / 1000, Qt::UTC);
        case ValueType::Integer: return number;
        default: return duck::exactNumber(number, m_stored.scale);
        }
    }

    Value valueOf(std::string_view text) const
    {
        const QByteArrayView bytes(text.data(), std::ssize(text));
        return m_stored.type == ValueType::Binary ? Value(bytes.toByteArray()) : QString::fromUtf8(bytes);
    }

    void count(Spellings& spellings, std::string_view key, std::int64_t rows)
    {
        const std::size_t code = spellings.codeOf(key);
        (code == m_counts.size() ? m_counts.emplace_back() : m_counts[code]) += rows;
    }

    /// Keys that all differ prove that the values do. `visitKeys` shows its argument one for each row.
    void takeSpread(Profile& profile, const DistinctCounter& counter, const auto& visitKeys) const
    {
        profile.distinct = std::min(counter.count(), m_present);
        profile.unique = counter.isExact() && profile.distinct == m_present;
        const bool mayBeKey = m_uniquenessMatters && 100 * profile.distinct >= 97 * m_present;
        if (counter.isExact() || !(m_small || mayBeKey))
            return;
        std::vector<std::uint64_t> keys;
        visitKeys([&](std::uint64_t key) { keys.push_back(key); });
        std::ranges::sort(keys);
        profile.distinct = std::unique(keys.begin(), keys.end()) - keys.begin();
        profile.unique = profile.distinct == m_present;
    }

    Tally ofNumbers(Profile& profile)
    {
        const bool real = m_stored.type == ValueType::Real;
        std::int64_t least = INT64_MAX;
        std::int64_t most = INT64_MIN;
        for (const StoredBlock& block : m_blocks) {
            if (!block.missing.isAll(1))
                std::tie(least, most) =
                    std::pair(std::min(least, block.values.least()), std::max(most, block.values.most()));
        }
        const auto visitKeys = [&](const auto& visit) {
            for (const StoredBlock& block : m_blocks)
                visitValues(block,
                            [&](std::int64_t number) { visit(static_cast<std::uint64_t>(number) - least); });
        };
        DistinctCounter counter(m_rows, static_cast<std::uint64_t>(most) - least);
        visitKeys([&](std::uint64_t key) { counter.add(key); });
        std::tie(profile.min, profile.max) = real ? rangeOfReals() : std::pair(valueOf(least), valueOf(most));

        // Only a join wants many of them, and of a small table it asks tallyOfNumbers().
        const bool complete = std::cmp_less_equal(counter.count(), mostValuesListed + 2);
        if (complete)
            return static_cast<std::uint64_t>(most) - least < nearRange ? tallyNearNumbers(least, most)
                                                                        : tallyNumbers(true);
        takeSpread(profile, counter, visitKeys);
        return m_small && !real && m_stored.type != ValueType::Decimal ? Tally() : tallyNumbers(false);
    }

    std::pair<Value, Value> rangeOfReals() const
    {
        double least = std::numeric_limits<double>::infinity();
        double most = -least;
        for (const StoredBlock& block : m_blocks) {
            visitValues(block, [&](std::int64_t bits) {
                least = std::min(least, std::bit_cast<double>(bits));
                most = std::max(most, std::bit_cast<double>(bits));
            });
        }
        return {least, most};
    }

    /// What tallyNumbers() gives, without hashing.
    Tally tallyNearNumbers(std::int64_t least, std::int64_t most) const
    {
        std::vector<std::int64_t> rows(most - least + 1);
        std::vector<std::int64_t> inOrder;
        for (const StoredBlock& block : m_blocks) {
            visitValues(block, [&](std::int64_t number) {
                if (rows[number - least]++ == 0)
                    inOrder.push_back(number);
            });
        }
        Tally tally{.complete = true};
        for (const std::int64_t number : inOrder)
            tally.values.push_back({valueOf(number), rows[number - least]});
        return tally;
    }

    Tally tallyNumbers(bool complete)
    {
        Spellings numbers;
        numbers.reserve(valuesSampled);
        for (const StoredBlock& block : m_blocks) {
            visitValues(block, [&](std::int64_t number) {
                const std::array<std::int64_t, 2> padded{number};
                if (complete || m_counts.size() < valuesSampled)
                    count(numbers, {reinterpret_cast<const char*>(&padded), sizeof number}, 1);
            });
            if (!complete && m_counts.size() == valuesSampled)
                break;
        }
        Tally tally{.complete = complete};
        tally.values.reserve(m_counts.size());
        for (std::size_t code = 0; code < m_counts.size(); ++code)
            tally.values.push_back(
                {valueOf(qFromUnaligned<std::int64_t>(numbers.texts()[code].data())), m_counts[code]});
        return tally;
    }

    Tally ofTexts(Profile& profile)
    {
        // Many texts of this many bytes on average are prose, which nobody types.
        constexpr std::size_t proseBytes = 500;
        const std::size_t mostTexts = m_small ? m_rows : mostValuesTallied;
        Spellings spellings;
        const auto& firstTexts = m_blocks.front().texts;
        spellings.reserve(firstTexts ? std::min(firstTexts->size(), mostTexts) : 0);
        Tally tally{.complete = visitTexts(m_blocks, [&](std::string_view text, std::int64_t rows) {
                        count(spellings, text, rows);
                        const bool prose = m_counts.size() >= valuesSampled
                                           && spellings.texts().byteCount() > proseBytes * m_counts.size();
                        return m_counts.size() <= mostTexts && !prose;
                    })};
        std::vector<std::uint32_t> codes(tally.complete ? m_counts.size()
                                                        : std::min(m_counts.size(), valuesSampled));
        std::iota(codes.begin(), codes.end(), 0);
        // Codes are put in order much sooner than values are.
        if (tally.complete)
            std::ranges::stable_sort(codes, std::greater(),
                                     [&](std::uint32_t code) { return m_counts[code]; });
        tally.values.reserve(codes.size());
        for (const std::uint32_t code : codes)
            tally.values.push_back({valueOf(spellings.texts()[code]), m_counts[code]});
        if (!tally.complete)
            summariseTexts(profile, spellings.texts()[0]);
        return tally;
    }

    void summariseTexts(Profile& profile, std::string_view any) const
    {
        DistinctCounter counter(m_rows, UINT64_MAX);
        std::string_view least = any;
        std::string_view most = any;
        std::mutex merging;
        // Enough for a core that comes free late to be of help. Each has a counter to clear and to merge.
        const std::size_t parts = m_small ? 1 : 8;
        std::ignore = files::Job().inParallel(parts, [&](std::size_t part) {
            const std::size_t first = part * m_blocks.size() / parts;
            const std::size_t end = (part + 1) * m_blocks.size() / parts;
            DistinctCounter own(m_rows, UINT64_MAX);
            std::pair ends(any, any);
            visitTexts(std::span(m_blocks).subspan(first, end - first),
                       [&](std::string_view text, std::int64_t) {
                           own.add(keyOfText(text));
                           // The first byte nearly always settles it, without a call.
                           const auto letter = [](std::string_view of) {
                               return of.empty() ? 0 : static_cast<std::uint8_t>(of[0]);
                           };
                           if (letter(text) <= letter(ends.first) || letter(text) >= letter(ends.second))
                               ends = {std::min(ends.first, text), std::max(ends.second, text)};
                           return true;
                       });
            const std::scoped_lock lock(merging);
            counter.merge(own);
            std::tie(least, most) = std::pair(std::min(least, ends.first), std::max(most, ends.second));
            return Done();
        });
        takeSpread(profile, counter, [&](const auto& visit) {
            visitTexts(m_blocks,
                       [&](std::string_view text, std::int64_t) { return visit(keyOfText(text)), true; });
        });
        if (m_stored.type == ValueType::Text)
            std::tie(profile.min, profile.max) = std::pair(valueOf(least), valueOf(most));
    }

    static constexpr std::size_t valuesSampled = 256;
    static constexpr std::uint64_t nearRange = 4096;

    const files::StoredColumn& m_stored;
    const StoredBlocks& m_blocks;
    std::int64_t m_rows;
    std::int64_t m_present;
    bool m_small;
    bool m_uniquenessMatters;
    /// The rows of each value that was tallied.
    std::vector<std::int64_t> m_counts;
};

} // namespace

Result<Tallies> profileStored(const Reader& reader, Table& table, const files::StoredTable& stored)
{
    table.rowCount = stored.rowCount();
    Tallies tallies(table.columns.size());
    const Status status =
        files::Job({}, reader.stop).inParallel(tallies.size(), [&](std::size_t index) -> Status {
            const files::StoredColumn& column = stored.columns[index];
            if (const Result<StoredBlocks>& blocks = column.blocks.get(); !blocks)
                return blocks.error();
            tallies[index] =
                ColumnProfiler(table, column, reader.needsUniqueness(table, static_cast<int>(index)))
                    .profile(table.columns[index].profile);
            return Done();
        });
    if (!status)
        return status.error();
    return tallies;
}

Tally tallyOfNumbers(const Table& table, const files::StoredColumn& column)
{
    Tally tally = ColumnProfiler(table, column, false).allNumbers();
    putCommonestFirst(tally);
    return tally;
}

bool rowsDiffer(const files::StoredTable& stored, const std::vector<int>& columns)
{
    Spellings seen;
    for (std::size_t block = 0; block < stored.blockSizes.size(); ++block) {
        for (std::size_t row = 0; row < stored.blockSizes[block]; ++row) {
            std::array<std::uint64_t, 2> padded{};
            bool whole = true;
            for (const int column : columns) {
                const StoredBlock& cells = (*stored.columns[column].blocks.get())[block];
                whole = whole && cells.missing[row] == 0;
                const std::int64_t value = cells.values[row];
                if (whole)
                    padded[0] =
                        files::mixed(padded[0], cells.texts ? files::hashOf((*cells.texts)[value]) : value);
            }
            const std::size_t known = seen.texts().size();
            if (whole && seen.codeOf({reinterpret_cast<const char*>(&padded), sizeof padded[0]}) < known)
                return false;
        }
    }
    return true;
}

QStringList spellingsIn(const files::StoredColumn& column, const QStringList& phrases)
{
    const Result<StoredBlocks>& blocks = column.blocks.get();
    if (!blocks)
        return {};
    const std::vector<CaseSieve> sieves(phrases.begin(), phrases.end());
    std::set<QString> found;
    std::mutex adding;
    const auto look = [&](std::string_view text, std::int64_t) {
        if (std::ranges::none_of(sieves, [&](const CaseSieve& sieve) { return sieve.admits(text); }))
            return true;
        if (const QString value = QString::fromUtf8(text.data(), std::ssize(text));
            phrases.contains(value, Qt::CaseInsensitive)) {
            const std::scoped_lock lock(adding);
            found.insert(value);
        }
        return true;
    };
    std::ignore = files::Job().inShares(blocks->size(), [&](std::size_t first, std::size_t end) {
        visitTexts(std::span(*blocks).subspan(first, end - first), look);
    });
    return {found.begin(), found.end()};
}

} // namespace querent::catalog
