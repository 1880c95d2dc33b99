#include "engine/core/tr.h"
#include "engine/planner/compose/compose.h"
#include "engine/planner/write/english.h"

namespace querent::planner {
namespace {

const Cues connecting{Cue::Is, Cue::In, Cue::Verb, Cue::Have, Cue::Not, Cue::That};

/// Two figures, two dates or two texts.
bool areComparable(const Schema& schema, const Term& left, const Term& right)
{
    const Column& a = *schema.columnIn(left);
    const Column& b = *schema.columnIn(right);
    return left != right && schema.isMeasure(left) == schema.isMeasure(right)
           && (a.type == b.type || (isNumeric(a.type) && isNumeric(b.type))
               || (isCalendar(a.type) && isCalendar(b.type)));
}

bool isDateAt(const Sentence& s, int at)
{
    return s[at].is(Kind::Column) && isCalendar(s.schema.columnIn(*s.term(at))->type);
}

/// "Closed in the month that they were opened". With no second date, the row's own is meant.
void readSharedPeriod(Sentence& s, int word)
{
    const bool differs = s[word].is(Cue::Distinct);
    const int left = s.before(word - 1, connecting);
    const int next = s.after(word + 2, {Cue::Than, Cue::That, Cue::From, Cue::Of});
    const bool paired = isDateAt(s, left - 2) && s[left - 1].is(Cue::And);
    if (!isDateAt(s, left) || s.schema.dates(s.tableAt(left)).empty())
        return;
    const bool named = isDateAt(s, next);
    const Term other = named    ? *s.term(next)
                       : paired ? *s.term(left - 2)
                                : columnTerm(s.schema.dates(s.tableAt(left)).front());
    if (other == *s.term(left))
        return;
    const Term same =
        compare(Op::Equal, dated(*s.term(word + 1), *s.term(left)), dated(*s.term(word + 1), other));
    s.foldCondition(paired && !named ? left - 2 : left, named ? next : word + 1,
                    labelled(differs ? negate(same) : same,
                             (differs ? Tr::tr("with %1 and %2 in a different %3")
                                      : Tr::tr("with %1 and %2 in the same %3"))
                                 .arg(describe(s.schema, *s.term(left)), describe(s.schema, other),
                                      describe(s.schema, same.args[0]))));
}

} // namespace

void readLikenesses(Sentence& s)
{
    const int word = s.findIf([&](int at) {
        const bool differs = s[at].is({Cue::Distinct, Cue::Compare})
                             && (s[at + 1].is({Cue::From, Cue::To, Cue::Than})
                                 || (s[at + 1].is(Kind::TimePart) && !s[at + 1].plural));
        return differs || (s[at].is(Cue::Own) && !s[at].is(Cue::Skip) && s[at].length() == 2)
               || (s[at].is(Cue::Only) && s[at].is(Cue::Skip));
    });
    if (word < 0 || s.has(comparatives))
        return;
    if (s[word + 1].is(Kind::TimePart))
        return s[word].is(Cue::Only) ? void() : readSharedPeriod(s, word);
    const bool differs = s[word].is({Cue::Distinct, Cue::Compare});
    // "The same price as cost".
    const bool bothFollow =
        s[word].is(Cue::Own) && s[word + 1].is(Kind::Column) && s[word + 2].is(Kind::Column);
    const int left = bothFollow ? word + 1 : s.before(word - 1, connecting);
    const int right = word + (differs || bothFollow ? 2 : 1);
    if (!s[left].is(Kind::Column) || !s[right].is(Kind::Column) || !s.nounBefore(std::min(left, word))
        || !areComparable(s.schema, *s.term(left), *s.term(right)))
        return;
    const Term same = compare(Op::Equal, *s.term(left), *s.term(right));
    s.foldCondition(std::min(left, word), right, differs ? negate(same) : same);
}

} // namespace querent::planner
