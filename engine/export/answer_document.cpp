#include "engine/export/answer_document.h"

#include "engine/answer/chart_choice.h"
#include "engine/answer/chart_data.h"
#include "engine/answer/html_text.h"
#include "engine/core/tr.h"
#include "engine/export/cell_text.h"

namespace querent {
namespace {

ChartSpec firstRows(const Answer& answer)
{
    constexpr std::size_t mostRows = 100;
    return buildTableSpec({*answer.table, answer.meaning}, {}, mostRows, answer.table->columns.size());
}

QString markdownTable(const std::vector<ChartColumn>& columns)
{
    QList<QStringList> lines(columns.front().cells.size() + 1);
    QList<bool> quantities;
    for (const ChartColumn& column : columns) {
        quantities << column.isQuantity;
        for (qsizetype line = 0; line < lines.size(); ++line)
            lines[line] << (line == 0 ? column.heading : column.cells[line - 1]);
    }
    QString text = markdownRow(lines.takeFirst()) + markdownRule(quantities);
    for (const QStringList& line : lines)
        text += markdownRow(line);
    return text.trimmed();
}

QString markdownLines(const QString& start, const QStringList& items)
{
    QStringList lines;
    for (const QString& item : items)
        lines << start + markdownText(item);
    return lines.join('\n');
}

QString fencedSql(const QString& sql)
{
    QString fence = "```";
    while (sql.contains(fence))
        fence += '`';
    return sql.isEmpty() ? sql : fence + "sql\n" + sql + '\n' + fence;
}

} // namespace

ChartSpec pictureOf(const Answer& answer)
{
    if (answer.chart.type != ChartType::Table)
        return answer.chartSpec;
    return buildTableSpec({*answer.table, answer.meaning},
                          answer.chart.title.isEmpty() ? answer.headline : answer.chart.title);
}

Result<Answer> withChart(Answer answer, const ChartChoice& choice)
{
    const ResultView view(*answer.table, answer.meaning);
    if (const QString objection = objectionTo(choice, view); !objection.isEmpty())
        return Error{Tr::tr("That %1 is not drawn, because %2.").arg(chartTypeTitle(choice.type), objection)};
    answer.chart = choice;
    answer.chartSpec = buildChartSpec(view, choice);
    return answer;
}

QString answerMarkdown(const Answer& answer)
{
    const ChartSpec rows = firstRows(answer);
    QStringList blocks{"## " + markdownText(answer.headline),
                       markdownText(answer.question),
                       markdownLines("- ", answer.takeaways),
                       markdownLines("> ", answer.notices),
                       markdownTable(rows.columns),
                       markdownText(rows.caption),
                       fencedSql(answer.sql)};
    blocks.removeAll(QString());
    return blocks.join("\n\n") + '\n';
}

QString answerHtml(const Answer& answer, const QByteArray& chartPng)
{
    const ChartSpec rows = firstRows(answer);
    return html::element("h2", answer.headline) + html::element("p", answer.question)
           + html::image("image/png", chartPng, answer.chartSpec.title, 640) + html::list(answer.takeaways)
           + html::element("p", answer.notices.join(' ')) + html::table(rows.columns)
           + html::element("p", rows.caption) + html::element("pre", answer.sql);
}

} // namespace querent
