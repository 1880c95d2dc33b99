#include "engine/import/columns/survey.h"

#include "engine/import/cells/ascii.h"
#include "engine/import/cells/markers.h"

#include <atomic>
#include <mutex>

namespace querent::files {
namespace {

/// This many cells in a row that are neither numbers nor dates make a column text.
constexpr std::size_t proseRun = 1000;

Tally& tallyOfText(Survey& survey, std::string_view text)
{
    if (std::ranges::none_of(text, isDigit))
        return survey.words;
    if (std::ranges::any_of(text, isLetter))
        return text.find(' ') == text.npos ? survey.codes : survey.phrases;
    return text.find_first_of("<>~+-/:") == text.npos ? survey.malformed : survey.phrases;
}

/// Gives whether the cell is text.
bool surveyCell(Survey& survey, Cell cell, std::size_t row, SurveyHint hint)
{
    if (readIsoDay(cell.text) != WrittenMoment::noDay) {
        survey.moments.dates.add(cell, row);
        return false;
    }
    // A column of dates is spared the attempt to read each as a number.
    const bool datesSoFar = survey.moments.dates.count > survey.numbers.all.count;
    std::optional<WrittenMoment> moment = datesSoFar ? readMoment(cell) : std::nullopt;
    if (const std::optional<WrittenNumber> number = moment ? std::nullopt : readNumber(cell)) {
        survey.numbers.add(*number, {1, row, cell});
        if (hint.numbersMayBeDates && (moment = readNumberAsMoment(cell))) {
            survey.moments.fromNumbers.add(cell, row);
            survey.moments.add(*moment, cell, row);
        }
    } else if (moment || (!datesSoFar && (moment = readMoment(cell)))) {
        survey.moments.add(*moment, cell, row);
    } else if (isMissingMarker(cell)) {
        survey.markers.add(cell, row);
    } else if (readBoolean(cell)) {
        survey.booleans.add(cell, row);
    } else {
        tallyOfText(survey, cell.text).add(cell, row);
        return true;
    }
    return false;
}

/// Plain numbers with the same count of decimals differ only in size, so they are surveyed as one.
class PlainNumbers {
public:
    bool add(Cell cell, std::size_t row)
    {
        const std::optional<PlainNumber> number = readPlainNumber(cell);
        if (!number || number->digits == 0 || (number->scale == 3 && cell.kind != Cell::Kind::Number))
            return false;
        Like& like = m_byScale[number->scale];
        like.cells.add(cell, row);
        like.largest = std::max(like.largest, std::abs(number->digits));
        like.tenths |= number->scale == 1 && cell.text.back() != '0';
        return true;
    }

    void addTo(Survey& survey) const
    {
        for (const Like& like : m_byScale) {
            if (!like.cells)
                continue;
            WrittenNumber number = *readNumber(like.cells.first);
            number.digits = like.largest | (like.tenths ? 1 : 0);
            survey.numbers.add(number, like.cells);
            survey.filled += like.cells;
        }
    }

private:
    struct Like {
        Tally cells;
        std::int64_t largest = 0;
        bool tenths = false;
    };

    std::array<Like, 18> m_byScale;
};

void countAlwaysMissing(Survey& survey, Cell cell, std::size_t row)
{
    survey.alwaysMissing.add(cell, row);
    if (isSpreadsheetError(cell))
        survey.errors.add(cell, row);
}

void surveyBatch(Survey& survey, const std::vector<Row>& rows, std::size_t column, SurveyHint hint)
{
    PlainNumbers plainNumbers;
    std::size_t run = 0;
    for (const Row& row : rows) {
        const Cell cell = row[column];
        if (cell.empty())
            continue;
        if (!survey.prose && !hint.numbersMayBeDates && !survey.moments.dates
            && plainNumbers.add(cell, row.index())) {
            run = 0;
            continue;
        }
        survey.filled.add(cell, row.index());
        if (isAlwaysMissing(cell))
            countAlwaysMissing(survey, cell, row.index());
        if (!survey.prose) {
            run = surveyCell(survey, cell, row.index(), hint) ? run + 1 : 0;
            survey.prose = run >= proseRun && !hint.exhaustive;
        }
    }
    plainNumbers.addTo(survey);
}

} // namespace

Tally& Tally::operator+=(const Tally& other)
{
    if (other && (count == 0 || other.firstRow < firstRow)) {
        first = other.first;
        firstRow = other.firstRow;
    }
    count += other.count;
    return *this;
}

void NumberSurvey::add(const WrittenNumber& number, const Tally& cells)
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
    if (number.bare) {
        bare += cells.count;
        largestBare = std::max(largestBare, std::abs(number.digits));
    }
    if (number.ambiguous())
        ambiguous += cells;
    if (number.codeLike)
        codeLike += cells;
    if (number.footnoted)
        footnoted += cells;
    if (number.rounded)
        rounded += cells;
    if (number.percent || number.digits != 0)
        (number.percent ? percent : plain) += cells;
    if (currency.empty())
        currency = number.currency;
    else if (!number.currency.empty() && number.currency != currency)
        otherCurrency += cells;
}

void NumberSurvey::merge(const NumberSurvey& other)
{
    if (!currency.empty() && !other.currency.empty() && currency != other.currency)
        otherCurrency += other.all;
    currency = currency.empty() ? other.currency : currency;
    for (const auto tally : {&NumberSurvey::all, &NumberSurvey::ambiguous, &NumberSurvey::codeLike,
                             &NumberSurvey::rounded, &NumberSurvey::footnoted, &NumberSurvey::percent,
                             &NumberSurvey::plain, &NumberSurvey::otherCurrency})
        this->*tally += other.*tally;
    for (std::size_t mark = 0; mark < readings.size(); ++mark) {
        Reading& reading = readings[mark];
        reading.required += other.readings[mark].required;
        reading.leastScale = std::min(reading.leastScale, other.readings[mark].leastScale);
        reading.mostScale = std::max(reading.mostScale, other.readings[mark].mostScale);
        reading.tenths |= other.readings[mark].tenths;
    }
    bare += other.bare;
    largestBare = std::max(largestBare, other.largestBare);
    largestDigits = std::max(largestDigits, other.largestDigits);
}

void MomentSurvey::add(const WrittenMoment& moment, Cell cell, std::size_t row)
{
    (moment.hasDate() ? dates : clocks).add(cell, row);
    if (moment.ambiguous()) {
        ambiguous.add(cell, row);
        const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(moment.ifDayFirst))};
        parts[0] |= 1U << static_cast<unsigned>(date.day());
        parts[1] |= 1U << static_cast<unsigned>(date.month());
    } else if (moment.ifDayFirst != moment.ifMonthFirst) {
        (moment.needs(DateOrder::DayFirst) ? needDayFirst : needMonthFirst).add(cell, row);
    }
    if (moment.shortYear)
        shortYears.add(cell, row);
    if (moment.wholeMonth)
        wholeMonths.add(cell, row);
    timed |= moment.micros != 0;
    dotted |= moment.dotted;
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
          &MomentSurvey::wholeMonths, &MomentSurvey::fromNumbers})
        this->*tally += other.*tally;
    timed |= other.timed;
    dotted |= other.dotted;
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

Result<std::vector<Survey>> surveyColumns(const TableLayout& table, const std::vector<SurveyHint>& hints,
                                          const Job& job)
{
    std::vector<Survey> surveys(hints.size());
    std::vector<std::atomic<bool>> prose(hints.size());
    std::mutex mutex;
    const Status status = job.inParallel(table.batchCount(), [&](std::size_t batch) -> Status {
        const std::vector<Row> rows = table.batch(batch);
        for (std::size_t column = 0; column < surveys.size(); ++column) {
            Survey survey{.prose = prose[column]};
            surveyBatch(survey, rows, column, hints[column]);
            const std::scoped_lock lock(mutex);
            surveys[column].merge(survey);
            prose[column] = surveys[column].prose;
        }
        return Done();
    });
    if (!status)
        return status.error();
    return surveys;
}

} // namespace querent::files
