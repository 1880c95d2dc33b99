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
    if (hint.flags ? readFlag(cell) : readBoolean(cell)) {
        survey.booleans.add(cell, row);
    } else if (const std::optional<WrittenNumber> number = readNumber(cell)) {
        survey.numbers.add(*number, {1, row, cell});
        if (const std::optional<WrittenMoment> day =
                hint.numbersMayBeDates ? readNumberAsMoment(cell) : std::nullopt) {
            survey.moments.fromNumbers.add(cell, row);
            survey.moments.add(*day, cell, row);
        }
    } else if (const std::optional<WrittenMoment> moment = readMoment(cell)) {
        survey.moments.add(*moment, cell, row);
    } else if (isMissingMarker(cell)) {
        survey.markers.add(cell, row);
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
        const PlainNumber number = readPlainNumber(text);
        const Cell::Kind kind = row.kind(m_column);
        if (!number || kind == Cell::Kind::Verbatim)
            return false;
        const int sort =
            4 * (kind == Cell::Kind::Number) + 2 * number.couldBeThousands() + (number.digits == 0);
        Numbers& numbers = m_numbers[number.scale * sorts + sort];
        numbers.add(row);
        numbers.largest = std::max(numbers.largest, std::abs(number.digits));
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
        for (const Numbers& numbers : m_numbers) {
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
    /// By their count of decimals, and by all else that a survey tells apart.
    static constexpr int sorts = 8;
    std::array<Numbers, 18 * sorts> m_numbers;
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
        if ((!hint.numbersMayBeDates && !hint.flags && plain.addNumber(row)) || plain.addDate(row)) {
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
