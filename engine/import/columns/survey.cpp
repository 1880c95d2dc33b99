#include "engine/import/columns/survey.h"

namespace querent::files {

void NumberSurvey::add(const WrittenNumber& number, const Seen& cells)
{
    all += cells;
    for (const DecimalMark mark : {DecimalMark::Point, DecimalMark::Comma}) {
        Reading& reading = readings[static_cast<std::size_t>(mark)];
        const int scale = number.scale(mark);
        reading.leastScale = std::min(reading.leastScale, scale);
        reading.mostScale = std::max(reading.mostScale, scale);
        reading.tenths = reading.tenths || (scale == 1 && number.digits % 10 != 0);
        if (number.needs(mark))
            reading.required += cells;
    }
    largestDigits = std::max(largestDigits, std::abs(number.digits));
    if (number.isNines()) {
        nines += cells;
    } else {
        least = std::min(least, number.toDouble(DecimalMark::Point));
        most = std::max(most, number.toDouble(DecimalMark::Point));
    }
    if (number.bare) {
        bare += cells.count;
        largestBare = std::max(largestBare, std::abs(number.digits));
    }
    if (number.ambiguous())
        ambiguous += cells;
    if (number.codeLike)
        codeLike += cells;
    if (number.mayBeCode)
        mayBeCodes += cells;
    if (number.abbreviated)
        abbreviated += cells;
    if (number.side != Side::None)
        (number.side == Side::Debit ? debits : credits) += cells;
    if (number.footnoted)
        footnoted += cells;
    if (number.rounded)
        rounded += cells;
    if (number.percent || number.digits != 0)
        (number.percent ? percent : plain) += cells;
    if (unit.empty())
        unit = number.unit;
    else if (!number.unit.empty() && number.unit != unit)
        otherUnit += cells;
}

void NumberSurvey::merge(const NumberSurvey& other)
{
    if (!unit.empty() && !other.unit.empty() && unit != other.unit)
        otherUnit += other.all;
    unit = unit.empty() ? other.unit : unit;
    for (const auto tally :
         {&NumberSurvey::all, &NumberSurvey::ambiguous, &NumberSurvey::codeLike, &NumberSurvey::mayBeCodes,
          &NumberSurvey::abbreviated, &NumberSurvey::debits, &NumberSurvey::credits, &NumberSurvey::rounded,
          &NumberSurvey::footnoted, &NumberSurvey::percent, &NumberSurvey::plain, &NumberSurvey::otherUnit,
          &NumberSurvey::nines})
        this->*tally += other.*tally;
    for (std::size_t mark = 0; mark < readings.size(); ++mark) {
        Reading& reading = readings[mark];
        reading.required += other.readings[mark].required;
        reading.leastScale = std::min(reading.leastScale, other.readings[mark].leastScale);
        reading.mostScale = std::max(reading.mostScale, other.readings[mark].mostScale);
        reading.tenths |= other.readings[mark].tenths;
    }
    bare += other.bare;
    least = std::min(least, other.least);
    most = std::max(most, other.most);
    largestBare = std::max(largestBare, other.largestBare);
    largestDigits = std::max(largestDigits, other.largestDigits);
}

void MomentSurvey::add(const WrittenMoment& moment, const Seen& cells)
{
    (moment.hasDate() ? dates : clocks) += cells;
    if (moment.ambiguous()) {
        ambiguous += cells;
        const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(moment.ifDayFirst))};
        parts[0] |= 1U << static_cast<unsigned>(date.day());
        parts[1] |= 1U << static_cast<unsigned>(date.month());
    } else if (moment.ifDayFirst != moment.ifMonthFirst) {
        (moment.needs(DateOrder::DayFirst) ? needDayFirst : needMonthFirst) += cells;
    }
    if (moment.ifYearFirst != noDay)
        mayBeYearFirst += cells;
    if (moment.shortYear)
        shortYears += cells;
    if (moment.wholeMonth)
        wholeMonths += cells;
    latestDay = std::max(latestDay, moment.ifDayFirst);
    timed |= moment.micros != 0;
    dotted |= moment.dotted;
    quarters |= moment.wholeQuarter;
    if (moment.offset) {
        leastOffset = std::min(leastOffset, *moment.offset);
        mostOffset = std::max(mostOffset, *moment.offset);
    }
}

void MomentSurvey::merge(const MomentSurvey& other)
{
    for (const auto tally :
         {&MomentSurvey::dates, &MomentSurvey::clocks, &MomentSurvey::needDayFirst,
          &MomentSurvey::needMonthFirst, &MomentSurvey::ambiguous, &MomentSurvey::shortYears,
          &MomentSurvey::mayBeYearFirst, &MomentSurvey::wholeMonths, &MomentSurvey::fromNumbers})
        this->*tally += other.*tally;
    latestDay = std::max(latestDay, other.latestDay);
    timed |= other.timed;
    dotted |= other.dotted;
    quarters |= other.quarters;
    parts = {parts[0] | other.parts[0], parts[1] | other.parts[1]};
    leastOffset = std::min(leastOffset, other.leastOffset);
    mostOffset = std::max(mostOffset, other.mostOffset);
}

void Survey::merge(const Survey& other)
{
    for (const auto tally :
         {&Survey::filled, &Survey::markers, &Survey::alwaysMissing, &Survey::errors, &Survey::booleans,
          &Survey::words, &Survey::codes, &Survey::malformed, &Survey::phrases})
        this->*tally += other.*tally;
    numbers.merge(other.numbers);
    moments.merge(other.moments);
    prose |= other.prose;
}

std::optional<DecimalMark> NumberSurvey::shownMark() const
{
    const bool point = under(DecimalMark::Point).required.count > 0;
    const bool comma = under(DecimalMark::Comma).required.count > 0;
    return point == comma ? std::nullopt : std::optional(point ? DecimalMark::Point : DecimalMark::Comma);
}

std::optional<DateOrder> MomentSurvey::shownOrder() const
{
    const bool dayFirst = needDayFirst.count > 0;
    const bool monthFirst = needMonthFirst.count > 0;
    return dayFirst == monthFirst ? std::nullopt
                                  : std::optional(dayFirst ? DateOrder::DayFirst : DateOrder::MonthFirst);
}

Tally Survey::straysAmong(ValueType type) const
{
    Tally asNumbers = numbers.all;
    Tally asDates = moments.dates;
    (isCalendar(type) ? asNumbers : asDates).count -= moments.fromNumbers.count;
    Tally strays;
    for (const Tally& sort :
         {words, codes, malformed, phrases, isNumeric(type) ? Tally() : asNumbers,
          isCalendar(type) ? Tally() : asDates, type == ValueType::Time ? Tally() : moments.clocks,
          type == ValueType::Boolean ? Tally() : booleans})
        strays += sort;
    return strays;
}

} // namespace querent::files
