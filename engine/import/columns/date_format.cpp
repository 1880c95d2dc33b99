#include "engine/core/tr.h"
#include "engine/core/words.h"
#include "engine/import/cells/markers.h"
#include "engine/import/columns/format_rules.h"

#include <bit>

namespace querent::files {
namespace {

/// Mar-05 may be a day of no year, 2011-12 a season if 2012-13 follows, and 12-04-07 a code if 15-30-07 does.
bool onlyLooksLikeDates(const ColumnFacts& column)
{
    static const QStringList monthWords{"month", "period", "mth"};
    const auto isMonthWord = [](const QString& word) { return monthWords.contains(word); };
    const Survey& survey = column.survey;
    if (survey.moments.wholeMonths)
        return survey.phrases
               || (survey.moments.shortYears && std::ranges::none_of(splitName(column.name), isMonthWord));
    return survey.moments.shortYears && !namesDate(column.name)
           && 20 * survey.phrases.count > survey.present();
}

bool namesBirth(const QString& name)
{
    static const QStringList words{"birth", "birthdate", "birthday", "born", "dob", "geburtsdatum"};
    return std::ranges::any_of(splitName(name), [](const QString& word) { return words.contains(word); });
}

DateOrder guessOrder(const MomentSurvey& moments, const Habits& habits)
{
    // Monthly figures are dated the first; otherwise the part that never changes is the month.
    const auto [first, second] = moments.parts;
    const bool steadyFirst = std::has_single_bit(first);
    if (steadyFirst != std::has_single_bit(second) && !moments.dotted) {
        const bool monthly = (steadyFirst ? first : second) == 1U << 1;
        return steadyFirst == monthly ? DateOrder::DayFirst : DateOrder::MonthFirst;
    }
    const bool continental = moments.dotted || habits.semicolons() || habits.mark == DecimalMark::Comma;
    return continental ? DateOrder::DayFirst : DateOrder::MonthFirst;
}

/// Unlike 20240131, which spells its date.
bool countsDays(const Tally& numbers)
{
    return numbers.first().text.size() != std::string_view("20240131").size();
}

void chooseOrder(ColumnFormat& format, const ColumnFacts& column, const ColumnNotes& notes)
{
    const MomentSurvey& moments = column.survey.moments;
    std::optional<DateOrder> known = column.givenOrder ? column.givenOrder : moments.shownOrder();
    known = known ? known : column.habits.order;
    format.order = known.value_or(guessOrder(moments, column.habits));
    const bool mayBeYearFirst = !column.givenOrder && moments.mayBeYearFirst.count == moments.dates.count;
    const Tally& doubtful = mayBeYearFirst ? moments.mayBeYearFirst : moments.ambiguous;
    if (!doubtful)
        return;
    format.guessed = !known;
    QString sentence = Tr::tr("%1 was read %2: %3 is %4.");
    if (!known)
        sentence = Tr::tr("Every date in %1 could be day first or month first. It was read %2: %3 is %4.");
    else if (mayBeYearFirst)
        sentence = Tr::tr("Every date in %1 could start with its year. It was read %2: %3 is %4.");
    const QString order = format.order == DateOrder::DayFirst ? Tr::tr("day first") : Tr::tr("month first");
    const QString date =
        QLocale::c().toString(dateOfDay(readMoment(doubtful.first())->day(format.order)), "d MMMM yyyy");
    notes.add({ImportNote::Topic::DateOrder, column.name,
               sentence.arg(quoted(column.name), order, quoted(doubtful.first().toString()), date),
               !known || mayBeYearFirst});
}

} // namespace

bool countsFromUnknownDay(const ColumnFacts& column, const ColumnNotes& notes)
{
    // A spreadsheet's counts for the years before this are those of the present day in other programs.
    constexpr int firstSureYear = 1965;
    const MomentSurvey& moments = column.survey.moments;
    if (moments.fromNumbers.count < moments.dates.count || !countsDays(moments.fromNumbers)
        || namesBirth(column.name) || dateOfDay(moments.latestDay).year() >= firstSureYear)
        return false;
    notes.add(Tr::tr("%1 is kept as numbers, because there is no telling from which day they count: %2."),
              examples(moments.fromNumbers), true);
    return true;
}

bool fitsDates(const ColumnFacts& column, const ColumnNotes& notes)
{
    const MomentSurvey& moments = column.survey.moments;
    const Tally strays = column.survey.straysAmong(ValueType::Date);
    if (onlyLooksLikeDates(column))
        notes.add(Tr::tr("%1 is kept as text, and sorts as text, because it may not hold dates: %2."),
                  examples(moments.dates), !strays);
    else if (moments.needDayFirst && moments.needMonthFirst && moments.ambiguous && !column.givenOrder)
        notes.add(Tr::tr("%1 is kept as text, because it has both day-first and month-first dates, so there "
                         "is no telling how to read %2."),
                  examples(moments.ambiguous), true);
    else if (3 * strays.count > column.survey.present())
        notes.add(Tr::tr("%1 is kept as text, because it holds more than dates: %2."), examples(strays),
                  true);
    else
        return true;
    return false;
}

ColumnFormat dateFormat(const ColumnFacts& column, const ColumnNotes& notes)
{
    const MomentSurvey& moments = column.survey.moments;
    const bool severalZones = moments.leastOffset < moments.mostOffset;
    ColumnFormat format{.type = column.givenType.value_or(moments.timed || severalZones ? ValueType::DateTime
                                                                                        : ValueType::Date),
                        .toUtc = severalZones,
                        .numbersAreDates = moments.fromNumbers.count > 0};
    chooseOrder(format, column, notes);
    if (severalZones)
        notes.add(Tr::tr("%1 has times in several zones, so all were changed to UTC."), {}, true);
    else if (moments.leastOffset == moments.mostOffset)
        notes.add(Tr::tr("%1 holds times as they are written, without their zone."));
    if (moments.shortYears && namesBirth(column.name)) {
        format.latest = QDate::currentDate();
        notes.add(Tr::tr("In %1, years of two digits were read as lying in the past."));
    } else if (moments.shortYears) {
        notes.add(Tr::tr("In %1, years of two digits were read as 1950 to 2049."));
    }
    if (moments.quarters)
        notes.add(Tr::tr("In %1, each quarter is held as its first day."));
    else if (moments.wholeMonths)
        notes.add(Tr::tr("In %1, each month is held as its first day."));
    if (moments.fromNumbers)
        notes.add(Tr::tr("In %1, numbers were read as dates: %2."), examples(moments.fromNumbers),
                  countsDays(moments.fromNumbers));
    return format;
}

} // namespace querent::files
