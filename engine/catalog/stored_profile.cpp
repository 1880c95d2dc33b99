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
[[gnu::always_inline]] inline std::uint64_t keyOfText(std::string_view text)
{
    constexpr std::size_t enough = 200;
    if (text.size() <= enough)
        return files::hashOf(text);
    return files::mixed(files::hashOf(text.substr(0, enough)),
                        files::hashOf(text.substr(text.size() - enough)) + text.size());
}

/// The least and the greatest of some texts, each of which has Bytes::slack after its start.
class TextEnds {
public:
    explicit TextEnds(std::string_view any) : m_least(startOf(any), any), m_most(m_least) {}

    void add(std::string_view text)
    {
        const std::uint64_t start = startOf(text);
        if (start <= m_least.first)
            m_least = std::min(m_least, {start, text});
        if (start >= m_most.first)
            m_most = std::max(m_most, {start, text});
    }

    std::string_view least() const { return m_least.second; }
    std::string_view most() const { return m_most.second; }

private:
    /// The first eight bytes as a number, which nearly always settles the order.
    static std::uint64_t startOf(std::string_view text)
    {
        return qFromBigEndian<quint64>(files::headOf(text)[0]);
    }

    std::pair<std::uint64_t, std::string_view> m_least;
    std::pair<std::uint64_t, std::string_view> m_most;
};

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

    Tally allNumbers() const { return tallyNumbers(true); }

    Tally profile(Profile& profile) const
    {
        Tally tally = m_present == 0 ? Tally{.complete = true}
                      : m_stored.type == ValueType::Text || m_stored.type == ValueType::Binary
                          ? ofTexts(profile)
                          : ofNumbers(profile);
        if (tally.complete && tally.texts.empty())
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

    /// Keys that all differ prove that the values do. `visitKeys` shows its argument one for each row.
    void takeSpread(Profile& profile, const DistinctCounter& counter, const auto& visitKeys) const
    {
        profile.distinct = std::min(counter.count(), m_present);
        profile.unique = counter.isExact() && profile.distinct == m_present;
        const bool mayBeKey = m_uniquenessMatters && 100 * profile.distinct >= 97 * m_present;
        if (counter.isExact() || !(m_small || mayBeKey))
            return;
        ExactCounter keys(m_present);
        visitKeys([&](std::uint64_t key) { keys.add(key); });
        profile.distinct = keys.count();
        profile.unique = profile.distinct == m_present;
    }

    Tally ofNumbers(Profile& profile) const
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

    Tally tallyNumbers(bool complete) const
    {
        Spellings numbers;
        numbers.reserve(valuesSampled);
        Tally tally{.complete = complete};
        // Of amounts, a sample need only show whether all are whole.
        bool fractional = false;
        const auto isFull = [&] { return !complete && (fractional || tally.size() == valuesSampled); };
        for (auto block = m_blocks.begin(); block != m_blocks.end() && !isFull(); ++block) {
            visitValues(*block, [&](std::int64_t number) {
                if (isFull())
                    return;
                const std::array<std::int64_t, 2> padded{number};
                const std::size_t code =
                    numbers.codeOf({reinterpret_cast<const char*>(&padded), sizeof number});
                if (code == tally.size()) {
                    tally.values.push_back({valueOf(number)});
                    fractional |= !complete && !isWhole(tally.values.back());
                }
                ++tally.values[code].rows;
            });
        }
        return tally;
    }

    /// In the order that they come. Unless it is complete, it holds only the first of them.
    Tally tallyTexts() const
    {
        // Many texts of this many bytes on average are prose, which nobody types.
        constexpr std::size_t proseBytes = 500;
        const std::size_t mostTexts = m_small ? m_rows : mostValuesTallied;
        const files::Texts* first = m_blocks.front().texts.get();
        const bool comeOnce =
            first && first->allDiffer && std::ranges::all_of(m_blocks, [&](const StoredBlock& block) {
                return block.texts.get() == first;
            });
        const std::size_t likely = first ? std::min(first->size(), mostTexts) : 0;
        Spellings spellings;
        spellings.reserve(comeOnce ? 0 : likely);
        Tally tally;
        tally.texts.reserve(likely);
        std::size_t bytes = 0;
        tally.complete = visitTexts(m_blocks, [&](std::string_view text, std::int64_t rows) {
            const std::size_t code = comeOnce ? tally.size() : spellings.codeOf(text);
            if (code == tally.size())
                bytes += tally.texts.emplace_back(TextCount{text}).text.size();
            tally.texts[code].rows += rows;
            const bool prose = tally.size() >= valuesSampled && bytes > proseBytes * tally.size();
            return tally.size() <= mostTexts && !prose;
        });
        return tally;
    }

    Tally ofTexts(Profile& profile) const
    {
        Tally tally = tallyTexts();
        std::vector<TextCount>& texts = tally.texts;
        if (tally.complete) {
            std::ranges::stable_sort(texts, std::greater(), &TextCount::rows);
        } else {
            summariseTexts(profile, texts.front().text);
            texts.resize(std::min(texts.size(), valuesSampled));
        }
        if (!tally.complete || texts.size() <= mostValuesListed || m_stored.type == ValueType::Binary) {
            for (const auto& [text, rows] : std::exchange(texts, {}))
                tally.values.push_back({valueOf(text), rows});
            return tally;
        }
        TextEnds ends(texts.front().text);
        for (const TextCount& count : texts)
            ends.add(count.text);
        profile = {.distinct = std::ssize(texts),
                   .unique = std::ssize(texts) == m_present,
                   .min = valueOf(ends.least()),
                   .max = valueOf(ends.most())};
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
            TextEnds ends(any);
            // Set together, the bits are waited for all at once.
            std::vector<std::uint64_t> keys;
            const auto countKeys = [&] {
                for (const std::uint64_t key : keys)
                    own.add(key);
                keys.clear();
            };
            visitTexts(std::span(m_blocks).subspan(first, end - first),
                       [&](std::string_view text, std::int64_t) {
                           keys.push_back(keyOfText(text));
                           if (keys.size() == files::blockRows)
                               countKeys();
                           ends.add(text);
                           return true;
                       });
            countKeys();
            const std::scoped_lock lock(merging);
            counter.merge(own);
            std::tie(least, most) = std::pair(std::min(least, ends.least()), std::max(most, ends.most()));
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
