#include "engine/eval/compare.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace querent::eval {
namespace {

/// Columns with the same values make pairings grow as a factorial, so the search ends after this much work.
constexpr std::size_t mostPairingSteps = 5000;
constexpr std::size_t mostPairedCells = 10'000'000;

/// A value in a form that compares across types.
struct Cell {
    enum class Kind { Missing, Whole, Real, Text };

    Kind kind = Kind::Missing;
    double number = 0;
    std::int64_t whole = 0;
    QString text;

    static Cell of(std::int64_t whole) { return {Kind::Whole, static_cast<double>(whole), whole}; }
    static Cell of(double real) { return {Kind::Real, real}; }
    bool isNumber() const { return kind == Kind::Whole || kind == Kind::Real; }
};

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
        return {.kind = Cell::Kind::Text, .text = text};
    bool fits = false;
    const std::int64_t whole = text.toLongLong(&fits);
    return fits ? Cell::of(whole) : Cell::of(text.toDouble());
}

Cell cellFrom(const Value& value)
{
    if (isNull(value))
        return {};
    if (const auto* whole = std::get_if<std::int64_t>(&value))
        return Cell::of(*whole);
    if (const auto* flag = std::get_if<bool>(&value))
        return Cell::of(std::int64_t{*flag});
    if (const auto* real = std::get_if<double>(&value); real && std::isfinite(*real))
        return Cell::of(*real);
    return cellFromText(toText(value));
}

bool isSameCell(const Cell& expected, const Cell& actual)
{
    if (!expected.isNumber() || !actual.isNumber())
        return expected.kind == actual.kind && expected.text == actual.text;
    const double size = std::abs(expected.number);
    if (expected.kind == Cell::Kind::Whole && (actual.kind == Cell::Kind::Whole || size >= 0x1p53))
        return expected.kind == actual.kind && expected.whole == actual.whole;
    const double rounding = size >= 1 ? 0.0051 : 0.00051;
    return std::abs(expected.number - actual.number) <= std::max(rounding, size * 1e-9);
}

bool isSameRow(const Row& expected, const Row& actual)
{
    return std::ranges::equal(expected, actual, isSameCell);
}

/// Text decides first, so that rounding cannot reorder labelled rows.
bool comesBefore(const Row& a, const Row& b)
{
    std::partial_ordering byNumbers = std::partial_ordering::equivalent;
    for (std::size_t place = 0; place < a.size(); ++place) {
        const Cell& x = a[place];
        const Cell& y = b[place];
        if ((x.kind == Cell::Kind::Text || y.kind == Cell::Kind::Text) && !isSameCell(x, y))
            return x.kind == y.kind ? x.text < y.text : y.kind == Cell::Kind::Text;
        if (std::is_eq(byNumbers))
            byNumbers = x.isNumber() == y.isNumber() ? x.number <=> y.number : x.isNumber() <=> y.isNumber();
        if (std::is_eq(byNumbers) && x.kind == y.kind)
            byNumbers = x.whole <=> y.whole;
    }
    return std::is_lt(byNumbers);
}

/// Sorted, unless their order matters.
Rows arranged(Rows rows, RowRules rules)
{
    if (!rules.ordered) {
        std::ranges::sort(rows, comesBefore);
        if (rules.asSets)
            rows.erase(std::ranges::unique(rows, std::not_fn(comesBefore)).begin(), rows.end());
    } else if (rules.asSets) {
        std::set<Row, decltype(&comesBefore)> seen(comesBefore);
        std::erase_if(rows, [&](const Row& row) { return !seen.insert(row).second; });
    }
    return rows;
}

class Cells {
public:
    explicit Cells(const ResultTable& table) : m_rows(table.rowCount())
    {
        for (const ResultColumn& column : table.columns) {
            for (std::size_t row = 0; row < m_rows.size(); ++row)
                m_rows[row].push_back(cellFrom(column.values[row]));
        }
    }

    Rows pick(const Places& columns, RowRules rules) const
    {
        Rows picked(m_rows.size());
        for (const std::size_t column : columns) {
            for (std::size_t row = 0; row < picked.size(); ++row)
                picked[row].push_back(m_rows[row][column]);
        }
        return arranged(std::move(picked), rules);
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
            m_cellsPaired += found.actual * chosen.size();
            m_best = found.f1() > m_best.f1() ? found : m_best;
            return;
        }
        for (const std::size_t column : m_options[chosen.size()]) {
            if (std::ranges::count(chosen, column) > 0)
                continue;
            if (m_best.isComplete() || ++m_steps > mostPairingSteps || m_cellsPaired > mostPairedCells)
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
    std::size_t m_steps = 0;
    std::size_t m_cellsPaired = 0;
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
