#include "engine/planner/compose/compose.h"

#include "engine/core/tr.h"
#include "engine/planner/write/english.h"

namespace querent::planner {
namespace {

bool isRelated(const Sentence& s, int at)
{
    return s[at].isCondition() || s[at].is(Kind::Rows);
}

/// The related rows and their conditions from here on: "orders for Rock in 2024". Gives the last place.
int relatedRun(const Sentence& s, int first, Terms& parts)
{
    int last = first - 1;
    for (int at = first; isRelated(s, at); at = s.after(at + 1, linking)) {
        if (isAggregated(*s.term(at)))
            break;
        parts.push_back(*s.term(at));
        last = at;
    }
    return last;
}

/// Whether the rows that the condition is about were named before it, as in "orders that are not shipped".
bool rowsNamedBefore(const Sentence& s, int at, const Term& condition)
{
    const int noun = s.findLast([&](int i) { return s.isNoun(i); }, at);
    return noun >= 0 && s.tableAt(noun) >= 0
           && s.schema.graph().leadsToOne(s.tableAt(noun), tableOf(condition));
}

/// In "customers who never ordered anything", the verb stands for the only rows that a customer can have.
void nameDeniedRows(Sentence& s, int at)
{
    const int owner = s.findLast([&](int i) { return s.isNoun(i); }, at);
    if (!s[at + 1].is(Cue::Verb) || !s[s.after(at + 2, {Cue::From, Cue::To})].is(Cue::Stop) || owner < 0
        || s.tableAt(owner) < 0)
        return;
    if (const std::optional<int> child = s.schema.graph().onlyChild(s.tableAt(owner))) {
        s.fold(at + 1, at + 1, rowsOf(*child));
        s.notes << Tr::tr("This looks for those with no %1.").arg(describeRows(s.schema, *child));
    }
}

/// "Sales by product, excluding cancelled orders" leaves out those orders, and not every product that was in
/// one.
bool excludesMeasuredRows(const Sentence& s, int at, int first)
{
    const auto isMeasured = [&](int i) {
        const int table = s.isQuantity(i) ? s.schema.home(*s.term(i)) : -1;
        return table >= 0 && s.schema.graph().leadsToOne(table, s.tableAt(first + 1));
    };
    return (s[at].is(Cue::LeavingOut) || s[at - 1].is(Cue::Comma)) && s[first].isCondition()
           && s[first + 1].is(Kind::Rows) && s.tableAt(first + 1) >= 0 && s.findIf(isMeasured) >= 0;
}

/// "Drivers who did not use Shell" never did, where each driver has many rows.
bool deniesEveryRow(const Sentence& s, int at, int first)
{
    const int owner = s.before(at - 1, {Cue::That, Cue::Who, Cue::Have, Cue::Skip});
    const Column* people = s[owner].plural && s.term(owner) ? s.schema.columnIn(*s.term(owner)) : nullptr;
    return people && s.isDimension(owner) && s[at + 1].is(Cue::Verb) && s[first].is(Kind::OneOf)
           && s.tableAt(first) == s.tableAt(owner) && !s.nounBefore(owner)
           && people->profile.distinct * 3 < s.schema.table(s.tableAt(owner)).rowCount;
}

void readNegation(Sentence& s, int at)
{
    nameDeniedRows(s, at);
    const int first = s.after(at + 1, linking);
    // "Never had a bonus".
    if (const std::optional<Term> present =
            s[at].is(Cue::Never) && s[first].is(Kind::Column) && s[first + 1].is(Cue::Stop)
                    && !s.schema.words(s.term(first)->column).contains("since")
                ? presenceOf(s.schema, *s.term(first))
                : std::nullopt)
        s.fold(first, first, *present);
    if (!isRelated(s, first) || s[at + 1].is(Cue::Only))
        return;
    if (excludesMeasuredRows(s, at, first))
        return s.fold(at, first + 1, negate(*s.term(first)));
    const bool never = s[at].is(Cue::Never) || deniesEveryRow(s, at, first);
    Terms parts;
    int last = relatedRun(s, first, parts);
    // No single row has a total or an average to deny.
    if (parts.empty())
        return s[first].isCondition() && !never ? s.fold(at, first, negate(*s.term(first))) : s.reject();
    const bool namesRows = s[first].is(Kind::Rows)
                           || (s[first + 1].is(Kind::Rows) && !s[at - 1].is(Cue::Count) && s.nounBefore(at));
    if (s[first].isCondition() && !namesRows) {
        const Term& condition = *s.term(first);
        // "A team with no women" is not a team with someone who is no woman.
        const Term* owner = s.term(at - 2);
        const bool ofMembers =
            s[at - 1].is(Cue::Have) && first == at + 1 && owner
            && s.schema.hasRole(owner->is(Kind::Aggregate, Op::Count) ? owner->args[0] : *owner,
                                Role::Category);
        if (!never && !ofMembers
            && (rowsNamedBefore(s, at, condition) || isAggregated(condition) || !s.nounBefore(at)))
            return s.fold(at, first, negate(condition));
        if (!never)
            parts.resize(1);
        last = never ? last : first;
    }
    s.fold(at, last,
           {.kind = Kind::Not, .op = never ? Op::Never : Op::None, .args = {combine(Kind::Exists, parts)}});
}

/// "Which teams have only part-time staff".
bool saysAll(const Sentence& s, int at)
{
    return s[at].is(Cue::Only) && s[at - 1].is({Cue::Have, Cue::Verb}) && s.asksWhich && s.isDimension(at - 2)
           && s[at + 1].is(Kind::OneOf) && s.isDimension(at + 2) && s[at + 2].plural
           && !s.schema.hasOneRow(*s.term(at - 2), s.tableAt(at + 1));
}

/// The place of the thing whose related rows are described from `at` on; -1 where it has only one such row.
int ownerBefore(const Sentence& s, int at, const Terms& parts)
{
    int owner = s.before(at - 1, linking);
    if (s[owner].is(Kind::Rows) && s[owner].verbal)
        owner = s.before(owner - 1, linking);
    const Term* thing = s.ownerOfMany(owner, s.schema.home(combine(Kind::And, parts)));
    return thing && thing->is(Kind::Rows) ? owner : -1;
}

Term neverOtherwise(Terms parts)
{
    for (Term& part : parts)
        part = part.isCondition() ? negate(part) : part;
    return {.kind = Kind::Not, .op = Op::Never, .args = {combine(Kind::Exists, parts)}};
}

/// "Customers who only bought tea" bought some, and nothing else. Says whether the words are of that kind.
bool readOnlyRelated(Sentence& s, int at)
{
    const bool afterVerb =
        s[at - 1].is({Cue::Verb, Cue::Have}) || (s[at - 1].is(Kind::Rows) && s[at - 1].verbal);
    if (!s[at].is(Cue::Always) && (!s[at].is(Cue::Only) || s[at].is(Cue::Skip)))
        return false;
    if (!s[at].is(Cue::Always) && !afterVerb && !s[at + 1].is(Cue::Verb) && !s[at + 1].verbal)
        return false;
    Terms parts = s[at - 1].is(Kind::Rows) && s[at - 1].verbal ? Terms{*s.term(at - 1)} : Terms{};
    const int last = relatedRun(s, s.after(at + 1, linking), parts);
    const auto conditions = std::ranges::count_if(parts, &Term::isCondition);
    if (conditions == 0 || ownerBefore(s, at, parts) < 0)
        return false;
    // It is not plain which of several conditions is meant to hold for all.
    if (conditions > 1)
        s.reject();
    s.draft.conditions.push_back(combine(Kind::Exists, parts));
    s.fold(at, last, neverOtherwise(parts));
    return true;
}

void readAlways(Sentence& s, int at)
{
    if (const int next = s.after(at + 1, linking); s[next].isCondition())
        s.fold(at, next, neverOtherwise({*s.term(next)}));
}

/// "Ann Lee or Bo Chan", "autumn 2023 or spring 2024": each side is several conditions on the same columns.
void readParallelAlternatives(Sentence& s)
{
    const Cues joiners{Cue::Of, Cue::In, Cue::And, Cue::Have, Cue::Is, Cue::Comma};
    for (int at = s.find(Cue::Or); at >= 0; at = s.find(Cue::Or, at + 1)) {
        std::vector<int> left;
        std::vector<int> right;
        for (int i = s.before(at - 1, Cue::Comma); s[i].isCondition(); i = s.before(i - 1, joiners))
            left.insert(left.begin(), i);
        for (int i = s.after(at + 1, joiners); s[i].isCondition(); i = s.after(i + 1, joiners))
            right.push_back(i);
        const auto subject = [&](int i) { return s.term(i)->args.empty() ? Term() : s.term(i)->args[0]; };
        const auto start = right.empty() ? left.end() : std::ranges::find(left, subject(right[0]), subject);
        const std::ptrdiff_t length = left.end() - start;
        if (length < 2)
            continue;
        if (std::ssize(right) < length)
            return s.reject();
        Terms sides{combine(Kind::And, {}), combine(Kind::And, {})};
        for (std::ptrdiff_t i = 0; i < length; ++i) {
            sides[0].args.push_back(*s.term(start[i]));
            sides[1].args.push_back(*s.term(right[i]));
        }
        at = *start;
        s.fold(at, right[length - 1], combine(Kind::Or, sides));
    }
}

void readAlternatives(Sentence& s)
{
    for (int at = 0; at < s.size(); ++at) {
        if (!s[at].is(Cue::Or) || s[at].is(Cue::Comma))
            continue;
        const int left = s.before(at - 1, Cue::Comma);
        int right = s.after(at + 1, linking);
        const int named = s.findLast([&](int i) { return s[i].is(Kind::Rows); }, at);
        if (s[right].is(Kind::Rows) && named >= 0 && *s.term(named) == *s.term(right))
            right = s.after(right + 1, linking);
        if (!s[left].isCondition() || !s[right].isCondition()
            || isAggregated(*s.term(left)) != isAggregated(*s.term(right)))
            return s.reject();
        // "A and B or C and D" can be bracketed in several ways.
        if (s[s.after(right + 1, linking | Cue::And)].isCondition()
            && s[s.before(left - 1, linking | Cue::And)].isCondition())
            return s.reject();
        s.cost +=
            s[right + 1].is(Cue::And) && s[s.after(right + 1, linking | Cue::And)].isCondition() ? 0.6 : 0;
        s.fold(left, right, combine(Kind::Or, {*s.term(left), *s.term(right)}));
        at = left;
    }
}

/// "Both orders over 100 and orders under 10" asks for two rows, not one that is both.
void readBoth(Sentence& s)
{
    const int at = s.find(Cue::Both);
    Terms left;
    Terms right;
    const int middle = at < 0 ? -1 : relatedRun(s, s.after(at + 1, linking), left);
    if (left.empty() || !s[middle + 1].is(Cue::And))
        return;
    const int last = relatedRun(s, s.after(middle + 2, linking), right);
    if (!right.empty())
        s.fold(at, last,
               {.kind = Kind::And,
                .op = Op::Both,
                .args = {combine(Kind::Exists, left), combine(Kind::Exists, right)}});
}

/// In "the sales of customers who bought tea", the tea picks the customers and not the sales.
void readRelativeClauses(Sentence& s)
{
    for (int at = 0; at < s.size(); ++at) {
        const int table = s[at].is(Kind::Rows) ? s.tableAt(at) : -1;
        if (table < 0 || !s[at + 1].is({Cue::That, Cue::Have})
            || !s[at - 1].is({Cue::Of, Cue::In, Cue::From, Cue::By}))
            continue;
        const bool measured = s.findLast(
                                  [&](int i) {
                                      return s.isQuantity(i) && s.tableAt(i) != table
                                             && s.schema.graph().leadsToOne(s.tableAt(i), table);
                                  },
                                  at)
                              >= 0;
        Terms parts;
        const int last = relatedRun(s, s.after(at + 1, linking), parts);
        const bool reachesOut = std::ranges::any_of(parts, [&](const Term& part) {
            return !s.schema.graph().leadsToOne(table, tableOf(part)) && tableOf(part) >= 0;
        });
        if (measured && reachesOut && s.find(superlatives, at) < 0)
            s.fold(at + 1, last, {.kind = Kind::Exists, .column = {table, -1}, .args = parts});
    }
}

/// "Members against non-members", "with overtime vs without": the two sides of one condition.
void readOpposites(Sentence& s)
{
    for (int at = 0; at < s.size(); ++at) {
        const int right = s.after(at + 1, linking);
        // "With and without a garden".
        if (s[at].is({Cue::And, Cue::Versus}) && s[at - 1].is(Cue::Have) && s[right].is(Kind::OneOf)
            && s.term(right)->negated)
            s.fold(at - 1, at - 1, negate(*s.term(right)));
        if (!s[at].is({Cue::And, Cue::Versus, Cue::Or}) || s[at].is(Cue::Have))
            continue;
        // "Over 5 and the rest" ends there, unlike "over 5 and not yet paid".
        const bool isBound = s[right + 1].is(grouping | Cues{Cue::Stop, Cue::Comma})
                             && s[at - 1].is(Kind::Compare) && !isAggregated(*s.term(at - 1))
                             && s.term(at - 1)->args[1].is(Kind::Constant)
                             && !(s[at - 2].is(Cue::Have) && s[at - 3].is(Kind::Column));
        if (!s[at - 1].is(Kind::OneOf) && !isBound)
            continue;
        const Term& left = *s.term(at - 1);
        const bool opposite = s[right].isCondition() ? *s.term(right) == negate(left)
                                                           || (s[right].is(Kind::Not)
                                                               && contains(s.term(right)->args[0].args, left))
                                                     : s[right].is(Cue::Not) && !s[right + 1].isTerm();
        if (!opposite)
            continue;
        const bool flag = s.schema.isFlag(left.args[0]);
        addOnce(s.draft.groups, flag ? left.args[0] : combine(Kind::Cases, {left, negate(left)}));
        s.erase(at - 1, right);
    }
}

} // namespace

void readLogic(Sentence& s)
{
    readParallelAlternatives(s);
    // "Not A or B" denies both.
    for (int at = s.size() - 1; at > 0; --at) {
        if (s[at].cues == Cue::Or && s[at - 1].isCondition() && s[at + 1].isCondition()
            && !isAggregated(*s.term(at - 1)) && !isAggregated(*s.term(at + 1)))
            s.fold(at - 1, at + 1, combine(Kind::Or, {*s.term(at - 1), *s.term(at + 1)}));
    }
    for (int at = s.size() - 1; at >= 0; --at) {
        if (s[at].is({Cue::Not, Cue::Never}))
            readNegation(s, at);
        else if (!readOnlyRelated(s, at) && (s[at].is(Cue::Always) || saysAll(s, at)))
            readAlways(s, at);
    }
    readOpposites(s);
    readBoth(s);
    readAlternatives(s);
    readRelativeClauses(s);
}

} // namespace querent::planner
