#include "engine/planner/link/written_date.h"

#include <QLocale>
#include <QRegularExpression>

namespace querent::planner {
namespace {

int monthIn(const QString& word)
{
    for (int month = 1; month <= 12 && word.size() >= 3; ++month) {
        const QString name = QLocale::c().monthName(month).toLower();
        if (word == name || word == name.left(3) || (month == 9 && word == u"sept"))
            return month;
    }
    return 0;
}

std::optional<WrittenDate> inDigits(const QString& word, int end)
{
    static const QRegularExpression yearFirst(R"(^(\d{4})[-/](\d\d?)(?:[-/](\d\d?))?$)");
    static const QRegularExpression yearLast(R"(^(\d\d?)[/.](\d\d?)[/.](\d{4})$)");
    if (const QRegularExpressionMatch match = yearFirst.match(word); match.hasMatch())
        return WrittenDate{match.captured(1).toInt(), match.captured(2).toInt(), match.captured(3).toInt(), 1,
                           end};
    const QRegularExpressionMatch match = yearLast.match(word);
    const int a = match.captured(1).toInt();
    const int b = match.captured(2).toInt();
    // 03/04/2024 is two dates, so it is read as neither.
    if (!match.hasMatch() || (a != b && a <= 12 && b <= 12))
        return std::nullopt;
    return WrittenDate{match.captured(3).toInt(), std::min(a, b), std::max(a, b), 1, end};
}

/// "Q1", "H2", "the first quarter", "second half".
std::optional<WrittenDate> partOfYear(const Lattice& lattice, int at)
{
    const QString word = lattice.word(at);
    const auto part = [](int index, int months, int end) -> std::optional<WrittenDate> {
        if (index < 1 || index * months > 12)
            return std::nullopt;
        return WrittenDate{.month = (index - 1) * months + 1, .months = months, .end = end};
    };
    if (word.size() == 2 && (word[0] == 'q' || word[0] == 'h'))
        return part(word[1].digitValue(), word[0] == 'q' ? 3 : 6, at + 1);
    const QString noun = lattice.word(at + 1);
    if (noun != u"quarter" && noun != u"half")
        return std::nullopt;
    const int named = int(QStringList{"first", "second", "third", "fourth"}.indexOf(word)) + 1;
    const int months = noun == u"half" ? 6 : 3;
    if ((word == u"last" || word == u"final") && lattice.word(at + 2) == u"of")
        return part(12 / months, months, at + 2);
    return part(named > 0 ? named : word.size() == 3 ? dayIn(word) : 0, months, at + 2);
}

std::optional<WrittenDate> namedDay(const Lattice& lattice, int at)
{
    static const QHash<QString, std::pair<int, int>> days{
        {"new year 's day", {1, 1}}, {"new years day", {1, 1}}, {"valentine 's day", {2, 14}},
        {"valentines day", {2, 14}}, {"halloween", {10, 31}},   {"christmas eve", {12, 24}},
        {"christmas day", {12, 25}}, {"boxing day", {12, 26}},  {"new year 's eve", {12, 31}},
        {"new years eve", {12, 31}}};
    if (!lattice.isAnyOf(at, {u"new", u"valentine", u"valentines", u"halloween", u"christmas", u"boxing"}))
        return std::nullopt;
    for (int end = at + 1; end <= at + 4; ++end) {
        if (const auto day = days.find(lattice.words(at, end)); day != days.end())
            return WrittenDate{.month = day->first, .day = day->second, .end = end};
    }
    return std::nullopt;
}

std::vector<WrittenDate> withoutYear(const Lattice& lattice, int at)
{
    if (const std::optional<WrittenDate> part = partOfYear(lattice, at))
        return {*part};
    if (const std::optional<WrittenDate> day = namedDay(lattice, at))
        return {*day};
    if (const int month = monthIn(lattice.word(at))) {
        std::vector<WrittenDate> dates{{.month = month, .end = at + 1}};
        if (const int day = dayIn(lattice.word(at + 1)))
            dates.push_back({.month = month, .day = day, .end = at + 2});
        return dates;
    }
    const int day = dayIn(lattice.word(at));
    const int monthAt = at + (lattice.word(at + 1) == u"of" ? 2 : 1);
    if (const int month = monthIn(lattice.word(monthAt)); month > 0 && day > 0)
        return {{.month = month, .day = day, .end = monthAt + 1}};
    return {};
}

} // namespace

int yearIn(const QString& word)
{
    const int year = word.size() == 4 ? word.toInt() : 0;
    return year >= 1500 && year < 2200 ? year : 0;
}

int dayIn(const QString& word)
{
    const bool ordinal =
        word.endsWith(u"st") || word.endsWith(u"nd") || word.endsWith(u"rd") || word.endsWith(u"th");
    const int day = (ordinal ? word.chopped(2) : word).toInt();
    return day >= 1 && day <= 31 ? day : 0;
}

QDate WrittenDate::last() const
{
    return day > 0 ? first() : first().addMonths(month > 0 ? months : 12).addDays(-1);
}

std::optional<TimeGrain> WrittenDate::grain() const
{
    if (day > 0 || month == 0)
        return day > 0 ? TimeGrain::Day : TimeGrain::Year;
    if (months == 6)
        return std::nullopt;
    return months == 3 ? TimeGrain::Quarter : TimeGrain::Month;
}

std::vector<WrittenDate> writtenDatesAt(const Lattice& lattice, int at)
{
    if (const std::optional<WrittenDate> date = inDigits(lattice.word(at), at + 1))
        return {*date};
    if (const int year = yearIn(lattice.word(at))) {
        std::vector<WrittenDate> dates{{.year = year, .end = at + 1}};
        for (WrittenDate date : withoutYear(lattice, at + 1)) {
            date.year = year;
            dates.push_back(date);
        }
        return dates;
    }
    std::vector<WrittenDate> dates = withoutYear(lattice, at);
    if (dates.empty())
        return dates;
    WrittenDate dated = dates.back();
    if (QStringList{",", "of", "in"}.contains(lattice.word(dated.end)))
        ++dated.end;
    if (lattice.words(dated.end - 1, dated.end + 2) == u"of the year")
        dates.push_back({.month = dated.month, .months = dated.months, .end = dated.end + 2});
    dated.year = yearIn(lattice.word(dated.end++));
    if (dated.year > 0)
        dates.push_back(dated);
    return dates;
}

} // namespace querent::planner
