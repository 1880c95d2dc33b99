#include "engine/import/columns/column_format.h"

#include "engine/core/tr.h"
#include "engine/import/cells/markers.h"
#include "engine/import/columns/format_rules.h"

namespace querent::files {
namespace {

ValueType evidentType(const ColumnFacts& column, const ColumnNotes& notes)
{
    const Survey& survey = column.survey;
    const std::size_t present = survey.present();
    const std::size_t numbers = survey.numbers.all.count;
    if (const Cell first = survey.filled.first();
        first.kind == Cell::Kind::Verbatim && !readMoment(first)
        && readMoment({first.text}).value_or(WrittenMoment()).hasDate())
        notes.add(Tr::tr("%1 holds dates as text, such as %2, so they sort and compare as text."),
                  quoted(first.toString()), true);
    if (survey.prose || present == 0)
        return ValueType::Text;
    if (survey.booleans.count == present)
        return ValueType::Boolean;
    const bool numbersAreDates = survey.moments.fromNumbers.count == numbers;
    if (2 * survey.moments.dates.count > present && (numbersAreDates || 2 * numbers < present)
        && !countsFromUnknownDay(column, notes))
        return fitsDates(column, notes) ? ValueType::Date : ValueType::Text;
    if (2 * numbers >= present)
        return fitsNumbers(column, notes) ? ValueType::Decimal : ValueType::Text;
    if (4 * numbers >= present && numbers + survey.words.count == present && !namesIdentifier(column.name))
        notes.add(Tr::tr("%1 is kept as text, because it holds more than numbers: %2."),
                  examples(survey.words), true);
    const bool clocks = survey.moments.clocks.count + survey.words.count == present;
    if (clocks && 4 * survey.words.count <= present)
        return ValueType::Time;
    if (2 * survey.moments.clocks.count > present)
        notes.add(Tr::tr("%1 is kept as text, because it holds more than times of day: %2."),
                  examples(survey.straysAmong(ValueType::Time)), true);
    return ValueType::Text;
}

} // namespace

void ColumnNotes::add(const QString& sentence, const QString& detail, bool caution) const
{
    const QString name = quoted(m_column.name);
    const QString text = sentence.contains("%2") ? sentence.arg(name, detail) : sentence.arg(name);
    add({ImportNote::Topic::ColumnType, m_column.name, text, caution && !m_column.givenType});
}

QString examples(const Tally& tally)
{
    const QString cell = quoted(tally.first().toString());
    const QString row = QString::number(tally.firstRow + 1);
    return tally.count == 1 ? Tr::tr("%1 in row %2").arg(cell, row)
                            : Tr::tr("%1, such as %2 in row %3").arg(cellsInWords(tally.count), cell, row);
}

Habits Habits::of(const std::vector<Survey>& surveys, char separator)
{
    NumberSurvey numbers;
    MomentSurvey moments;
    for (const Survey& survey : surveys) {
        if (!survey.prose && 2 * survey.numbers.all.count > survey.present())
            numbers.merge(survey.numbers);
        if (!survey.prose && 2 * survey.moments.dates.count > survey.present())
            moments.merge(survey.moments);
    }
    return {numbers.shownMark(), moments.shownOrder(), separator};
}

ColumnFormat chooseFormat(const ColumnFacts& column, Notes& receipt)
{
    const ColumnNotes notes(column, receipt);
    const Survey& survey = column.survey;
    const ValueType type = column.givenType ? *column.givenType : evidentType(column, notes);
    ColumnFormat format = isNumeric(type)    ? numberFormat(column, notes)
                          : isCalendar(type) ? dateFormat(column, notes)
                                             : ColumnFormat{type};
    if (const Tally& missing = type == ValueType::Text ? survey.alwaysMissing : survey.markers)
        notes.add(Tr::tr("Read as missing in %1: %2."), examples(missing), survey.errors.count > 0);
    if (format.ninesAreMissing) {
        format.hasStrays = true;
        const QString text = Tr::tr("Read as missing in %1: %2. The text is kept in %3.")
                                 .arg(quoted(column.name), examples(survey.numbers.nines),
                                      quoted(straysColumnName(column.name)));
        notes.add({ImportNote::Topic::ColumnType, column.name, text, !column.givenType});
    }
    if (const Tally strays = type == ValueType::Text ? Tally() : survey.straysAmong(type)) {
        format.hasStrays = true;
        const QString text =
            Tr::tr("Left out of %1 as unreadable: %2. The text is kept in %3.")
                .arg(quoted(column.name), examples(strays), quoted(straysColumnName(column.name)));
        // A cell out of place may mean that its whole row is, so this caution is the table's.
        notes.add({ImportNote::Topic::ColumnType, {}, text, !column.givenType});
    }
    return format;
}

QString straysColumnName(const QString& name)
{
    return name + " (unread)";
}

} // namespace querent::files
