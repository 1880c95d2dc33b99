#include "tests/engine/planner/expectation.h"

#include "engine/answer/chart_choice.h"
#include "tests/engine/planner/outfitter.h"

#include <algorithm>

namespace querent::test {
namespace {

QString cellText(const Value& value)
{
    const std::optional<double> number = toNumber(value);
    return number ? QString::number(*number, 'g', 9) : toText(value);
}

QStringList withColumn(QStringList rows, const ResultColumn& column)
{
    for (qsizetype row = 0; row < rows.size(); ++row)
        rows[row] += cellText(column.values[row]) + ',';
    return rows;
}

QStringList rowTexts(const ResultTable& table, std::size_t columns)
{
    QStringList rows(static_cast<qsizetype>(table.rowCount()));
    for (std::size_t column = 0; column < columns; ++column)
        rows = withColumn(rows, table.columns[column]);
    return rows;
}

/// Whether some of the actual columns, added to the `matched` ones in `rows`, give the expected rows.
bool holdsColumns(const ResultTable& actual, const ResultTable& expected, bool ordered,
                  const QStringList& rows, std::size_t matched)
{
    const QStringList wanted = rowTexts(expected, matched);
    if (ordered ? rows != wanted : !std::ranges::is_permutation(rows, wanted))
        return false;
    return matched == expected.columns.size()
           || std::ranges::any_of(actual.columns, [&](const ResultColumn& column) {
                  return holdsColumns(actual, expected, ordered, withColumn(rows, column), matched + 1);
              });
}

QString rowsShortfall(const Answer& answer, const QString& sql)
{
    const Result<ResultTable> expected = Outfitter::shared().reference(sql);
    if (!expected)
        return "bad reference: " + expected.error().message;
    if (expected->rowCount() == 0)
        return "bad reference: no rows";
    if (!answer.table)
        return "no answer";
    const ResultTable& actual = *answer.table;
    const bool ordered = sql.lastIndexOf("ORDER BY") > sql.lastIndexOf(')');
    if (holdsColumns(actual, *expected, ordered, rowTexts(actual, 0), 0))
        return {};
    return QString("rows are %1 and should be %2")
        .arg(rowTexts(actual, actual.columns.size()).join(' ').left(250),
             rowTexts(*expected, expected->columns.size()).join(' ').left(250));
}

QString everyWord(const Answer& answer)
{
    QStringList texts =
        QStringList{answer.message, answer.headline, answer.explanation} + answer.notices + answer.takeaways;
    for (const Choice& choice : answer.choices)
        texts << choice.label;
    return texts.join('\n');
}

bool meets(const Answer& answer, const QString& kind, const QString& detail)
{
    if (kind == u"answered")
        return answer.status == Answer::Status::Answered;
    if (kind == u"declined")
        return answer.status == Answer::Status::Declined && !answer.message.isEmpty();
    if (kind == u"blocked")
        return answer.status == Answer::Status::Blocked;
    if (kind == u"choices")
        return answer.status == Answer::Status::Clarify && answer.choices.size() > 1;
    if (kind == u"unknown")
        return answer.unknownWords.contains(detail);
    if (kind == u"says")
        return everyWord(answer).contains(detail, Qt::CaseInsensitive);
    return kind == u"chart" && answer.table && chartTypeKey(answer.chart.type) == detail;
}

} // namespace

QString shortfall(const Answer& answer, const QString& expectation)
{
    const QString kind = expectation.section(' ', 0, 0);
    if (kind == u"SELECT" || kind == u"VALUES")
        return rowsShortfall(answer, expectation);
    return meets(answer, kind, expectation.section(' ', 1)) ? QString() : "expected: " + expectation;
}

QString brokenOffer(const Answer& answer, const PlanHandle& previous)
{
    std::vector<Choice> offers = answer.choices;
    for (const ReadingPart& part : answer.reading)
        offers.insert(offers.end(), part.alternatives.begin(), part.alternatives.end());
    for (const Choice& offer : offers) {
        const Answer taken = askPlanner(answer.dataset, offer.question, answer.plan ? answer.plan : previous);
        if (taken.status != Answer::Status::Answered)
            return "an offer gets no answer: " + transcript(taken);
    }
    return {};
}

} // namespace querent::test
