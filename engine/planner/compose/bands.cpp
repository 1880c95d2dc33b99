#include "engine/planner/compose/compose.h"

#include "engine/planner/link/concepts.h"

namespace querent::planner {
namespace {

bool isBandable(const Sentence& s, int at)
{
    return s[at].is(Kind::Column) && s.schema.isNumber(*s.term(at));
}

/// The place of the measure that the width at `cue` belongs to, or -1.
int bandedMeasure(const Sentence& s, int cue)
{
    if (const int next = s.after(cue + 1, {Cue::Of, Cue::Count}); isBandable(s, next))
        return next;
    const auto follows = [&](const Cues& cues) {
        return s.findLast(
            [&](int at) { return isBandable(s, at) && s[s.before(at - 1, Cue::Count)].is(cues); }, s.size());
    };
    for (const int at : {follows(grouping), follows({Cue::Versus, Cue::Have})}) {
        if (at >= 0)
            return at;
    }
    return s.findLast(
        [&](int at) {
            return isBandable(s, at) && !s[at - 1].is({Cue::Average, Cue::Median, Cue::Sum});
        },
        cue);
}

/// "Orders in $50 bands" and "staff in ten-year groups" leave the measure to the unit.
std::optional<Term> measureIn(const Sentence& s, const Term& width)
{
    if (s.findIf([&](int at) { return s.term(at) && s.schema.isDate(*s.term(at)) && s[at - 1].is(grouping); })
        >= 0)
        return std::nullopt;
    const UnitWord unit = Vocabulary::instance().units.value(width.label);
    const int table = s.tableAt(s.findIf([&](int at) { return s[at].is(Kind::Rows); }));
    if ((width.unit && width.unit->kind == Unit::Kind::Money) || unit.kind == u"money")
        return measureFor(s.lexicon, "money", table);
    return unit == Vocabulary::instance().units["year"] ? measureFor(s.lexicon, "age", table) : std::nullopt;
}

std::optional<double> inOwnUnit(Sentence& s, const Term& width, const Term& measure)
{
    const QHash<QString, UnitWord>& units = Vocabulary::instance().units;
    const Column* column = s.schema.columnIn(measure);
    const double size = *numberIn(width);
    if (isPercentage(width))
        return column && toNumber(column->profile.max) <= 1 ? size / 100 : size;
    const UnitWord unit = units.value(width.label);
    if (unit.kind.isEmpty())
        return size;
    if (column && unit.kind == u"time" && s.schema.words(measure.column).contains("age")
        && !s.schema.ownUnit(measure))
        return size * unit.size / units["year"].size;
    const std::optional<double> ratio = unitRatio(s, labelled(constant(unit.size), unit.kind), measure);
    return ratio ? std::optional(*ratio * size) : std::nullopt;
}

/// Takes out the measure with the words that lead to it: "changes with age", "by age group".
void eraseBanded(Sentence& s, int at)
{
    const int last = s[at + 1].is(Cue::Band) ? at + 1 : at;
    int first = s.before(at - 1, Cue::Count) + 1;
    // "By customer age" is not for each customer too.
    if (s.isDimension(first - 1) && !s[first - 1].plural && s[first - 2].is(grouping))
        --first;
    if (s[first - 1].is(grouping | Cues{Cue::Versus, Cue::Have, Cue::Of}))
        --first;
    if (s[first - 1].is(Cue::Change))
        --first;
    s.erase(first, last);
}

} // namespace

void readBandWidth(Sentence& s)
{
    const int cue = s.find(Cue::BandWidth);
    if (cue < 0)
        return;
    const Term width = *s[cue].term;
    const int named = bandedMeasure(s, cue);
    const std::optional<Term> measure = named >= 0 ? *s.term(named) : measureIn(s, width);
    const std::optional<double> size = measure ? inOwnUnit(s, width, *measure) : std::nullopt;
    if (!size || isAggregated(*measure))
        return s.reject();
    s.draft.groups.push_back({.kind = Kind::Band, .values = number(*size).values, .args = {*measure}});
    s.edit(cue) = {.cues = Cue::Skip};
    if (named >= 0)
        eraseBanded(s, named);
    // "By age, in ten-year age groups".
    if (const int again = s.findIf([&](int at) { return s[at].term == measure && s[at - 1].is(grouping); });
        again >= 0)
        eraseBanded(s, again);
}

void readListedBands(Sentence& s)
{
    const auto bounded = [&](int at) -> const Term* {
        const Term* bound = s[at].is(Kind::And) ? &s.term(at)->args[0] : s.term(at);
        return bound && bound->is(Kind::Compare) && s.schema.isMeasure(bound->args[0]) ? &bound->args[0]
                                                                                       : nullptr;
    };
    const int first = s.findIf([&](int at) { return bounded(at) != nullptr; });
    const auto nextBand = [&](int at) {
        const bool compares = s[at + 1].is(Cue::Versus) || (s[at + 1].is(Cue::Have) && s.has(Cue::Compare));
        const int next = s.after(at + 1, compares ? linking | Cue::Versus : Cues{Cue::Comma, Cue::And});
        return compares && s[next].is(Kind::Rows) ? s.after(next + 1, linking) : next;
    };
    Term bands = combine(Kind::Cases, {});
    int last = first;
    bool contrasted = false;
    for (int at = first; first >= 0 && bounded(at) && *bounded(at) == *bounded(first); at = nextBand(at)) {
        contrasted = contrasted
                     || (at > first
                         && (s.find(Cue::Versus, last) == last + 1
                             || (s.has(Cue::Compare) && s[last + 1].is(Cue::Have))));
        bands.args.push_back(*s.term(at));
        last = at;
    }
    if (bands.args.size() < (contrasted ? 2 : 3))
        return;
    const int named = s.findIf(
        [&](int at) { return s[at - 1].is(grouping) && s.term(at) && *s.term(at) == *bounded(first); });
    s.draft.groups.push_back(bands);
    s.draft.conditions.push_back(combine(Kind::Or, bands.args));
    s.erase(first + 1, last);
    s.edit(first) = {.cues = Cue::Skip};
    if (named >= 0 && named < first)
        s.erase(named - 1, s[named + 1].is(Cue::Band) ? named + 1 : named);
}

} // namespace querent::planner
