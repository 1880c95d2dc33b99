#include "engine/import/formats/workbook/number_style.h"

#include "engine/import/cells/number.h"

#include <QRegularExpression>

#include <charconv>
#include <chrono>
#include <cmath>

namespace querent::files {
namespace {

using Style = NumberStyle::Kind;

QString builtInFormat(int id)
{
    const auto among = [id](int first, int last) { return id >= first && id <= last; };
    if (among(9, 10))
        return "0%";
    if (among(18, 21) || among(32, 33) || id == 45 || id == 47)
        return "h:mm";
    if (among(14, 22) || among(27, 36) || among(50, 58))
        return "d-m-y";
    return id == 46 ? "[h]:mm" : "General";
}

std::string currencyIn(const QString& format)
{
    static const QRegularExpression sign(R"re(\[\$([^\]-]*)[^\]]*\]|"([^"]*)"|(\p{Sc}))re");
    for (const QRegularExpressionMatch& match : sign.globalMatch(format)) {
        if (std::string text = match.captured(match.lastCapturedIndex()).trimmed().toStdString();
            isCurrency(text))
            return text;
    }
    return {};
}

/// Excel works to 15 digits, and the rest are noise: 0.1 + 0.2 is stored as 0.30000000000000004.
std::string spellNumber(double value)
{
    char text[32];
    constexpr double largestWhole = 9e18;
    const bool whole = value == std::floor(value) && std::abs(value) < largestWhole;
    return {text, whole ? std::to_chars(text, std::end(text), static_cast<std::int64_t>(value)).ptr
                        : std::to_chars(text, std::end(text), value, std::chars_format::general, 15).ptr};
}

void appendPadded(std::string& text, const char* before, std::int64_t number, std::size_t digits = 2)
{
    const std::string spelled = std::to_string(number);
    text.append(before).append(digits - std::min(digits, spelled.size()), '0').append(spelled);
}

void appendClock(std::string& text, const char* before, std::int64_t millis)
{
    appendPadded(text, before, millis / 3'600'000);
    appendPadded(text, ":", millis / 60'000 % 60);
    appendPadded(text, ":", millis / 1000 % 60);
    if (millis % 1000 != 0)
        appendPadded(text, ".", millis % 1000, 3);
}

std::string spellMoment(double serial, Style style, bool from1904)
{
    using namespace std::chrono;
    constexpr std::int64_t millisPerDay = 86'400'000;
    const std::int64_t millis = std::llround(serial * millisPerDay);
    std::string text;
    if (style == Style::Duration || (millis < millisPerDay && (style == Style::Clock || !from1904))) {
        appendClock(text, "", millis);
        return text;
    }
    // The 1900 system counts a 29 February 1900 that never was.
    constexpr int falseLeapDay = 60;
    const sys_days origin = from1904                ? 1904y / 1 / 1
                            : serial < falseLeapDay ? 1899y / 12 / 31
                                                    : 1899y / 12 / 30;
    const year_month_day date = origin + days(millis / millisPerDay);
    appendPadded(text, "", static_cast<int>(date.year()), 4);
    appendPadded(text, "-", static_cast<unsigned>(date.month()));
    appendPadded(text, "-", static_cast<unsigned>(date.day()));
    if (millis % millisPerDay != 0)
        appendClock(text, " ", millis % millisPerDay);
    return text;
}

} // namespace

NumberStyle NumberStyle::of(int id, const std::map<int, QString>& ownFormats)
{
    static const QRegularExpression literal(R"("[^"]*"|[\\_*].|\[(?!h+\]|m+\]|s+\])[^\]]*\]|general|e[+-])");
    const QString format = ownFormats.contains(id) ? ownFormats.at(id) : builtInFormat(id);
    const QString codes = format.toLower().remove(literal).section(';', 0, 0);
    const bool clock = codes.contains('h') || codes.contains('s');
    if (codes.contains('['))
        return {Style::Duration};
    if (!codes.contains('#') && (codes.contains('d') || codes.contains('y') || codes.contains('m') || clock))
        return {clock && !codes.contains('d') && !codes.contains('y') ? Style::Clock : Style::Date};
    if (codes.contains('%'))
        return {Style::Percent};
    return {Style::Plain, currencyIn(format),
            codes.count('0') == codes.size() ? static_cast<int>(codes.size()) : 0};
}

std::string NumberStyle::spell(double value, bool from1904) const
{
    constexpr double serialOfYear10000 = 2'957'004;
    if (kind == Kind::Percent)
        return spellNumber(value * 100) + '%';
    if (kind != Kind::Plain && value >= 0 && value < serialOfYear10000)
        return spellMoment(value, kind, from1904);
    std::string text = spellNumber(value);
    if (value >= 0 && value == std::floor(value) && std::ssize(text) < padding)
        text.insert(0, padding - text.size(), '0');
    return currency.empty() ? text : currency + text;
}

} // namespace querent::files
