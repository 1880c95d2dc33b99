#include "engine/import/cells/dress.h"

#include "engine/import/cells/ascii.h"

namespace querent::files {
namespace {

constexpr std::string_view currencies[] = {
    "$",   "€",    "£",   "¥",    "￥",  "₹",   "₩",   "₽",   "₺",   "₪",   "₫",   "₱",    "₦",   "₴",
    "฿",   "円",   "元",  "R$",   "US$", "A$",  "AU$", "C$",  "CA$", "NZ$", "HK$", "S$",   "MX$", "kr",
    "kr.", "zł",   "Kč",  "Ft",   "Fr.", "Rs",  "Rs.", "Rp",  "USD", "EUR", "GBP", "JPY",  "CHF", "CAD",
    "AUD", "NZD",  "CNY", "INR",  "SEK", "NOK", "DKK", "PLN", "CZK", "HUF", "BRL", "MXN",  "ZAR", "SGD",
    "HKD", "KRW",  "TRY", "RUB",  "AED", "SAR", "ILS", "THB", "IDR", "MYR", "NGN", "KES",  "RON", "TWD",
    "VND", "PKR",  "EGP", "UAH",  "ARS", "CLP", "COP", "PHP", "NT$", "CN¥", "JP¥", "SFr.", "TL",  "RM",
    "lei", "Euro", "원",  "руб.", "руб", "р.",  "грн", "лв.", "R"};

constexpr std::size_t leadingLetters(std::string_view text)
{
    return std::ranges::find_if_not(text, isLetter) - text.begin();
}

/// Reads what stands before or after the digits: signs, a currency, a percent sign.
bool readAffix(std::string_view affix, WrittenNumber& number, int& minusSigns)
{
    for (affix = trimmed(affix); !affix.empty(); affix = trimmed(affix)) {
        const auto drop = [&](std::string_view sign) {
            return dropPrefix(affix, sign) || dropSuffix(affix, sign);
        };
        if (drop("-") || drop("\u2212") || drop("\u2013"))
            ++minusSigns;
        else if (!number.percent && drop("%"))
            number.percent = true;
        else if (number.unit.empty() && isCurrency(affix))
            number.unit = std::exchange(affix, {});
        else if (number.unit.empty() && dropSuffix(affix, "\\"))
            number.unit = "¥"; // Shift JIS has the yen sign in the backslash's place.
        else
            return false;
    }
    return true;
}

Side dropSide(std::string_view& after)
{
    const std::string_view word = trimmed(after);
    const Side side = isWord(word, "dr") ? Side::Debit : isWord(word, "cr") ? Side::Credit : Side::None;
    if (side != Side::None)
        after = {};
    return side;
}

/// Takes "kg" off "12 kg" and "12kg".
void dropMeasure(std::string_view& after, WrittenNumber& number)
{
    static constexpr std::string_view measures[] = {"kg",  "lb",  "lbs", "km", "cm", "mi",  "ft", "m²",
                                                    "hrs", "min", "ms",  "°C", "°F", "kWh", "pcs"};
    // Without the space, these end codes and the sizes that goods are sold in.
    static constexpr std::string_view afterSpace[] = {"g", "mg", "oz", "m", "mm", "l", "ml", "h", "MB", "GB"};
    std::string_view unit = after;
    const bool spaced = dropPrefix(unit, " ");
    if (std::ranges::count(measures, unit) > 0 || (spaced && std::ranges::count(afterSpace, unit) > 0))
        std::tie(number.unit, after) = std::pair(unit, std::string_view());
}

/// Takes "M" off "$1.2M", and gives its power of ten.
int dropMultiple(std::string_view& after)
{
    static constexpr std::pair<std::string_view, int> multiples[] = {
        {"k", 3}, {"m", 6}, {"mn", 6}, {"b", 9}, {"bn", 9}};
    const auto* found = std::ranges::find_if(
        multiples, [&](const auto& multiple) { return isWord(trimmed(after), multiple.first); });
    if (found == std::end(multiples))
        return 0;
    after = {};
    return found->second;
}

} // namespace

std::optional<Dress> readDress(std::string_view before, std::string_view after, WrittenNumber& number)
{
    // Exports put an apostrophe before a minus, lest a spreadsheet take it for a formula.
    before.remove_prefix(before.starts_with("'-"));
    Dress dress{.plus = dropPrefix(before, "+")};
    const bool spaced = !before.empty() && !isPlainGlyph(before.back());
    before = trimmed(before);
    if (!after.empty()) {
        // Whole amounts are written 20,- in much of Europe.
        static constexpr std::string_view noCents[] = {",-", ".-", ",–", ".–"};
        if (std::ranges::none_of(noCents, [&](auto dash) { return dropPrefix(after, dash); }) && after == ".")
            after = {};
        number.side = dropSide(after);
        number.abbreviated = (before.empty() || before == "-") && after.size() == 1
                             && std::string_view("kKMB").find(after) != std::string_view::npos;
        if (number.abbreviated || isCurrency(before.substr(before.starts_with('-'))))
            dress.multiple = dropMultiple(after);
        dropMeasure(after, number);
        after = trimmed(after);
    }
    int minusSigns = 0;
    if (dropPrefix(before, "(") || dropSuffix(before, "(")) {
        if (!dropSuffix(after, ")") && !dropPrefix(after, ")"))
            return std::nullopt;
        ++minusSigns;
    }
    // USD-12 is a code.
    if (before.size() > 1 && before.back() == '-' && isLetter(before[before.size() - 2]))
        return std::nullopt;
    if (!readAffix(before, number, minusSigns) || !readAffix(after, number, minusSigns) || minusSigns > 1)
        return std::nullopt;
    // The rand's R starts many codes, such as the diagnosis R12.5.
    if (number.unit == "R" && !(spaced && before.ends_with('R')))
        return std::nullopt;
    dress.negative = minusSigns > 0;
    dress.suffixed = !after.empty() || number.side != Side::None;
    return dress;
}

bool opensWithWord(std::string_view text)
{
    static constexpr std::size_t ofCurrency =
        leadingLetters(std::ranges::max(currencies, {}, leadingLetters));
    return leadingLetters(text.substr(0, ofCurrency + 1)) > ofCurrency;
}

bool isCurrency(std::string_view text)
{
    static constexpr std::size_t longest = std::ranges::max(currencies, {}, &std::string_view::size).size();
    return text.size() <= longest && std::ranges::find(currencies, text) != std::end(currencies);
}

} // namespace querent::files
