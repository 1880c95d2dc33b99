#include "engine/import/columns/survey.h"

#include "engine/import/cells/ascii.h"
#include "engine/import/cells/markers.h"

#include <mutex>

namespace querent::files {
namespace {

/// This many different texts, within twice as many rows, make a column text.
constexpr std::size_t proseRun = 1000;
/// To tell what sort of text a cell is.
constexpr std::size_t lettersEnough = 200;

Tally& tallyOfText(Survey& survey, std::string_view text)
{
    if (std::ranges::none_of(text, isDigit))
        return survey.words;
    if (std::ranges::any_of(text, isLetter))
        return text.find(' ') == text.npos ? survey.codes : survey.phrases;
    return text.find_first_of("<>~+-/:") == text.npos ? survey.malformed : survey.phrases;
}

void surveyPresence(Survey& survey, const Seen& cells)
{
    survey.filled += cells;
    if (!mayBeAlwaysMissing(cells.cell.text))
        return;
    if (isAlwaysMissing(cells.cell))
        survey.alwaysMissing += cells;
    if (isSpreadsheetError(cells.cell))
        survey.errors += cells;
}

/// Gives whether the cells are text.
bool surveyContent(Survey& survey, const Seen& cells, SurveyHint hint)
{
    const Cell cell = cells.cell;
    if (hint.flags ? readFlag(cell) : readBoolean(cell)) {
        survey.booleans += cells;
    } else if (const std::optional<WrittenNumber> number = readNumber(cell)) {
        survey.numbers.add(*number, cells);
        if (const std::optional<WrittenMoment> day =
                hint.numbersMayBeDates ? readNumberAsMoment(cell) : std::nullopt) {
            survey.moments.fromNumbers += cells;
            survey.moments.add(*day, cells);
        }
    } else if (const std::optional<WrittenMoment> moment = readMoment(cell)) {
        survey.moments.add(*moment, cells);
    } else if (isMissingMarker(cell)) {
        survey.markers += cells;
    } else {
        tallyOfText(survey, cell.text.substr(0, lettersEnough)) += cells;
        return true;
    }
    return false;
}

bool isNines(PlainNumber number)
{
    return number.digits < 0 && asWritten(number, Cell::Kind::Number).isNines();
}

/// Surveys one column, looking only once at cells that are alike.
class ColumnSurveyor {
public:
    ColumnSurveyor(std::size_t column, SurveyHint hint) : m_column(column), m_hint(hint) {}

    void add(const Stretch& stretch)
    {
        const PackedCells cells = stretch.cells(m_column);
        if (cells.listed && cells.listed != m_dictionary) {
            lookAtListed();
            m_dictionary = cells.listed;
            m_listed.resize(m_dictionary->size());
        }
        const bool onlyNumbers = !m_hint.numbersMayBeDates && !m_hint.flags;
        if (cells.areAll(Listed))
            return cells.values.forEach(
                [&](std::size_t at, std::int64_t code) { m_listed[code].add(stretch, at, 1); });
        if (onlyNumbers && areOfOneSort(cells))
            return addNumbers(cells, stretch, 0, stretch.size(), cells.values.most());
        if (cells.areAll(Day))
            return addDays(cells, stretch, 0, stretch.size());
        PackedCells::Digits room;
        for (std::size_t at = 0, size = cells.areAll(Empty) ? 0 : stretch.size(); at < size; ++at) {
            const int form = cells.form(at);
            if (form == Listed)
                m_listed[cells.values[at]].add(stretch, at, 1);
            else if (form < Empty && onlyNumbers && !isNines(cells.number(at)))
                addNumbers(cells, stretch, at, 1, std::abs(cells.values[at]));
            else if (form == Day)
                addDays(cells, stretch, at, 1);
            else if (form != Empty)
                lookAt({cells.cell(at, room), stretch.rowIndex(at)});
        }
    }

    Survey finish()
    {
        lookAtListed();
        PackedCells::Digits room;
        lookAt({{m_firstDay, m_dayKind}, m_days.firstRow, m_days.count});
        for (const Numbers& numbers : m_numbers) {
            if (numbers.count == 0)
                continue;
            const Seen cells{
                {spellNumber(numbers.first, room), numbers.kind}, numbers.firstRow, numbers.count};
            WrittenNumber number = asWritten(numbers.first, numbers.kind);
            number.digits = number.digits < 0 ? -numbers.largest : numbers.largest;
            m_survey.numbers.add(number, cells);
            for (NumberSurvey::Reading& reading : m_survey.numbers.readings)
                reading.tenths |= numbers.hasTenths;
            m_survey.filled += cells;
        }
        return std::move(m_survey);
    }

private:
    struct Alike {
        std::size_t count = 0;
        std::size_t firstRow = 0;

        /// Gives whether they are the first.
        bool add(const Stretch& stretch, std::size_t at, std::size_t more)
        {
            if (std::exchange(count, count + more) > 0) [[likely]]
                return false;
            firstRow = stretch.rowIndex(at);
            return true;
        }
    };

    /// Plain numbers that differ only in their value.
    struct Numbers : Alike {
        PlainNumber first;
        Cell::Kind kind = Cell::Kind::Typed;
        bool hasTenths = false;
        std::int64_t largest = 0;
    };
    /// Of each count of decimals.
    static constexpr int sortsOfNumber = 12;

    /// Positive numbers are, unless some could have tenths or could be thousands.
    static bool areOfOneSort(const PackedCells& cells)
    {
        const int form = cells.form(0);
        return cells.tags.isAll(cells.tags[0]) && form < Empty && form != 1 && form != 3
               && cells.values.least() > 0;
    }

    /// Those from `at` on, which are of one sort.
    [[gnu::always_inline]] void addNumbers(const PackedCells& cells, const Stretch& stretch, std::size_t at,
                                           std::size_t count, std::int64_t largest)
    {
        const PlainNumber number = cells.number(at);
        const Cell::Kind kind = cells.kind(at);
        const int sort = 6 * (kind == Cell::Kind::Number) + 3 * number.couldBeThousands()
                         + (number.digits >= 0) + (number.digits > 0);
        Numbers& numbers = m_numbers[number.scale * sortsOfNumber + sort];
        if (numbers.add(stretch, at, count))
            std::tie(numbers.first, numbers.kind) = std::pair(number, kind);
        numbers.largest = std::max(numbers.largest, largest);
        if (number.scale == 1)
            numbers.hasTenths |= number.digits % 10 != 0;
    }

    /// All days that are spelled in this way tell the same about a column.
    void addDays(const PackedCells& cells, const Stretch& stretch, std::size_t at, std::size_t count)
    {
        if (PackedCells::Digits room; m_days.add(stretch, at, count))
            std::tie(m_firstDay, m_dayKind) = std::pair(cells.cell(at, room).text, cells.kind(at));
    }

    void lookAtListed()
    {
        for (std::size_t code = 0; code < m_listed.size(); ++code) {
            if (m_listed[code].count > 0)
                lookAt({m_dictionary->cell(code), m_listed[code].firstRow, m_listed[code].count});
        }
        m_listed.clear();
    }

    void lookAt(const Seen& cells)
    {
        if (cells.cell.empty())
            return;
        surveyPresence(m_survey, cells);
        if (m_survey.prose)
            return;
        if (!surveyContent(m_survey, cells, m_hint) || cells.row >= m_runStart + 2 * proseRun) {
            m_run = 0;
            m_runStart = cells.row;
        }
        m_survey.prose = ++m_run > proseRun && !m_hint.exhaustive;
    }

    std::size_t m_column;
    SurveyHint m_hint;
    Survey m_survey;
    std::array<Numbers, Empty * sortsOfNumber> m_numbers;
    Alike m_days;
    std::string m_firstDay;
    Cell::Kind m_dayKind = Cell::Kind::Typed;
    std::shared_ptr<const Dictionary> m_dictionary;
    std::vector<Alike> m_listed;
    std::size_t m_run = 0;
    std::size_t m_runStart = 0;
};

} // namespace

Result<std::vector<Survey>> surveyColumns(const TableLayout& table, const std::vector<SurveyHint>& hints,
                                          const Job& job)
{
    const std::vector<Stretch> stretches = table.stretches();
    std::vector<Survey> surveys(hints.size());
    std::mutex mutex;
    const Status status = job.inShares(stretches.size(), [&](std::size_t first, std::size_t end) {
        for (std::size_t column = 0; column < surveys.size() && !job.cancelled(); ++column) {
            ColumnSurveyor surveyor(column, hints[column]);
            for (std::size_t at = first; at < end; ++at)
                surveyor.add(stretches[at]);
            const Survey survey = surveyor.finish();
            const std::scoped_lock lock(mutex);
            surveys[column].merge(survey);
        }
    });
    if (!status)
        return status.error();
    return surveys;
}

} // namespace querent::files
