#include "engine/import/columns/survey.h"

#include "engine/import/cells/ascii.h"
#include "engine/import/cells/markers.h"
#include "engine/import/cells/plain_number.h"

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

void surveyPresence(Survey& survey, Cell cell, std::size_t row)
{
    survey.filled.add(cell, row);
    if (isAlwaysMissing(cell))
        survey.alwaysMissing.add(cell, row);
    if (isSpreadsheetError(cell))
        survey.errors.add(cell, row);
}

/// Gives whether the cell is text.
bool surveyCell(Survey& survey, Cell cell, std::size_t row, SurveyHint hint)
{
    surveyPresence(survey, cell, row);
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

/// Cells that differ only in their value, so that the first can be surveyed for them all.
struct AlikeCells {
    const Row* first = nullptr;
    std::size_t count = 0;

    void add(const Row& row)
    {
        if (count++ == 0)
            first = &row;
    }

    Tally tally(std::size_t column) const
    {
        return first ? Tally{count, first->index(), (*first)[column]} : Tally();
    }
};

/// Takes plain numbers and ISO dates the short way.
class PlainCells {
public:
    explicit PlainCells(std::size_t column) : m_column(column) {}

    bool addNumber(const Row& row)
    {
        const std::string_view text = row.text(m_column);
        const auto [digits, scale] = readPlainNumber(text);
        if (scale < 0 || digits == 0 || row.kind(m_column) == Cell::Kind::Verbatim
            || (scale == 3 && row.kind(m_column) == Cell::Kind::Typed))
            return false;
        Numbers& numbers = m_byScale[scale];
        numbers.add(row);
        numbers.largest = std::max(numbers.largest, std::abs(digits));
        numbers.endsInDigit |= text.back() != '0';
        return true;
    }

    bool addDate(const Row& row)
    {
        const bool date = readIsoDay(row.text(m_column)) != WrittenMoment::noDay;
        if (date)
            m_dates.add(row);
        return date;
    }

    void addTo(Survey& survey) const
    {
        survey.moments.dates += m_dates.tally(m_column);
        survey.filled += m_dates.tally(m_column);
        for (const Numbers& numbers : m_byScale) {
            if (const Tally cells = numbers.tally(m_column)) {
                WrittenNumber number = *readNumber(cells.first);
                number.digits = numbers.endsInDigit ? numbers.largest | 1 : numbers.largest;
                survey.numbers.add(number, cells);
                survey.filled += cells;
            }
        }
    }

private:
    struct Numbers : AlikeCells {
        std::int64_t largest = 0;
        /// Other than 0.
        bool endsInDigit = false;
    };

    std::size_t m_column;
    std::array<Numbers, 18> m_byScale;
    AlikeCells m_dates;
};

void surveyProse(Survey& survey, std::span<const Row> rows, std::size_t column)
{
    AlikeCells texts;
    for (const Row& row : rows) {
        const std::string_view text = row.text(column);
        if (!mayBeAlwaysMissing(text))
            texts.add(row);
        else if (!text.empty())
            surveyPresence(survey, row[column], row.index());
    }
    survey.filled += texts.tally(column);
}

void surveyBatch(Survey& survey, std::span<const Row> rows, std::size_t column, SurveyHint hint)
{
    PlainCells plain(column);
    std::size_t at = 0;
    for (std::size_t run = 0; at < rows.size() && !survey.prose; ++at) {
        const Row& row = rows[at];
        if ((!hint.numbersMayBeDates && plain.addNumber(row)) || plain.addDate(row)) {
            run = 0;
        } else if (!row.text(column).empty()) {
            run = surveyCell(survey, row[column], row.index(), hint) ? run + 1 : 0;
            survey.prose = run >= proseRun && !hint.exhaustive;
        }
    }
    plain.addTo(survey);
    surveyProse(survey, rows.subspan(at), column);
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
