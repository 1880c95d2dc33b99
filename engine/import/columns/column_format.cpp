#include "engine/import/columns/column_format.h"

#include "engine/core/tr.h"
#include "engine/core/words.h"
#include "engine/import/cells/markers.h"

#include <bit>

namespace querent::files {
namespace {

template <typename T>
std::optional<T> onlyOne(std::size_t first, T ifFirst, std::size_t second, T ifSecond)
{
    if ((first > 0) == (second > 0))
        return std::nullopt;
    return first > 0 ? ifFirst : ifSecond;
}

Tally operator+(Tally a, const Tally& b)
{
    return a += b;
}

/// "3 cells, such as “Closed” in row 6"
QString examples(const Tally& tally)
{
    const QString cell = quoted(tally.first.toString());
    const QString row = QString::number(tally.firstRow + 1);
    return tally.count == 1 ? Tr::tr("%1 in row %2").arg(cell, row)
                            : Tr::tr("%1, such as %2 in row %3").arg(cellsInWords(tally.count), cell, row);
}

class FormatChooser {
public:
    FormatChooser(const ColumnFacts& column, Notes& notes)
        : m_column(column), m_survey(column.survey), m_numbers(m_survey.numbers), m_moments(m_survey.moments),
          m_notes(notes)
    {
    }

    ColumnFormat choose()
    {
        const ValueType type = m_column.givenType ? *m_column.givenType : evidentType();
        if (isNumeric(type))
            readAsNumbers();
        else if (isCalendar(type))
            readAsDates();
        else if (type == ValueType::Time || type == ValueType::Boolean)
            m_format.type = type;
        noteMissing();
        if (m_format.type != ValueType::Text)
            noteStrays(straysAmong(m_format.type));
        return m_format;
    }

private:
    /// The cells that are neither missing nor of a type.
    Tally straysAmong(ValueType type) const
    {
        Tally strays = m_survey.words + m_survey.codes + m_survey.malformed + m_survey.phrases;
        Tally numbers = m_numbers.all;
        Tally dates = m_moments.dates;
        (isCalendar(type) ? numbers : dates).count -= m_moments.fromNumbers.count;
        strays += isNumeric(type) ? Tally() : numbers;
        strays += isCalendar(type) ? Tally() : dates;
        strays += type == ValueType::Time ? Tally() : m_moments.clocks;
        return type == ValueType::Boolean ? strays : strays + m_survey.booleans;
    }

    ValueType evidentType()
    {
        const std::size_t present = m_survey.filled.count - m_survey.markers.count;
        if (m_survey.prose || present == 0)
            return ValueType::Text;
        if (m_survey.booleans.count == present)
            return ValueType::Boolean;
        const bool numbersAreDates = m_moments.fromNumbers.count == m_numbers.all.count;
        if (2 * m_moments.dates.count > present && (numbersAreDates || 2 * m_numbers.all.count < present))
            return fitsDates(present) ? ValueType::Date : ValueType::Text;
        if (2 * m_numbers.all.count >= present)
            return fitsNumbers(present) ? ValueType::Decimal : ValueType::Text;
        const bool clocks = m_moments.clocks.count + m_survey.words.count == present;
        return clocks && 4 * m_survey.words.count <= present ? ValueType::Time : ValueType::Text;
    }

    bool keepAsText(const QString& sentence, const Tally& cause, bool caution)
    {
        note(sentence.arg(quoted(m_column.name), examples(cause)), caution);
        return false;
    }

    bool fitsNumbers(std::size_t present)
    {
        const bool whole = m_numbers.bare == m_numbers.all.count;
        const bool identifier = namesIdentifier(m_column.name);
        if (m_numbers.codeLike && (whole || identifier))
            return keepAsText(Tr::tr("%1 is kept as text, so that no digit is lost from %2."),
                              m_numbers.codeLike, false);
        const NumberSurvey::Reading& reading = m_numbers.under(DecimalMark::Point);
        if (identifier && reading.leastScale < 0)
            return keepAsText(Tr::tr("%1 is kept as text. It may have lost digits in a spreadsheet: see %2."),
                              reading.required ? reading.required : m_numbers.all, true);
        // Ids are sometimes written as floats, but 1.10 is a version and 555 123 456 a telephone number.
        if (identifier && !whole
            && (reading.tenths || reading.mostScale > 1 || (reading.mostScale == 0 && !m_numbers.ambiguous)))
            return false;
        if (m_numbers.otherCurrency)
            return keepAsText(
                Tr::tr(
                    "%1 is kept as text, because amounts in different currencies cannot be added: see %2."),
                m_numbers.otherCurrency, true);
        const Tally strays = straysAmong(ValueType::Decimal);
        if (!strays)
            return true;
        // Among whole numbers, A104 or 3+ shows that all are codes or classes.
        const std::size_t unlike = strays.count - m_survey.words.count - m_survey.malformed.count;
        const bool codes = identifier || (whole && (m_survey.codes || 20 * unlike > present));
        if (!codes && 3 * strays.count <= present)
            return true;
        return keepAsText(Tr::tr("%1 is kept as text, because it holds more than numbers: %2."), strays,
                          !identifier);
    }

    bool fitsDates(std::size_t present)
    {
        if (m_moments.needDayFirst && m_moments.needMonthFirst && m_moments.ambiguous && !m_column.givenOrder)
            return keepAsText(Tr::tr("%1 is kept as text, because it has both day-first and month-first "
                                     "dates, so there is no telling how to read %2."),
                              m_moments.ambiguous, true);
        // Mar-05 may be a day of no year.
        static const QStringList monthWords{"month", "period", "mth"};
        const auto isMonthWord = [](const QString& word) { return monthWords.contains(word); };
        if (m_moments.wholeMonths && m_moments.shortYears
            && std::ranges::none_of(splitName(m_column.name), isMonthWord))
            return false;
        const Tally strays = straysAmong(ValueType::Date);
        // 2011-12 is a season if 2012-13 follows, and 12-04-07 a code if 15-30-07 does.
        const bool weak = m_moments.wholeMonths || (m_moments.shortYears && !namesDate(m_column.name));
        if (weak && 20 * m_survey.phrases.count > (m_moments.wholeMonths ? 0 : present))
            return false;
        return 3 * strays.count <= present
               || keepAsText(Tr::tr("%1 is kept as text, because it holds more than dates: %2."), strays,
                             true);
    }

    DecimalMark chooseMark()
    {
        const Tally& point = m_numbers.under(DecimalMark::Point).required;
        const Tally& comma = m_numbers.under(DecimalMark::Comma).required;
        if (point && comma) {
            note(Tr::tr("%1 has both decimal points and decimal commas, and each cell was read as it is "
                        "written: see %2.")
                     .arg(quoted(m_column.name), examples(point.count < comma.count ? point : comma)),
                 !m_column.givenType);
        }
        if (point || comma || !m_numbers.ambiguous)
            return comma.count > point.count ? DecimalMark::Comma : DecimalMark::Point;
        if (m_column.habits.mark)
            return *m_column.habits.mark;
        m_format.guessed = true;
        return guessMark();
    }

    /// Every separator in the column has three digits after it, and no other column settles which it is.
    DecimalMark guessMark()
    {
        const bool commas = m_numbers.ambiguous.first.text.find(',') != std::string_view::npos;
        const bool besideWholes = m_numbers.bare > 0 && m_numbers.largestBare < 1000;
        const bool money = !m_numbers.currency.empty() && (commas || m_numbers.currency != "$");
        bool thousands = commas;
        if (m_column.givenType)
            thousands = m_column.givenType == ValueType::Integer;
        else if (m_numbers.percent)
            thousands = false;
        else if (m_column.habits.semicolons)
            thousands = money || besideWholes || (!commas && m_numbers.bare == 0);
        else if (!commas)
            thousands = money;
        const bool usual = !m_column.habits.semicolons && thousands == commas
                           && (commas || !besideWholes || m_numbers.largestBare < 100);
        const QString sentence =
            thousands ? Tr::tr("In %1, %2 was read as having a thousands separator, not decimals.")
                      : Tr::tr("In %1, %2 was read as having decimals, not a thousands separator.");
        note(sentence.arg(quoted(m_column.name), quoted(m_numbers.ambiguous.first.toString())),
             !usual && !m_column.givenType);
        return thousands == commas ? DecimalMark::Point : DecimalMark::Comma;
    }

    void readAsNumbers()
    {
        m_format.mark = chooseMark();
        const NumberSurvey::Reading& reading = m_numbers.under(m_format.mark);
        const bool money = !m_numbers.currency.empty();
        const int wholeDigits = static_cast<int>(QString::number(m_numbers.largestDigits).size())
                                - std::min(reading.leastScale, reading.mostScale);
        // Products of decimals with more places than this overflow too soon.
        const int mostPlaces = money || m_column.givenType == ValueType::Decimal ? 8 : 4;
        constexpr int decimalDigits = 18;
        const bool fits = !m_numbers.rounded && wholeDigits + reading.mostScale <= decimalDigits;
        const bool whole =
            reading.mostScale <= 1 && !reading.tenths
            && (fits || (!m_numbers.rounded && reading.leastScale == 0 && reading.mostScale == 0));
        const bool exact = fits && reading.mostScale <= mostPlaces;
        if (m_column.givenType == ValueType::Real || (!whole && !exact))
            m_format.type = ValueType::Real;
        else if (whole
                 && m_column.givenType.value_or(money ? ValueType::Decimal : ValueType::Integer)
                        == ValueType::Integer
                 && !m_numbers.percent)
            m_format.type = ValueType::Integer;
        else
            m_format.type = exact ? ValueType::Decimal : ValueType::Real;
        m_format.scale = m_format.type == ValueType::Decimal ? reading.mostScale : 0;
        if (m_column.givenType == ValueType::Integer && m_format.type != ValueType::Integer)
            note(Tr::tr("%1 was not made whole, because that would change its values.")
                     .arg(quoted(m_column.name)),
                 false);
        if (m_format.type == ValueType::Real && m_numbers.rounded)
            note(Tr::tr("%1 is held to about 16 digits, which rounds %2.")
                     .arg(quoted(m_column.name), examples(m_numbers.rounded)),
                 false);
        if (m_format.mark == DecimalMark::Comma && reading.mostScale > 0)
            note(Tr::tr("%1 was read with decimal commas.").arg(quoted(m_column.name)), false);
        if (m_numbers.footnoted)
            note(Tr::tr("In %1, the mark of a footnote was taken off %2.")
                     .arg(quoted(m_column.name), examples(m_numbers.footnoted)),
                 !m_column.givenType);
        chooseUnit();
    }

    void chooseUnit()
    {
        if (!m_numbers.currency.empty())
            m_format.unit = {Unit::Kind::Money, Cell{m_numbers.currency}.toString()};
        if (!m_numbers.percent)
            return;
        m_format.unit = {Unit::Kind::Fraction};
        note(Tr::tr("%1 holds percentages as fractions: 25% is 0.25.").arg(quoted(m_column.name)), false);
        if (m_numbers.plain)
            note(Tr::tr("In %1, numbers without a percent sign were left as they are: %2.")
                     .arg(quoted(m_column.name), examples(m_numbers.plain)),
                 !m_column.givenType);
    }

    DateOrder guessOrder() const
    {
        // Monthly figures are dated the first; otherwise the part that never changes is the month.
        const auto [first, second] = m_moments.parts;
        const bool steadyFirst = std::has_single_bit(first);
        const bool continental =
            m_moments.dotted || m_column.habits.semicolons || m_column.habits.mark == DecimalMark::Comma;
        if (steadyFirst != std::has_single_bit(second) && !m_moments.dotted) {
            const bool monthly = (steadyFirst ? first : second) == 1U << 1;
            return steadyFirst == monthly ? DateOrder::DayFirst : DateOrder::MonthFirst;
        }
        return continental ? DateOrder::DayFirst : DateOrder::MonthFirst;
    }

    void chooseOrder()
    {
        const std::optional<DateOrder> own = onlyOne(m_moments.needDayFirst.count, DateOrder::DayFirst,
                                                     m_moments.needMonthFirst.count, DateOrder::MonthFirst);
        const std::optional<DateOrder> known = m_column.givenOrder ? m_column.givenOrder
                                               : own               ? own
                                                                   : m_column.habits.order;
        m_format.order = known.value_or(guessOrder());
        if (!m_moments.ambiguous)
            return;
        m_format.guessed = !known;
        const QString example = quoted(m_moments.ambiguous.first.toString());
        const QString date = QLocale::c().toString(
            dateOfDay(readMoment(m_moments.ambiguous.first)->day(m_format.order)), "d MMMM yyyy");
        const QString order =
            m_format.order == DateOrder::DayFirst ? Tr::tr("day first") : Tr::tr("month first");
        const QString sentence =
            known ? Tr::tr("%1 was read %2: %3 is %4.")
                  : Tr::tr("Every date in %1 could be day first or month first. It was read %2: %3 is %4.");
        m_notes.push_back({ImportNote::Topic::DateOrder, m_column.name,
                           sentence.arg(quoted(m_column.name), order, example, date), !known});
    }

    void readAsDates()
    {
        m_format.type = m_column.givenType.value_or(
            m_moments.timed || m_moments.leastOffset < m_moments.mostOffset ? ValueType::DateTime
                                                                            : ValueType::Date);
        m_format.toUtc = m_moments.leastOffset < m_moments.mostOffset;
        m_format.numbersAreDates = m_moments.fromNumbers.count > 0;
        chooseOrder();
        const QString name = quoted(m_column.name);
        if (m_format.toUtc)
            note(Tr::tr("%1 has times in several zones, so all were changed to UTC.").arg(name),
                 !m_column.givenType);
        else if (m_moments.leastOffset == m_moments.mostOffset)
            note(Tr::tr("%1 holds times as they are written, without their zone.").arg(name), false);
        if (m_moments.shortYears)
            note(Tr::tr("In %1, years of two digits were read as 1950 to 2049.").arg(name), false);
        if (m_moments.wholeMonths)
            note(Tr::tr("In %1, each month is held as its first day.").arg(name), false);
        if (m_moments.fromNumbers) {
            const bool serial = m_moments.fromNumbers.first.text.size() != 8;
            note(Tr::tr("In %1, numbers were read as dates: %2.").arg(name, examples(m_moments.fromNumbers)),
                 serial && !m_column.givenType);
        }
    }

    void noteMissing()
    {
        const Tally& missing = m_format.type == ValueType::Text ? m_survey.alwaysMissing : m_survey.markers;
        if (missing) {
            note(Tr::tr("Read as missing in %1: %2.")
                     .arg(quoted(m_column.name),
                          examples(m_survey.errors.count == missing.count ? m_survey.errors : missing)),
                 m_survey.errors && !m_column.givenType);
        }
    }

    /// A cell out of place may mean that its whole row is, so this caution is the table's.
    void noteStrays(const Tally& strays)
    {
        m_format.hasStrays = strays.count > 0;
        if (!strays)
            return;
        const QString text =
            Tr::tr("Left out of %1 as unreadable: %2. The text is kept in %3.")
                .arg(quoted(m_column.name), examples(strays), quoted(straysColumnName(m_column.name)));
        m_notes.push_back({ImportNote::Topic::ColumnType, {}, text, !m_column.givenType});
    }

    void note(const QString& text, bool caution)
    {
        m_notes.push_back({ImportNote::Topic::ColumnType, m_column.name, text, caution});
    }

    const ColumnFacts& m_column;
    const Survey& m_survey;
    const NumberSurvey& m_numbers;
    const MomentSurvey& m_moments;
    Notes& m_notes;
    ColumnFormat m_format;
};

} // namespace

Habits Habits::of(const std::vector<Survey>& surveys, char separator)
{
    NumberSurvey numbers;
    MomentSurvey moments;
    for (const Survey& survey : surveys) {
        if (!survey.prose && 2 * survey.numbers.all.count > survey.filled.count - survey.markers.count)
            numbers.merge(survey.numbers);
        if (!survey.prose && 2 * survey.moments.dates.count > survey.filled.count - survey.markers.count)
            moments.merge(survey.moments);
    }
    return {onlyOne(numbers.under(DecimalMark::Point).required.count, DecimalMark::Point,
                    numbers.under(DecimalMark::Comma).required.count, DecimalMark::Comma),
            onlyOne(moments.needDayFirst.count, DateOrder::DayFirst, moments.needMonthFirst.count,
                    DateOrder::MonthFirst),
            separator == ';'};
}

ColumnFormat chooseFormat(const ColumnFacts& column, Notes& notes)
{
    return FormatChooser(column, notes).choose();
}

QString straysColumnName(const QString& name)
{
    return name + " (unread)";
}

} // namespace querent::files
