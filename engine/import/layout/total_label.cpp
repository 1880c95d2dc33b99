#include "engine/import/layout/total_label.h"

#include "engine/import/cells/ascii.h"

#include <array>

namespace querent::files {
namespace {

constexpr std::string_view totalWords[] = {
    "total",   "totals",      "subtotal",       "subtotals",  "sub-total",     "sum",      "summe",
    "gesamt",  "gesamtsumme", "gesamtergebnis", "insgesamt",  "zwischensumme", "ergebnis", "totale",
    "totales", "totaal",      "totaux",         "sous-total", "totalt",        "summa",    "suma",
    "razem",   "合計",        "合计",           "总计",       "小計",          "小计",     "総計",
    "Итого",   "Всего",       "합계",           "ИТОГО",      "Разом",         "Σύνολο",   "總計",
    "소계",    "yhteensä",    "toplam",         "celkem",     "összesen",      "jumlah",   "soma"};
constexpr std::string_view totalPhrases[] = {"grand total",   "grand totals",  "sub total",  "overall total",
                                             "total general", "total général", "total geral"};
constexpr std::string_view everythingWords[] = {"all", "overall"};
constexpr std::string_view statisticWords[] = {"average", "avg", "mean",    "median", "count",
                                               "min",     "max", "minimum", "maximum"};

constexpr bool isOrnament(char letter)
{
    return letter < 'A'
           && (letter == ' ' || letter == ':' || letter == '*' || letter == '=' || letter == '-'
               || letter == '.');
}

/// Three letters in any case, as a number.
constexpr std::size_t trioIndex(const char* letters)
{
    return ((letters[0] & 0x1f) * 1024 + (letters[1] & 0x1f) * 32 + (letters[2] & 0x1f));
}

/// The letters that listed words start with, and that words for a total end with.
struct WordEdges {
    std::array<bool, 1 << 15> starts{};
    std::array<bool, 1 << 15> ends{};
};

constexpr WordEdges wordEdges = [] {
    WordEdges edges;
    for (const auto words : std::initializer_list<std::span<const std::string_view>>{
             totalWords, totalPhrases, everythingWords, statisticWords}) {
        for (const std::string_view word : words)
            edges.starts[trioIndex(word.begin())] = true;
    }
    for (const std::string_view word : totalWords)
        edges.ends[trioIndex(word.end() - 3)] = true;
    return edges;
}();

inline bool endsWithTotalWord(std::string_view text)
{
    return wordEdges.ends[trioIndex(text.end() - 3)] && !isDigit(text.back()) && text.find(' ') != text.npos
           && isAnyWord(text.substr(text.rfind(' ') + 1), totalWords);
}

} // namespace

TotalLabel totalLabelOf(std::string_view text)
{
    if (text.size() < 3 || (isDigit(text.front()) && isDigit(text.back())))
        return TotalLabel::None;
    if (text.back() == ')')
        text = text.substr(0, text.rfind('('));
    while (!text.empty() && isOrnament(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isOrnament(text.back()))
        text.remove_suffix(1);
    // Every row's labels are looked at, so nearly all are turned away by their first and last letters.
    if (text.size() < 3 || !(wordEdges.starts[trioIndex(text.begin())] || endsWithTotalWord(text)))
        return TotalLabel::None;
    if (isAnyWord(text, totalWords) || isAnyWord(text, totalPhrases))
        return TotalLabel::Whole;
    if (endsWithTotalWord(text))
        return TotalLabel::Trailing;
    const std::string_view first = text.substr(0, text.find_first_of(" :"));
    if (isAnyWord(first, totalWords))
        return TotalLabel::Leading;
    if (isAnyWord(first, everythingWords))
        return TotalLabel::Everything;
    return isAnyWord(text, statisticWords) ? TotalLabel::Statistic : TotalLabel::None;
}

bool namesBalance(std::string_view text)
{
    static constexpr std::string_view firstWords[] = {"net", "gross", "operating"};
    static constexpr std::string_view lastWords[] = {"income", "profit", "loss", "earnings", "margin"};
    return isAnyWord(text.substr(0, text.find(' ')), firstWords)
           && isAnyWord(text.substr(text.rfind(' ') + 1), lastWords);
}

bool holdsTotalLabel(const Row& row)
{
    for (std::size_t column = 0; column < row.size(); ++column) {
        const TotalLabel label = totalLabelOf(row[column].text);
        if (label == TotalLabel::Whole || label == TotalLabel::Trailing || label == TotalLabel::Leading)
            return true;
    }
    return false;
}

} // namespace querent::files
