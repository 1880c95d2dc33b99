#include "engine/import/cells/moment.h"

#include "engine/import/cells/ascii.h"
#include "engine/import/cells/clock.h"
#include "engine/import/cells/number.h"

#include <chrono>
#include <cmath>

namespace querent::files {
namespace {

std::string_view takeWord(std::string_view& text)
{
    const auto end =
        std::ranges::find_if(text, [](char letter) { return !isLetter(letter) && (letter & 0x80) == 0; });
    const std::string_view word(text.begin(), end);
    text.remove_prefix(word.size());
    return word;
}

/// Weekdays, and what stands between a date's parts in "3rd of May at".
bool isFiller(std::string_view word)
{
    static constexpr std::string_view fillers[] = {
        "t",      "st",      "nd",        "rd",       "th",     "of",       "at",    "de",  "mon",
        "tue",    "tues",    "wed",       "thu",      "thur",   "thurs",    "fri",   "sat", "sun",
        "monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"};
    return isAnyWord(word, fillers);
}

/// Most texts with a digit in them are no date, and show it at once.
bool opensWithOtherWord(std::string_view text)
{
    const std::string_view word = takeWord(text);
    // A lone letter may number a period, as in Q1.
    return word.size() > 1 && isLetter(word[0]) && monthNamed(word) == 0 && !isFiller(word);
}

/// A date's numbers in the order written, and its month if that was a word.
struct DateParts {
    Digits numbers[3];
    int count = 0;
    int month = 0;
    /// What stood after the first and the second number.
    char separators[2] = {};
    /// It starts like Jan-24.
    bool monthThenDash = false;
};

std::optional<DateParts> splitDate(std::string_view text)
{
    static constexpr std::string_view eastAsianUnits[] = {"年", "月", "日", "년", "월", "일"};
    DateParts parts;
    while (!text.empty()) {
        if (isDigit(text.front())) {
            if (parts.count == 3)
                return std::nullopt;
            parts.numbers[parts.count++] = takeDigits(text);
            if (parts.count < 3 && !text.empty())
                parts.separators[parts.count - 1] = text.front();
        } else if (const std::string_view word = takeWord(text); !word.empty()) {
            if (isAnyWord(word, eastAsianUnits))
                parts.separators[0] = parts.separators[1] = '-';
            else if (const int month = parts.month == 0 ? monthNamed(word) : 0)
                std::tie(parts.month, parts.monthThenDash) =
                    std::pair(month, parts.count == 0 && text.starts_with('-'));
            else if (!isFiller(word))
                return std::nullopt;
        } else if (std::string_view(" -/.,").find(text.front()) != text.npos
                   && (parts.count > 0 || parts.month > 0 || text.front() != '-')) {
            text.remove_prefix(1);
        } else {
            return std::nullopt;
        }
    }
    return parts;
}

bool isFullYear(Digits digits)
{
    return digits.count == 4 && digits.value >= 1000;
}

/// Two digits mean 1950 to 2049.
std::optional<int> yearOf(Digits digits, WrittenMoment& moment)
{
    moment.shortYear = digits.count == 2;
    if (moment.shortYear)
        return digits.value + (digits.value < 50 ? 2000 : 1900);
    return isFullYear(digits) ? std::optional(digits.value) : std::nullopt;
}

/// 5 Jan 2024, Jan 5, 24, 2024-Jan-05 and Jan 2024.
std::int32_t dayWithNamedMonth(const DateParts& parts, WrittenMoment& moment)
{
    const auto& [first, second, third] = parts.numbers;
    moment.wholeMonth = parts.count == 1;
    if (parts.count == 3 || parts.count == 0)
        return noDay;
    if (isFullYear(first))
        return dayOf(first.value, parts.month, moment.wholeMonth ? 1 : second.value);
    if (moment.wholeMonth && !parts.monthThenDash)
        return noDay;
    const std::optional<int> year = yearOf(moment.wholeMonth ? first : second, moment);
    return year ? dayOf(*year, parts.month, moment.wholeMonth ? 1 : first.value) : noDay;
}

/// 2024-01 and 01/2024, but not 2024.01, which is a number.
std::int32_t dayOfWholeMonth(const DateParts& parts, WrittenMoment& moment)
{
    const bool yearFirst = isFullYear(parts.numbers[0]);
    const Digits year = parts.numbers[yearFirst ? 0 : 1];
    const Digits month = parts.numbers[yearFirst ? 1 : 0];
    moment.wholeMonth = true;
    const bool plausible = year.value >= 1900 && year.value <= 2100 && (month.count == 2 || !yearFirst);
    return plausible && parts.separators[0] != '.' ? dayOf(year.value, month.value, 1) : noDay;
}

void readDate(const DateParts& parts, WrittenMoment& moment)
{
    const auto& [first, second, third] = parts.numbers;
    const char separator = parts.separators[0];
    const bool evenlySeparated = parts.count == 2 || (separator == parts.separators[1] && second.count <= 2);
    if (parts.month == 0 && (!evenlySeparated || (separator != '-' && separator != '/' && separator != '.')))
        return;
    if (parts.month > 0) {
        moment.ifDayFirst = moment.ifMonthFirst = dayWithNamedMonth(parts, moment);
    } else if (parts.count == 2) {
        moment.ifDayFirst = moment.ifMonthFirst = dayOfWholeMonth(parts, moment);
    } else if (isFullYear(first)) {
        moment.ifDayFirst = moment.ifMonthFirst =
            third.count > 2 ? noDay : dayOf(first.value, second.value, third.value);
    } else if (const std::optional<int> year = yearOf(third, moment); year && first.count <= 2) {
        moment.dotted = separator == '.';
        // 1.2.10 is a version, and 1-2-10 a score or a shelf.
        if (moment.shortYear && separator != '/' && first.count + second.count < 4)
            return;
        moment.ifDayFirst = dayOf(*year, second.value, first.value);
        moment.ifMonthFirst = dayOf(*year, first.value, second.value);
        if (moment.shortYear && first.count == 2 && separator == '-')
            moment.ifYearFirst = dayOf(*yearOf(first, moment), second.value, third.value);
    }
}

/// 2024 Q1, Q1-2024 and 2024M01, as statistics offices write them.
std::optional<WrittenMoment> readNumberedPeriod(std::string_view text)
{
    const auto dropGap = [&] {
        return dropPrefix(text, " ") || dropPrefix(text, "-") || dropPrefix(text, "/");
    };
    Digits year = takeDigits(text);
    if (year.count > 0)
        dropGap();
    const bool quarter = dropPrefix(text, "Q");
    if (!quarter && (year.count == 0 || !dropPrefix(text, "M")))
        return std::nullopt;
    const Digits number = takeDigits(text);
    if (year.count == 0 && dropGap())
        year = takeDigits(text);
    if (!text.empty() || year.value < 1800 || year.value > 2100 || number.value == 0
        || number.count != (quarter ? 1 : 2))
        return std::nullopt;
    const std::int32_t day = dayOf(year.value, quarter ? 3 * number.value - 2 : number.value, 1);
    const WrittenMoment moment{
        .ifDayFirst = day, .ifMonthFirst = day, .wholeMonth = true, .wholeQuarter = quarter};
    return moment.hasDate() ? std::optional(moment) : std::nullopt;
}

std::int32_t dayOfDigits(int digits)
{
    return dayOf(digits / 10000, digits / 100 % 100, digits % 100);
}

/// 20240305T093000, the standard's form without separators.
std::optional<WrittenMoment> readCompactMoment(std::string_view text)
{
    const Digits day = takeDigits(text, 8);
    if (day.count != 8 || !dropPrefix(text, "T") || text.size() < 6)
        return std::nullopt;
    const std::string clock = std::string(text).insert(4, ":").insert(2, ":");
    WrittenMoment moment;
    moment.ifDayFirst = moment.ifMonthFirst = dayOfDigits(day.value);
    return moment.hasDate() && readClock(clock, moment) ? std::optional(moment) : std::nullopt;
}

/// For seconds or milliseconds since 1970 that fall between 1980 and 2033; otherwise 0. Larger counts could
/// be dates with an hour, such as 2024013109.
std::int64_t unixMicros(std::int64_t count)
{
    constexpr std::int64_t first = 315'532'800;
    constexpr std::int64_t end = 1'990'000'000;
    if (count >= first && count < end)
        return count * 1'000'000;
    return count >= first * 1000 && count < end * 1000 ? count * 1000 : 0;
}

} // namespace

int monthNamed(std::string_view word)
{
    static constexpr std::string_view names[12][9] = {
        {"jan", "january", "januar", "janvier", "janv", "enero", "ene", "janeiro", "januari"},
        {"feb", "february", "februar", "février", "févr", "febrero", "fevereiro", "fev", "februari"},
        {"mar", "march", "märz", "mär", "mrz", "mars", "marzo", "março", "maart"},
        {"apr", "april", "avril", "avr", "abril", "abr", "aprile"},
        {"may", "mai", "mayo", "maio", "mei", "maggio"},
        {"jun", "june", "juni", "juin", "junio", "junho", "giugno"},
        {"jul", "july", "juli", "juillet", "juil", "julio", "julho", "luglio"},
        {"aug", "august", "août", "agosto", "ago", "augustus"},
        {"sep", "september", "sept", "septembre", "septiembre", "setembro", "settembre"},
        {"oct", "october", "oktober", "okt", "octobre", "octubre", "outubro", "ottobre"},
        {"nov", "november", "novembre", "noviembre", "novembro"},
        {"dec", "december", "dezember", "dez", "décembre", "déc", "diciembre", "dic", "dezembro"}};
    if (word.size() < 3 || std::string_view("jfmasonde").find(lowered(word[0])) == word.npos)
        return 0;
    for (int month = 0; month < 12; ++month) {
        if (isAnyWord(word, names[month]))
            return month + 1;
    }
    return 0;
}

std::optional<WrittenMoment> readMoment(Cell cell)
{
    const std::string_view text = cell.text;
    constexpr std::size_t longestMoment = 64;
    WrittenMoment moment;
    if (const std::int32_t day = readIsoDay(text.substr(0, 10)); day != noDay) {
        moment.ifDayFirst = moment.ifMonthFirst = day;
        if (text.size() == 10 || ((text[10] == 'T' || text[10] == ' ') && readClock(text.substr(11), moment)))
            return moment;
        moment = {};
    }
    if (cell.kind != Cell::Kind::Typed || text.size() > longestMoment || std::ranges::none_of(text, isDigit))
        return std::nullopt;
    if (opensWithOtherWord(text))
        return std::nullopt;

    if (const std::optional<WrittenMoment> period = readNumberedPeriod(text))
        return period;
    if (const std::optional<WrittenMoment> compact = readCompactMoment(text))
        return compact;
    const std::size_t clock = findClock(text);
    // Unix puts the year last: Fri Jan 5 10:00:00 UTC 2024.
    const bool yearLast = clock != text.npos && clock > 0 && text.size() > clock + 9
                          && text[text.size() - 5] == ' '
                          && std::ranges::all_of(text.substr(text.size() - 4), isDigit);
    const std::size_t clockEnd = text.size() - (yearLast ? 5 : 0);
    if (clock != text.npos && !readClock(text.substr(clock, clockEnd - clock), moment))
        return std::nullopt;
    if (clock == 0)
        return moment;
    if (const std::optional<DateParts> parts =
            yearLast ? splitDate(std::string(text.substr(0, clock)).append(text.substr(clockEnd)))
                     : splitDate(text.substr(0, clock)))
        readDate(*parts, moment);
    return moment.hasDate() ? std::optional(moment) : std::nullopt;
}

std::optional<WrittenMoment> readNumberAsMoment(Cell cell)
{
    const std::optional<WrittenNumber> number = readNumber(cell);
    if (!number || number->percent || !number->unit.empty())
        return std::nullopt;
    WrittenMoment moment;
    const double value = number->toDouble(DecimalMark::Point);
    constexpr int serialOf1970 = 25569;
    constexpr double serialOf1927 = 10000;
    constexpr double serialOf2100 = 73051;
    if (number->bare && value >= 19000101 && value <= 21001231) {
        moment.ifDayFirst = dayOfDigits(static_cast<int>(number->digits));
    } else if (value >= serialOf1927 && value < serialOf2100) {
        // A moment before midnight rounds to the next day.
        const std::int64_t seconds = std::llround(value * 86'400);
        moment.ifDayFirst = static_cast<std::int32_t>(seconds / 86'400 - serialOf1970);
        moment.micros = seconds % 86'400 * 1'000'000;
    } else if (const std::int64_t micros = number->bare ? unixMicros(number->digits) : 0) {
        moment.ifDayFirst = static_cast<std::int32_t>(micros / WrittenMoment::microsPerDay);
        moment.micros = micros % WrittenMoment::microsPerDay;
    }
    moment.ifMonthFirst = moment.ifDayFirst;
    return moment.hasDate() ? std::optional(moment) : std::nullopt;
}

QDate dateOfDay(std::int32_t day)
{
    return QDate(1970, 1, 1).addDays(day);
}

} // namespace querent::files
