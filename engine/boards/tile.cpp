#include "engine/answer/chart_choice.h"
#include "engine/answer/plan_ahead.h"
#include "engine/boards/board.h"
#include "engine/core/tr.h"
#include "engine/workspace/known_sources.h"

#include <QUuid>

namespace querent {
namespace {

/// The fewest of the last questions that give the same SQL; none if no few do.
QStringList questionsBehind(const Request& request, const Answer& answer)
{
    constexpr qsizetype mostTurns = 12;
    const QStringList all = request.earlierQuestions + QStringList{request.text};
    for (qsizetype count = 1; count <= std::min(all.size(), mostTurns); ++count) {
        std::optional<Planned> planned;
        for (const QString& question : all.last(count)) {
            planned = planAhead(answer.dataset->planner, question, planned ? planned->plan : nullptr,
                                request.options.today);
            if (!planned)
                break;
        }
        if (planned && planned->sql == answer.sql)
            return all.last(count);
    }
    return {};
}

template <typename Columns>
QStringList namesOf(const Columns& columns)
{
    QStringList names;
    for (const auto& column : columns)
        names << column.name;
    return names;
}

} // namespace

Result<Tile> tileOf(const Request& request, const Answer& answer)
{
    if (!answer.table || answer.sql.isEmpty())
        return Error{Tr::tr("Only an answer that a query gave can be pinned.")};
    Tile tile{.id = QUuid::createUuid().toString(QUuid::Id128),
              .sql = answer.sql,
              .sources = storablePaths(answer.dataset->paths),
              .columns = namesOf(answer.table->columns)};
    if (answer.writer == Answer::Writer::Planner)
        tile.questions = questionsBehind(request, answer);
    tile.replanned = !tile.questions.isEmpty();
    if (!tile.replanned && !answer.question.isEmpty())
        tile.questions << answer.question;
    for (const Table& table : answer.dataset->catalog->tables) {
        if (answer.verdict->tables.contains(table.name))
            tile.tables.push_back({table.name, namesOf(table.columns)});
    }
    // A follow-up such as "as a pie" changes no SQL, and so may not be among the questions.
    ResultMeaning unasked = answer.meaning;
    unasked.wantedChart.reset();
    unasked.wantedStack.reset();
    if (answer.chart != chooseChart({*answer.table, unasked}).choice)
        tile.chart = answer.chart;
    return tile;
}

} // namespace querent
