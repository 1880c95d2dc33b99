#include "engine/eval/compare.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace querent::eval {
namespace {

/// Columns with the same values make pairings grow as a factorial.
constexpr int mostPairingSteps = 2000;

using Cell = std::variant<Null, std::int64_t, double, QString>;
using Row = std::vector<Cell>;
using Rows = std::vector<Row>;
using Places = std::vector<std::size_t>;

/// Text with a leading zero stays text.
Cell cellFromText(const QString& written)
{
    static const QRegularExpression midnight(R"([ t]00:00:00(\.0+)?$)");
    static const QRegularExpression dateThenTime(R"(^(\d{4}-\d\d-\d\d)t)");
    static const QRegularExpression plainNumber(R"(^-?(0|[1-9]\d*)(\.\d+)?$)");
    QString text = written.trimmed().toCaseFolded();
    if (text.contains(':'))
        text.remove(midnight).replace(dateThenTime, "\\1 ");
    if (!plainNumber.match(text).hasMatch())
        return text;
    if (text.contains('.'))
        return text.toDouble();
    bool fits = false;
    const std::int64_t whole = text.toLongLong(&fits);
    return fits ? Cell(whole) : Cell(text.toDouble());
}

Cell cellFrom(const Value& value)
{
    if (isNull(value))
        return Null{};
    if (const auto* whole = std::get_if<std::int64_t>(&value))
        return *whole;
    if (const auto* flag = std::get_if<bool>(&value))
        return std::int64_t{*flag};
    if (const auto* real = std::get_if<double>(&value); real && std::isfinite(*real))
        return *real;
    return cellFromText(toText(value));
}

std::optional<double> numberIn(const Cell& cell)
{
    if (const auto* whole = std::get_if<std::int64_t>(&cell))
        return static_cast<double>(*whole);
    const auto* real = std::get_if<double>(&cell);
    return real ? std::optional(*real) : std::nullopt;
}

bool isSameCell(const Cell& expected, const Cell& actual)
{
    const auto wanted = numberIn(expected);
    const auto got = numberIn(actual);
    const bool isWhole = std::holds_alternative<std::int64_t>(expected);
    const bool mustBeExact =
        isWhole && (std::holds_alternative<std::int64_t>(actual) || std::abs(*wanted) >= 0x1p53);
    if (!wanted || !got || mustBeExact)
        return expected == actual;
    const double rounding = std::abs(*wanted) >= 1 ? 0.0051 : 0.00051;
    return std::abs(*wanted - *got) <= std::max(rounding, std::abs(*wanted) * 1e-9);
}

bool isSameRow(const Row& expected, const Row& actual)
{
    return std::ranges::equal(expected, actual, isSameCell);
}

/// Text decides first, so that rounding cannot reorder labelled rows.
bool comesBefore(const Row& a, const Row& b)
{
    const auto textOf = [](const Cell& cell) {
        const auto* text = std::get_if<QString>(&cell);
        return text ? std::optional(QStringView(*text)) : std::nullopt;
    };
    if (!std::ranges::equal(a, b, {}, textOf, textOf))
        return std::ranges::lexicographical_compare(a, b, std::less(), textOf, textOf);
    if (!std::ranges::equal(a, b, {}, numberIn, numberIn))
        return std::ranges::lexicographical_compare(a, b, {}, numberIn, numberIn);
    return false;
}

/// A result in a form that can be compared.
class Cells {
public:
    explicit Cells(const ResultTable& table) : m_rows(table.rowCount())
    {
        for (const ResultColumn& column : table.columns) {
            for (std::size_t row = 0; row < m_rows.size(); ++row)
                m_rows[row].push_back(cellFrom(column.values[row]));
        }
    }

    /// Only these columns; sorted unless their order matters.
    Rows pick(const Places& columns, RowRules rules) const
    {
        Rows picked;
        std::set<Row, decltype(&comesBefore)> seen(comesBefore);
        for (const Row& whole : m_rows) {
            Row row;
            for (const std::size_t column : columns)
                row.push_back(whole[column]);
            if (!rules.asSets || seen.insert(row).second)
                picked.push_back(std::move(row));
        }
        if (!rules.ordered)
            std::ranges::sort(picked, comesBefore);
        return picked;
    }

private:
    Rows m_rows;
};

Agreement agreementOf(const Rows& expected, const Rows& actual, RowRules rules)
{
    Agreement agreement{.expected = expected.size(), .actual = actual.size()};
    for (auto wanted = expected.begin(), got = actual.begin();
         wanted != expected.end() && got != actual.end();) {
        const bool same = isSameRow(*wanted, *got);
        agreement.matched += same;
        if (same || rules.ordered) {
            ++wanted;
            ++got;
        } else {
            ++(comesBefore(*wanted, *got) ? wanted : got);
        }
    }
    return agreement;
}

/// Searches for the actual columns that agree best with the expected ones.
class Pairing {
public:
    Pairing(const ResultTable& expected, const ResultTable& actual, RowRules rules)
        : m_actual(actual), m_rules(rules),
          m_best{.expected = expected.rowCount(), .actual = actual.rowCount()}
    {
        const RowRules anyOrder{.asSets = rules.asSets};
        std::vector<Rows> offered;
        for (std::size_t column = 0; column < actual.columns.size(); ++column)
            offered.push_back(m_actual.pick({column}, anyOrder));
        const Cells wanted(expected);
        Places all(expected.columns.size());
        std::iota(all.begin(), all.end(), 0);
        m_expected = wanted.pick(all, rules);
        for (const std::size_t column : all)
            m_options.push_back(optionsFor(wanted.pick({column}, anyOrder), offered));
    }

    Agreement best()
    {
        Places chosen;
        if (const auto lost = std::ranges::find(m_options, Places()); lost != m_options.end())
            m_best.missingColumn = lost - m_options.begin();
        else
            extend(chosen);
        return m_best;
    }

private:
    /// The columns that agree wholly, or else the two that come closest.
    static Places optionsFor(const Rows& wanted, const std::vector<Rows>& offered)
    {
        std::vector<std::pair<double, std::size_t>> ranked;
        for (std::size_t column = 0; column < offered.size(); ++column)
            ranked.emplace_back(agreementOf(wanted, offered[column], {}).f1(), column);
        std::ranges::stable_sort(ranked, std::greater(), [](const auto& entry) { return entry.first; });
        Places options;
        for (const auto& [f1, column] : ranked) {
            if (f1 == 1 || (f1 > 0 && options.size() < 2 && ranked.front().first < 1))
                options.push_back(column);
        }
        return options;
    }

    void extend(Places& chosen)
    {
        if (chosen.size() == m_options.size()) {
            const Agreement found = agreementOf(m_expected, m_actual.pick(chosen, m_rules), m_rules);
            m_best = found.f1() > m_best.f1() ? found : m_best;
            return;
        }
        for (const std::size_t column : m_options[chosen.size()]) {
            if (std::ranges::count(chosen, column) > 0)
                continue;
            if (m_best.isComplete() || ++m_steps > mostPairingSteps + std::ssize(m_options))
                return;
            chosen.push_back(column);
            extend(chosen);
            chosen.pop_back();
        }
    }

    Cells m_actual;
    Rows m_expected;
    RowRules m_rules;
    std::vector<Places> m_options;
    Agreement m_best;
    int m_steps = 0;
};

} // namespace

Agreement compareResults(const ResultTable& expected, const ResultTable& actual, RowRules rules)
{
    if (expected.rowCount() == 0 || actual.rowCount() == 0)
        return {.expected = expected.rowCount(), .actual = actual.rowCount()};
    Agreement agreement = Pairing(expected, actual, rules).best();
    agreement.hasExtraColumns = actual.columns.size() > expected.columns.size();
    return agreement;
}

} // namespace querent::eval
