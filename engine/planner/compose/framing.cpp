#include "engine/planner/compose/compose.h"

#include "engine/planner/link/concepts.h"
#include "engine/planner/words/vocabulary.h"

namespace querent::planner {
namespace {

bool leadsClause(const Sentence& s, int at)
{
    const int last = s.findLast(
        [&](int i) {
            return s[i].term || s[i].is({Cue::Stop, Cue::Comma}) || s[i].cues == Cue::And;
        },
        at);
    return last < 0 || s[last].is(Cue::Stop)
           || (!s[last].term
               && s.findLast(
                      [&](int i) {
                          return s[i].is({Cue::Show, Cue::Which, Cue::Count});
                      },
                      at)
                      < 0);
}

/// "A" is "per" only in "rides a day", and "their" is "their own" only in "the average for their team".
void dropEmptyWords(Sentence& s)
{
    for (int at = s.size() - 1; at >= 0; --at) {
        if (s[at].term || !s[at].is(Cue::Skip))
            continue;
        Cues meant = s[at].cues;
        meant.remove(Cue::Skip);
        if (!(s[at - 1].isTerm() && s[at + 1].is(Kind::TimePart)))
            meant.remove(Cue::Per);
        // "The best paid in their team" ranks within each team.
        if (meant.meets(Cue::Own) && s[at - 1].is(Cue::In) && s.has(superlatives) && s.find(superlatives) < at
            && s.isDimension(at + 1))
            s.edit(at - 1).cues = Cue::Each;
        if (!s[at - 1].is(comparatives | Cues{Cue::In, Cue::Of, Cue::Than, Cue::Times})
            || !s.has({Cue::Average, Cue::Median}) || !s.has(comparatives | Cue::Than))
            meant.remove(Cue::Own);
        if (meant.empty())
            s.erase(at);
    }
}

/// What "where" asks for. In a file with a row for each place, that is the row.
std::optional<Term> placeOf(const Lexicon& lexicon)
{
    const Schema& schema = lexicon.schema;
    for (const ColumnId id :
         schema.sourceTables().size() == 1 ? schema.columnsOf(0) : std::vector<ColumnId>()) {
        const bool place = Vocabulary::instance().anyIsA("locality", schema.words(id))
                           || Vocabulary::instance().anyIsA("place", schema.words(id));
        if (place && schema.column(id).type == ValueType::Text
            && (schema.tableOfThing(columnTerm(id)) == 0 || contains(schema.table(0).key, id.column)))
            return columnTerm(id);
    }
    const std::vector<Sense> places = findSenses(lexicon, Vocabulary::instance().concepts["located"].first());
    const bool clear = places.size() == 1 || (places.size() > 1 && places[1].cost >= places[0].cost + 0.1);
    return clear ? std::optional(places.front().term) : std::nullopt;
}

/// "And without?", "and the second?", "the same month in 2023".
void readBareEdit(Sentence& s)
{
    const int at = s.after(0, {Cue::And, Cue::Skip, Cue::In});
    if (!s.converses)
        return;
    if (s[at].is(Cue::Own) && s[at + 1].is(Kind::TimePart)
        && s[s.after(at + 2, {Cue::In, Cue::Of})].is(Kind::Within)) {
        s.back.continues = true;
        return s.erase(at, at + 1);
    }
    // "Which ones are not?"
    if (const int denial = s.after(at + 1, {Cue::Is, Cue::Have});
        s[at].is(Cue::Which) && s[denial].is(Cue::Not) && s.after(denial + 1, Cue::Stop) == s.size()) {
        s.back.pointsBack = false;
        s.back.continues = s.back.inverts = true;
        return s.erase(at, denial);
    }
    if (!s[at + 1].is(Cue::Stop) || at + 2 < s.size() || !s[at].is({Cue::Not, Cue::Ordinal}))
        return;
    s.back.continues = true;
    s.back.inverts = s[at].is(Cue::Not);
    s.back.place = s.back.inverts ? 0 : int(*numberIn(*s[at].term));
    s.erase(at);
}

/// "And the month before?", "ten years later?"
void readShift(Sentence& s)
{
    const int first = s.findIf([&](int i) { return s[i].isTerm(); });
    const int at = s.isNumber(first) ? first + 1 : first;
    const Phrase& way = s[at + 1];
    const double count = s.isNumber(first) ? *numberIn(*s.term(first)) : 1;
    if (!s.converses || !s[at].is(Kind::TimePart)
        || !(way.is({Cue::Before, Cue::After}) || (way.term == when() && way.is(comparatives)))
        || !s[s.after(at + 2, Cue::That)].is(Cue::Stop) || count < 1 || count > 1000 || count != int(count))
        return;
    s.back.shift = {*s.term(at)->grain, int(way.is({Cue::After, Cue::Greater}) ? count : -count)};
    s.back.continues = true;
    s.erase(first, at + 1);
}

/// "Who spends more, men or women?"
bool offersAlternatives(const Sentence& s)
{
    const int last = s.before(s.size() - 1, Cue::Stop);
    return s[last].is(Kind::OneOf) && s[last - 1].is(Cue::Or) && s[last - 2].is(Kind::OneOf)
           && s[last - 3].is(Cue::Comma);
}

/// "Orders over 100, how many" is "how many orders over 100".
void readClosingCount(Sentence& s)
{
    const int last = s.before(s.size() - 1, Cue::Stop);
    if (last < 2 || !s[last].is(Cue::Count) || !s[last - 1].is(Cue::Comma) || s.find(Cue::Count) < last
        || s.has(superlatives | grouping | Cue::Which))
        return;
    const Phrase count = s[last];
    s.erase(last - 1, last);
    s.insert(0, count);
}

/// "The most sold in one day" ranks the days.
void readOnePeriod(Sentence& s)
{
    const int period = s.find(Cue::OnePeriod);
    const int cue = s.find(superlatives);
    if (period < 0 || cue < 0 || cue > period || s.nounBefore(cue))
        return;
    const Phrase each{.cues = Cue::Periodic, .term = s[period].term};
    s.erase(period);
    s.insert(cue + 1, each);
}

/// It asks for a place, unless that is one in a ranking.
void readWhere(Sentence& s, int at)
{
    if (s.has(Cue::Rank)) {
        s.edit(at).cues = Cue::Show;
        return;
    }
    const std::optional<Term> place = placeOf(s.lexicon);
    if (!place)
        return s.reject();
    s.asksWhich = true;
    s.cost += 0.2;
    s.fold(at, at, *place);
}

void readQuestionWord(Sentence& s, int at)
{
    const bool adds = s[at - 1].cues == Cue::And && !leadsClause(s, at);
    const bool narrows = s[at].is(Cue::Where) && (s.isNoun(at + 1) || s[at + 1].is(comparatives))
                         && (s.back.continues || s[at + 2].is(Cue::Is));
    if (adds && s[at].is(Cue::Which) && s.isDimension(at + 1) && !s[at + 1].verbal) {
        s.edit(at).cues = Cue::Show;
    } else if (narrows || (!leadsClause(s, at) && !s[at].is(Cue::Show))) {
        const bool asksMore =
            s[at].is(Cue::When) || (s[at].is(Cue::Who) && s[at + 1].is(Cue::Verb) && s[at + 2].is(Cue::Stop));
        s.edit(at).cues = adds && asksMore ? Cue::Unknown : Cue::That;
    } else if (s[at].is(Cue::When)) {
        s.asksWhich = true;
        s.fold(at, at, when());
    } else if (s[at].is(Cue::Where)) {
        readWhere(s, at);
    } else if (s[at].is(Cue::Who) && offersAlternatives(s)) {
        s.asksWhich = true;
        s.edit(at) = {.cues = Cue::Which};
    } else if (s[at].is(Cue::Who) && s[at].term) {
        s.asksWhich = true;
        s.fold(at, at, Term(*s[at].term));
    } else if (s[at].is(Cue::Who)) {
        s.asksWhich = s.asksWho = true;
    } else if (s.isDimension(s.afterConditions(at + 1)) || s.isNumber(at + 1) || !s[at].is(Cue::Show)
               || s[at + 1].is(Cue::Have)) {
        s.asksWhich = true;
    }
}

/// "Revenue including tax" and "staff including those who left" ask for more, and must not narrow the rows.
bool widensAnswer(const Sentence& s, int at)
{
    const int part = s.tableAt(s.after(at + 1, Cue::Not));
    if (s[at - 1].is(Kind::Rows) && s.tableAt(at - 1) >= 0 && part >= 0
        && !s.schema.graph().leadsToOne(s.tableAt(at - 1), part))
        return false;
    if (s[at + 1].is(Kind::Constant))
        return !s[at - 1].is(Kind::Column) || s[at - 2].is(grouping);
    return s.isQuantity(at - 1)
           || s.findIf(
                  [&](int i) { return s[i].isCondition() || s[i].is(comparatives | Cue::Not | Cue::Never); },
                  at)
                  >= 0;
}

void readAside(Sentence& s, int at)
{
    if (s[at].is(Cue::Chart)) {
        s.draft.chart = ChartType(int(*numberIn(*s[at].term)));
        if (s[at - 1].is({Cue::Stacked, Cue::Grouped})) {
            s.draft.stacked = s[at - 1].is(Cue::Stacked);
            s.edit(at - 1) = {.cues = Cue::Show};
        }
        const bool introduced = s[at - 1].is(Cue::In);
        s.edit(at) = {.cues = Cue::Show};
        if (s[at + 1].is(Cue::Of))
            s.erase(at + 1);
        if (introduced)
            s.edit(at - 1).cues = Cue::Comma;
    } else if (s[at].is(Cue::Why) && s[at].term) {
        s.draft.groups.push_back(*s[at].term);
        s.draft.conditions.push_back(negate(combine(Kind::Missing, {*s[at].term})));
        s.edit(at) = {.cues = Cue::Show};
    } else if (s[at].is(Cue::Coverage)) {
        s.fold(at, at, aggregate(Op::Min, when()));
        s.insert(at + 1, {.term = aggregate(Op::Max, when())});
    } else if (s[at].is(Cue::Stacked)) {
        s.draft.stacked = true;
        s.edit(at) = {.cues = Cue::Show};
    } else if (const int measure = s.findLast([&](int i) { return s.isMeasure(i); }, at);
               s[at].is(Cue::ExcludingNone) && s[at].is(Cue::LeavingOut) && measure >= 0) {
        s.draft.conditions.push_back(negate(oneOf(*s.term(measure), number(0).values)));
        s.erase(at);
    } else if (s[at].is({Cue::IncludingNone, Cue::ExcludingNone})) {
        s.draft.includeNone = s[at].is(Cue::IncludingNone);
        s.erase(at);
    } else if (s[at].is(Cue::Including) && widensAnswer(s, at)) {
        s.reject();
    } else if (s[at].is(Cue::Via) && s[at + 1].is(Kind::Column)) {
        const ColumnId id = s.term(at + 1)->column;
        const std::vector<Join>& joins = s.schema.catalog().joins;
        for (int i = 0; i < std::ssize(joins); ++i) {
            if (joins[i].child == id.table && joins[i].childColumns.front() == id.column)
                s.draft.via.push_back(i);
        }
        s.erase(at, at + 1);
    }
}

} // namespace

void readFraming(Sentence& s)
{
    dropEmptyWords(s);
    readShift(s);
    readBareEdit(s);
    readOnePeriod(s);
    readClosingCount(s);
    for (int at = s.size() - 1; at >= 0; --at)
        readAside(s, at);
    for (int at = 0; at < s.size() && !s.rejected; ++at) {
        if (s[at].is({Cue::Which, Cue::Who, Cue::When, Cue::Where}))
            readQuestionWord(s, at);
        s.asksHowMuch = s.asksHowMuch || s[at].is(Cue::HowMuch);
    }
    // "The top spender in each team" is a person, and no amount.
    if (s.findIf([&](int at) { return s[at].doer; }) >= 0 && s.has(superlatives)
        && s.findIf([&](int at) { return s.isDimension(at) && !s[at - 1].is(grouping); }) < 0)
        s.asksWhich = s.asksWho = true;
}

} // namespace querent::planner
