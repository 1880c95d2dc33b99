#include "engine/import/cells/number.h"

#include "engine/import/cells/ascii.h"
#include "engine/import/cells/dress.h"
#include "engine/import/cells/iso_day.h"

#include <array>
#include <charconv>
#include <limits>

namespace querent::files {
namespace {

/// Takes from the front of text a separator that can only stand between thousands.
bool dropGroupSpace(std::string_view& text)
{
    static constexpr std::string_view spaces[] = {" ", "'", "\u00a0", "\u202f", "\u2009", "\u2019"};
    return std::ranges::any_of(spaces, [&](std::string_view space) { return dropPrefix(text, space); });
}

/// The count of decimals if `mark` is the decimal mark and the other stands between thousands or lakhs.
int scaleUnder(std::string_view body, char mark)
{
    const std::size_t point = body.find(mark);
    const std::string_view decimals = point == body.npos ? std::string_view() : body.substr(point + 1);
    if (!std::ranges::all_of(decimals, isDigit))
        return WrittenNumber::unreadable;
    std::string_view whole = body.substr(0, point);
    const auto takeGroup = [&] {
        const std::size_t size = std::ranges::find_if_not(whole, isDigit) - whole.begin();
        whole.remove_prefix(size);
        return size;
    };
    const std::size_t first = takeGroup();
    if (!whole.empty() && (first == 0 || first > 3 || body[0] == '0'))
        return WrittenNumber::unreadable;
    while (!whole.empty()) {
        const bool comma = mark == '.' && dropPrefix(whole, ",");
        if (!comma && !dropPrefix(whole, ".") && !dropGroupSpace(whole))
            return WrittenNumber::unreadable;
        const std::size_t size = takeGroup();
        const bool lakhs = size == 2 && comma && first < 3 && !whole.empty();
        if (size != 3 && !lakhs)
            return WrittenNumber::unreadable;
    }
    return static_cast<int>(decimals.size());
}

/// Gives how many digits did not fit.
int gatherDigits(std::string_view body, WrittenNumber& number)
{
    int dropped = 0;
    for (const char letter : body) {
        if (!isDigit(letter))
            continue;
        if (dropped > 0 || number.digits > (std::numeric_limits<std::int64_t>::max() - (letter - '0')) / 10)
            ++dropped;
        else
            number.digits = number.digits * 10 + (letter - '0');
    }
    number.rounded = dropped > 0;
    return dropped;
}

/// 12E3 is more often a part's code than a number, so a capital needs a sign or decimals.
int dropExponent(std::string_view& body)
{
    const std::size_t at = body.find_first_of("eE");
    if (at == body.npos)
        return 0;
    std::string_view power = body.substr(at + 1);
    const bool hasSign = dropPrefix(power, "+") || power.starts_with('-');
    int exponent = 0;
    const auto [end, error] = std::from_chars(power.begin(), power.end(), exponent);
    if (error != std::errc() || end != power.end() || exponent > 308 || exponent < -324
        || (body[at] == 'E' && !hasSign && body.find_first_of(".,") == body.npos))
        return 0;
    body = body.substr(0, at);
    return exponent;
}

bool dropFootnoteMark(std::string_view& text)
{
    const std::size_t size = text.size();
    if (text.ends_with(']') && text.size() - text.rfind('[') <= 4 && text.rfind('[') != text.npos)
        text = text.substr(0, text.rfind('['));
    while (text.size() + 2 > size
           && (dropSuffix(text, "*") || dropSuffix(text, "†") || dropSuffix(text, "‡"))) {
    }
    return text.size() < size;
}

/// Accountants' formats show zero as "$ -".
std::optional<WrittenNumber> readDashedZero(std::string_view text)
{
    if ((dropSuffix(text, "-") || dropPrefix(text, "-")) && isCurrency(trimmed(text)) && text != "R")
        return WrittenNumber{.unit = trimmed(text)};
    return std::nullopt;
}

std::optional<WrittenNumber> readDressedNumber(Cell cell)
{
    WrittenNumber number;
    std::string_view text = cell.text;
    // Prose, dates and times come this way too, and are turned back early.
    constexpr std::size_t longestNumber = 500;
    if (text.size() > longestNumber || opensWithWord(text) || looksLikeIsoDay(text)
        || std::ranges::any_of(text, [](char letter) { return letter == '/' || letter == ':'; }))
        return std::nullopt;
    number.footnoted = dropFootnoteMark(text);
    const std::size_t first = std::ranges::find_if(text, isDigit) - text.begin();
    if (first == text.size())
        return readDashedZero(text);
    const std::size_t end = std::find_if(text.rbegin(), text.rend(), isDigit).base() - text.begin();
    const bool opensWithMark = first > 0 && (text[first - 1] == '.' || text[first - 1] == ',')
                               && (first == 1 || !isLetter(text[first - 2]));
    const std::string_view before = text.substr(0, first - opensWithMark);
    std::string_view body = text.substr(before.size(), end - before.size());
    const std::optional<Dress> dress = readDress(before, text.substr(end), number);
    if (!dress)
        return std::nullopt;

    const int exponent = dropExponent(body) + dress->multiple;
    number.scaleIfPoint = scaleUnder(body, '.');
    number.scaleIfComma = cell.kind == Cell::Kind::Number ? number.scaleIfPoint : scaleUnder(body, ',');
    if (number.needs(DecimalMark::Point) && number.needs(DecimalMark::Comma))
        return std::nullopt;
    const int shift = (number.percent ? 2 : 0) - exponent - gatherDigits(body, number);
    for (int* scale : {&number.scaleIfPoint, &number.scaleIfComma})
        *scale += *scale == WrittenNumber::unreadable ? 0 : shift;
    const bool onlyDigits = std::ranges::all_of(body, isDigit);
    number.bare = onlyDigits && !dress->suffixed && number.unit.empty() && exponent == 0;
    number.mayBeCode =
        onlyDigits && (number.abbreviated || (!before.empty() && lowered(before.back()) != before.back()));
    constexpr std::size_t shortestPhoneNumber = 9;
    number.codeLike = number.bare
                      && (number.rounded || (!dress->negative && body.size() > 1 && body[0] == '0')
                          || (dress->plus && body.size() >= shortestPhoneNumber));
    number.digits *= dress->negative ? -1 : 1;
    return number;
}

} // namespace

std::optional<WrittenNumber> readNumber(Cell cell)
{
    if (cell.kind == Cell::Kind::Verbatim)
        return std::nullopt;
    // East Asian keyboards give full-width digits.
    if (cell.text.starts_with("\xef\xbc")) {
        const std::string narrow = cell.toString().normalized(QString::NormalizationForm_KC).toStdString();
        const std::optional<WrittenNumber> number = readDressedNumber({narrow});
        return number && number->unit.empty() ? number : std::nullopt;
    }
    const PlainNumber plain = readPlainNumber(cell.text);
    return plain ? asWritten(plain, cell.kind) : readDressedNumber(cell);
}

WrittenNumber asWritten(PlainNumber plain, Cell::Kind kind)
{
    const auto scale = static_cast<int>(plain.scale);
    WrittenNumber number{
        .digits = plain.digits, .scaleIfPoint = scale, .scaleIfComma = scale, .bare = scale == 0};
    if (scale > 0 && kind != Cell::Kind::Number)
        number.scaleIfComma = plain.couldBeThousands() ? 0 : WrittenNumber::unreadable;
    return number;
}

bool WrittenNumber::isNines() const
{
    constexpr std::int64_t nines[] = {-999, -9999, -99'999, -999'999};
    if (digits > nines[0] || !unit.empty() || percent || ambiguous())
        return false;
    std::int64_t rest = digits;
    int decimals = scale(DecimalMark::Point);
    for (const std::int64_t filler = rest % 10 == 0 ? 0 : -9; decimals > 0 && rest % 10 == filler; --decimals)
        rest /= 10;
    return decimals == 0 && std::ranges::count(nines, rest) > 0;
}

double WrittenNumber::toDouble(DecimalMark mark) const
{
    const int decimals = scale(mark);
    constexpr std::int64_t exactInDouble = std::int64_t{1} << 53;
    if (decimals >= 0 && decimals <= exactDigits && std::abs(digits) <= exactInDouble)
        return static_cast<double>(digits) / static_cast<double>(powersOfTen[decimals]);
    const std::string spelled = std::to_string(digits) + 'e' + std::to_string(-decimals);
    double value = decimals > 0 ? 0 : static_cast<double>(digits) * std::numeric_limits<double>::infinity();
    std::from_chars(spelled.data(), spelled.data() + spelled.size(), value);
    return value;
}

std::optional<std::int64_t> WrittenNumber::toScaled(DecimalMark mark, int decimals) const
{
    const int shift = decimals - scale(mark);
    if (shift == 0 || digits == 0)
        return digits;
    if (std::abs(shift) > exactDigits)
        return std::nullopt;
    const std::int64_t power = powersOfTen[std::abs(shift)];
    if (shift < 0)
        return digits % power == 0 ? std::optional(digits / power) : std::nullopt;
    std::int64_t scaled = 0;
    return __builtin_mul_overflow(digits, power, &scaled) ? std::nullopt : std::optional(scaled);
}

} // namespace querent::files
