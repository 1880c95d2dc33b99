#include "engine/answer/sql_words.h"
#include "engine/core/tr.h"
#include "engine/writer/checks/checks.h"

namespace querent::writer {
namespace {

using planner::Cues;
using planner::Kind;

const Mention* plainCue(const Evidence& evidence, const Cues& cues)
{
    // A column may be named for the operation already: "avg_attendance".
    const auto found = std::ranges::find_if(evidence.mentions.all, [&](const Mention& mention) {
        return mention.is(cues) && mention.meanings.empty() && !evidence.namesEcho(mention.words);
    });
    return found == evidence.mentions.all.end() ? nullptr : &*found;
}

const Mention* missingOperation(const Evidence& evidence)
{
    const auto lacking = [&](Cue cue, std::initializer_list<QStringView> keywords) {
        return evidence.uses(keywords) ? nullptr : plainCue(evidence, cue);
    };
    const bool namesMean = evidence.namesEcho("average avg mean");
    const bool otherAggregate = evidence.uses({u"avg", u"min", u"max", u"count"})
                                && evidence.query.select().items.size() <= 2
                                && !evidence.mentions.has({Cue::Average, Cue::High, Cue::Low, Cue::Count,
                                                           Cue::Most, Cue::Least, Cue::Per});
    const Mention* total = otherAggregate ? lacking(Cue::Sum, {u"sum", u"total", u"+"}) : nullptr;
    const bool ofMeasure =
        total && evidence.mentions.beside(*total, 1).is(Kind::Column)
        && evidence.catalog().column(evidence.mentions.beside(*total, 1).meanings[0].column).role
               == Role::Measure;
    for (const Mention* missing :
         {namesMean ? nullptr : lacking(Cue::Average, {u"avg", u"mean", u"/", u"median"}),
          ofMeasure ? total : nullptr,
          lacking(Cue::Median,
                  {u"median", u"quantile", u"quantile_cont", u"quantile_disc", u"percentile_cont",
                   u"percentile_disc", u"approx_percentile", u"offset", u"row_number"}),
          evidence.namesEcho("percent percentage pct share rate ratio")
              ? nullptr
              : lacking(Cue::Share, {u"/", u"avg", u"percent_rank", u"ntile"})}) {
        if (missing)
            return missing;
    }
    return nullptr;
}

/// "The highest" taken from the bottom of a list, or the other way round.
const Mention* reversedExtreme(const Evidence& evidence)
{
    const Cues highs{Cue::High, Cue::Most, Cue::Top, Cue::Common};
    const Cues lows{Cue::Low, Cue::Least, Cue::Bottom, Cue::Rare};
    const Mention* high = plainCue(evidence, highs);
    const Mention* low = plainCue(evidence, lows);
    const Mention* asked = high ? high : low;
    if (!asked || (evidence.mentions.has(highs) && evidence.mentions.has(lows)) || asked->is(Cue::Judged)
        || evidence.namesEcho("rank ranking position place")
        || evidence.mentions.has({Cue::Fall, Cue::Than, Cue::Not, Cue::Ascending, Cue::Descending})
        || evidence.mentions.beside(*asked, 1).is(Cue::Unknown))
        return nullptr;
    const sql::Select& select = evidence.query.select();
    const bool cut = select.limit && !select.orderBy.empty();
    const bool takesHigh = evidence.uses({u"max", u"desc", u"arg_max", u"max_by"});
    const bool takesLow =
        evidence.uses({u"min", u"arg_min", u"min_by"}) || (cut && !select.orderBy[0].descending);
    const bool simple = evidence.query.scopes().size() == 1;
    return simple && takesHigh != takesLow && takesHigh != (high != nullptr) ? asked : nullptr;
}

/// "The most recent" or "the cheapest", taken from the wrong end of the column that the word stands for.
const Mention* reversedAdjective(const Evidence& evidence)
{
    const auto isExtreme = [](const Mention& mention) { return mention.is({Cue::High, Cue::Low}); };
    const std::vector<Mention>& all = evidence.mentions.all;
    if (std::ranges::count_if(all, isExtreme) != 1
        || evidence.mentions.has({Cue::Than, Cue::Not, Cue::Ascending, Cue::Descending}))
        return nullptr;
    const Mention& asked = *std::ranges::find_if(all, isExtreme);
    if (asked.meanings.empty())
        return nullptr;
    const BoundQuery& query = evidence.query;
    const planner::Term& scale = asked.meanings[0];
    const auto isOnScale = [&](Scoped value) {
        const auto column = query.column(value);
        return column
               && (scale == planner::when() ? evidence.catalog().column(*column).role == Role::Time
                                            : scale.is(Kind::Column) && scale.column == *column);
    };
    std::vector<bool> takesHigh;
    for (const Scope& scope : query.scopes()) {
        const sql::Select& select = *scope.select;
        if (select.limit && !select.orderBy.empty()
            && isOnScale({&scope, &referredTo(select.orderBy[0].expr, select)}))
            takesHigh.push_back(select.orderBy[0].descending);
    }
    for (const Scoped each : query.expressions()) {
        if (isCall(*each.expr, {u"min", u"max"}) && each.expr->args.size() == 1 && isOnScale(each.arg(0)))
            takesHigh.push_back(each.expr->name == u"max");
    }
    return !takesHigh.empty() && std::ranges::count(takesHigh, asked.is(Cue::High)) == 0 ? &asked : nullptr;
}

/// The category of "by region" or "for each region".
const Mention* askedGroup(const Evidence& evidence)
{
    const auto found = std::ranges::find_if(evidence.mentions.all, [&](const Mention& mention) {
        const Mention& before = evidence.mentions.beside(mention, -1);
        return before.is({Cue::Each, Cue::By}) && !evidence.mentions.beside(mention, -2).is(Cue::Verb)
               && mention.certain && mention.is(Kind::Column)
               && evidence.catalog().column(mention.meanings[0].column).role == Role::Category
               && !planner::contains(evidence.conditions, std::optional(mention.meanings[0].column),
                                     &Condition::column);
    });
    return found == evidence.mentions.all.end() ? nullptr : &*found;
}

/// "By region", answered with one figure in all.
const Mention* ungrouped(const Evidence& evidence)
{
    const bool oneFigure = evidence.query.scopes().front().aggregates()
                           && !evidence.uses({u"group", u"distinct", u"partition", u"case", u"filter", u"/"});
    return oneFigure ? askedGroup(evidence) : nullptr;
}

/// "By region", grouped only by other categories. A key may well settle the region too.
const Mention* misgrouped(const Evidence& evidence)
{
    const Mention* asked = askedGroup(evidence);
    if (!asked || evidence.uses({u"partition", u"distinct"})
        || evidence.mentions.beside(*asked, -2).is(Cue::Sort))
        return nullptr;
    std::vector<ColumnId> grouped;
    for (const Scope& scope : evidence.query.scopes()) {
        for (const Expr& group : scope.select->groupBy)
            std::ranges::copy(evidence.query.columnsIn({&scope, &referredTo(group, *scope.select)}),
                              std::back_inserter(grouped));
    }
    const auto isOther = [&](ColumnId id) {
        const Column& column = evidence.catalog().column(id);
        return (column.role == Role::Category || column.role == Role::Flag) && !column.profile.unique
               && std::ranges::none_of(joinedColumns(evidence.catalog(), id), [&](ColumnId joined) {
                      return planner::contains(asked->meanings, joined, &planner::Term::column);
                  });
    };
    return !grouped.empty() && std::ranges::all_of(grouped, isOther) ? asked : nullptr;
}

/// "Average delivery time", worked out from no date and no length of time.
const Mention* untimed(const Evidence& evidence)
{
    const Mentions& mentions = evidence.mentions;
    const auto found = std::ranges::find_if(mentions.all, [&](const Mention& mention) {
        const Cues totals{Cue::Average, Cue::Median, Cue::Sum};
        return (mention.words.endsWith(u"time") || mention.words.endsWith(u"duration"))
               && (mentions.beside(mention, -1).is(totals) || mentions.beside(mention, -2).is(totals))
               && !mention.is(Cue::Trend);
    });
    const bool timed = evidence.namesEcho("time duration length hours minutes seconds milliseconds days wait")
                       || std::ranges::any_of(evidence.columns, [&](ColumnId id) {
                              return evidence.catalog().column(id).role == Role::Time;
                          });
    return found == mentions.all.end() || timed ? nullptr : &*found;
}

} // namespace

Doubts checkOperations(const Evidence& evidence)
{
    Doubts doubts;
    if (const Mention* missing = missingOperation(evidence))
        doubts.push_back(
            {Doubt::Kind::Operation,
             Tr::tr("The question asks for “%1”, which is not worked out.").arg(missing->words)});
    const Mention* plain = reversedExtreme(evidence);
    if (const Mention* reversed = plain ? plain : reversedAdjective(evidence))
        doubts.push_back(
            {Doubt::Kind::Operation,
             Tr::tr("The question asks for “%1”, but the other end is taken.").arg(reversed->words)});
    if (const Mention* group = ungrouped(evidence))
        doubts.push_back({Doubt::Kind::Operation,
                          Tr::tr("The question asks for a figure for each “%1”, but nothing is grouped.")
                              .arg(group->words)});
    if (const Mention* group = misgrouped(evidence))
        doubts.push_back(
            {Doubt::Kind::Operation,
             Tr::tr("The question asks for a figure for each “%1”, but something else is grouped.")
                 .arg(group->words)});
    if (const Mention* time = untimed(evidence))
        doubts.push_back(
            {Doubt::Kind::NotInData, Tr::tr("Nothing that it reads stands for “%1”.").arg(time->words)});
    return doubts;
}

} // namespace querent::writer
