#include "engine/import/layout/total_label.h"

#include "engine/import/cells/ascii.h"

#include <array>

namespace querent::files {
namespace {

constexpr std::string_view totalWords[] = {
    "total",       "totals",         "subtotal",  "subtotals",     "sub-total", "sum",    "summe",   "gesamt",
    "gesamtsumme", "gesamtergebnis", "insgesamt", "zwischensumme", "ergebnis",  "totale", "totales", "totaal",
    "totaux",      "sous-total",     "totalt",    "summa",         "suma",      "razem",  "合計",    "合计",
    "总计",        "小計",           "小计",      "総計",          "Итого",     "Всего",  "합계"};
constexpr std::string_view totalPhrases[] = {"grand total",   "grand totals",  "sub total",  "overall total",
                                             "total general", "total général", "total geral"};
constexpr std::string_view everythingWords[] = {"all", "overall"};
constexpr std::string_view statisticWords[] = {"average", "avg", "mean",    "median", "count",
                                               "min",     "max", "minimum", "maximum"};

/// Every row's labels are looked at, so most words are turned away by their first letter and length.
constexpr auto wordLengths = [] {
    std::array<std::uint32_t, 256> lengths{};
    for (const std::span<const std::string_view> words :
         {std::span<const std::string_view>(totalWords), std::span<const std::string_view>(everythingWords),
          std::span<const std::string_view>(statisticWords)}) {
        for (const std::string_view word : words)
            lengths[static_cast<unsigned char>(word[0])] |= 1U << word.size();
    }
    return lengths;
}();

bool mayBeListed(std::string_view word)
{
    return !word.empty() && word.size() < 32
           && (wordLengths[static_cast<unsigned char>(lowered(word[0]))] >> word.size() & 1) != 0;
}

constexpr bool isOrnament(char letter)
{
    return letter == ' ' || letter == ':' || letter == '*' || letter == '=' || letter == '-' || letter == '.';
}

} // namespace

TotalLabel totalLabelOf(std::string_view text)
{
    while (!text.empty() && isOrnament(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isOrnament(text.back()))
        text.remove_suffix(1);
    const std::string_view first(
        text.begin(), std::ranges::find_if(text, [](char letter) { return letter == ' ' || letter == ':'; }));
    const bool oneWord = first.size() == text.size();
    const std::string_view last = oneWord ? std::string_view() : text.substr(text.rfind(' ') + 1);
    if (!mayBeListed(first) && !mayBeListed(last))
        return TotalLabel::None;
    if (isAnyWord(text, totalWords) || isAnyWord(text, totalPhrases))
        return TotalLabel::Whole;
    if (isAnyWord(last, totalWords))
        return TotalLabel::Trailing;
    if (isAnyWord(first, totalWords))
        return TotalLabel::Leading;
    if (isAnyWord(first, everythingWords))
        return TotalLabel::Everything;
    return isAnyWord(text, statisticWords) ? TotalLabel::Statistic : TotalLabel::None;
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
