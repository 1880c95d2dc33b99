#include "engine/planner/compose/compose.h"

namespace querent::planner {
namespace {

bool isText(const Sentence& s, int at)
{
    return s[at].is(Kind::Constant) && std::holds_alternative<QString>(s.term(at)->values[0]);
}

bool isTextColumn(const Sentence& s, int at)
{
    const Column* column = s.term(at) ? s.schema.columnIn(*s.term(at)) : nullptr;
    return column && (column->type == ValueType::Text || column->type == ValueType::Binary);
}

/// What names the rows, or for a UUID their key.
std::optional<Term> labelOf(const Sentence& s, int rows, const QString& text)
{
    const int table = s[rows].is(Kind::Rows) ? s.tableAt(rows) : -1;
    if (table < 0)
        return std::nullopt;
    const bool isUuid =
        QByteArray::fromHex(text.toLatin1()).size() == 16 && text.size() - text.count('-') == 32;
    const std::vector<int>& columns = isUuid ? s.schema.table(table).key : s.schema.table(table).label;
    return columns.size() == 1 ? std::optional(columnTerm({table, columns[0]})) : std::nullopt;
}

/// "Name contains 'son'", "has the word 'film' in its title", "products starting with B".
int readTextMatch(Sentence& s, int at)
{
    const Cues searching{Cue::Contains, Cue::StartsWith, Cue::EndsWith};
    const int lead = s.before(at - 1, linking | searching | Cue::Not);
    Op op = Op::Is;
    for (int i = lead + 1; i < at; ++i) {
        const Op said = s[i].is(Cue::StartsWith) ? Op::StartsWith
                        : s[i].is(Cue::EndsWith) ? Op::EndsWith
                        : s[i].is(Cue::Contains) ? Op::Contains
                                                 : op;
        op = op == Op::Is || op == Op::Contains ? said : op;
    }
    const bool namedAfter = s[at + 1].is(Cue::In) && isTextColumn(s, at + 2);
    // "With oak in the name", of whatever was named before.
    const bool inName = !namedAfter && s[at + 1].is(Cue::In) && s[at + 2].is(Cue::Show);
    if (inName && s[lead].is(Kind::Aggregate) && s.term(lead)->op == Op::Count
        && s.term(lead)->args[0].is(Kind::Column))
        return s.foldCondition(lead + 1, at + 2,
                               {.kind = Kind::Matches,
                                .op = Op::Contains,
                                .values = s.term(at)->values,
                                .args = s.term(lead)->args});
    op = (namedAfter || inName) && op == Op::Is ? Op::Contains : op;
    const auto matching = [&](const Term& column) {
        return Term{.kind = Kind::Matches, .op = op, .values = s.term(at)->values, .args = {column}};
    };
    if (namedAfter)
        return s.foldCondition(lead + 1, at + 2, matching(*s.term(at + 2)));
    if (isTextColumn(s, lead)) {
        const bool asked = !s.nounBefore(lead) && op != Op::Is;
        return s.foldCondition(asked ? lead + 1 : lead, at, matching(*s.term(lead)));
    }
    if (op == Op::Is && isTextColumn(s, at + 1))
        return s.foldCondition(at, at + 1, matching(*s.term(at + 1)));
    if (const std::optional<Term> label = labelOf(s, lead, toText(s.term(at)->values[0])))
        return s.foldCondition(lead + 1, at, matching(*label));
    return at;
}

/// Whether some value may say that there is none.
bool hasNoneValue(const Column& column)
{
    return column.profile.values.empty() || column.type != ValueType::Text
           || std::ranges::any_of(column.profile.values, [](const ValueCount& held) {
                  const QString text = toText(held.value).toLower();
                  return text.size() < 2 || text.startsWith(u"no") || text.startsWith(u"un")
                         || text.startsWith(u"without");
              });
}

/// "Email is missing", "missing email", "with no email".
int readMissing(Sentence& s, int at)
{
    const auto missing = [&](int column) { return combine(Kind::Missing, {*s.term(column)}); };
    const int name = s.before(at - 1, {Cue::Is, Cue::Not});
    // "Did not report a fee" is said only of what some rows lack.
    const Column* object = s[at + 1].is(Cue::Verb) && s[at + 3].is(Cue::Stop) && s.isMeasure(at + 2)
                               ? s.schema.columnIn(*s.term(at + 2))
                               : nullptr;
    const int next = object && mayLack(*object) ? at + 2 : s.after(at + 1, Cue::Have);
    if (s[at].is(Cue::Missing) && s[name].is(Kind::Column) && !s[at + 1].is(Kind::Column))
        return s.foldCondition(name, at, missing(name));
    if (s[at].is(Cue::Missing) && s.isFlag(next))
        s.edit(at).cues = Cue::Not;
    if (!s[next].is(Kind::Column) || s.isFlag(next) || s[next].verbal || s[next + 1].is(Kind::Rows))
        return at;
    const Column& column = *s.schema.columnIn(*s.term(next));
    // "Sales, not counting tips" leaves out the tips, and not the sales that had one.
    if (s[at].is(Cue::LeavingOut) && column.role == Role::Measure)
        return at;
    const bool canBeZero = column.role == Role::Measure
                           && (toNumber(column.profile.min) <= 0
                               || (s[next].isExact() && s[next].plural && s.schema.isCount(*s.term(next))
                                   && s[at - 1].is(Cue::Have)));
    const bool amount = s.schema.additivity(*s.term(next)) <= Additivity::Snapshot;
    const Term zero = oneOf(*s.term(next), {std::int64_t(0)});
    // "Carriers with no damage" had none on any of their rows.
    if (!s[at].is(Cue::Missing) && column.role == Role::Measure && amount && s[at - 1].is(Cue::Have)
        && s.ownerOfMany(s.before(at - 1, linking), s.tableAt(next))) {
        const Term some = combine(Kind::Exists, {compare(Op::Greater, *s.term(next), number(0))});
        s.fold(at, next, {.kind = Kind::Not, .op = Op::Never, .args = {some}});
    } else if (s[at].is(Cue::Missing) || (mayLack(column) && (!canBeZero || !amount))) {
        s.fold(at, next, missing(next));
    } else if (column.role == Role::Category && s[next].determined && s[next + 1].is(Cue::Stop)
               && s[at - 1].is(Kind::Rows) && !hasNoneValue(column)) {
        s.cost += 0.4;
        s.fold(at, next, missing(next));
    } else if (canBeZero) {
        s.fold(at, next, mayLack(column) ? combine(Kind::Or, {zero, missing(next)}) : zero);
    }
    return at;
}

/// A flag by itself picks the rows where it is set, unless it is grouped by or listed among other columns.
void readFlag(Sentence& s, int at)
{
    const int lead = s.before(at - 1, Cue::Verb);
    const Cues joiners{Cue::And, Cue::Comma};
    const bool afterColumn =
        s[lead].is(joiners) && !s[lead].is(Cue::Have) && s[s.before(lead, joiners)].is(Kind::Column);
    const bool beforeColumn =
        s[at + 1].is(joiners) && s[at + 2].is(Kind::Column) && s.isDimension(at + 2) && !s.isFlag(at + 2);
    const bool staysColumn =
        afterColumn || beforeColumn
        || (s[at - 1].is(grouping | Cue::Distribution) && (!s[at].determined || s[at].length() > 1)
            && !(s[at].plural && s[at - 2].is({Cue::Have, Cue::Verb})))
        || (s[at + 1].is(Cue::Distribution) && !s.nounBefore(at));
    if (!staysColumn || s[at - 1].is(Cue::Versus) || s[at + 1].is(Kind::Rows))
        s.edit(at).term = s.schema.isSet(*s.term(at));
}

} // namespace

std::optional<Term> presenceOf(const Schema& schema, const Term& term)
{
    const Column* column = schema.columnIn(term);
    if (column && column->role == Role::Measure && toNumber(column->profile.min) == 0)
        return compare(Op::Greater, term, number(0));
    return column && mayLack(*column) ? std::optional(negate(combine(Kind::Missing, {term}))) : std::nullopt;
}

/// "With a coupon against without", of a column that not every row has a value in.
void readWithAndWithout(Sentence& s)
{
    // "With and without a coupon" is the same, in another order.
    if (const int both = s.findIf([&](int i) {
            return s[i - 1].is(Cue::Have) && s[i].is({Cue::And, Cue::Versus}) && s[i + 1].is(Cue::Not)
                   && s[i + 2].is(Kind::Column) && !s.isFlag(i + 2);
        });
        both >= 0) {
        std::swap(s.edit(both + 1), s.edit(both + 2));
        std::swap(s.edit(both), s.edit(both + 1));
    }
    const int at = s.findIf([&](int i) {
        return s[i - 1].is(Cue::Have) && s[i].is(Kind::Column) && !s.isFlag(i)
               && s[i + 1].is({Cue::Versus, Cue::And}) && s[s.after(i + 2, Cue::Them)].is(Cue::Not)
               && s[s.after(i + 2, {Cue::Them, Cue::Not})].is(Cue::Stop);
    });
    if (const std::optional<Term> present = at < 0 ? std::nullopt : presenceOf(s.schema, *s.term(at))) {
        s.draft.groups.push_back(combine(Kind::Cases, {*present, negate(*present)}));
        s.erase(at - 1, s.find(Cue::Not, at));
    }
}

void readMatches(Sentence& s)
{
    readWithAndWithout(s);
    for (int at = 0; at < s.size(); ++at) {
        if (isText(s, at))
            at = readTextMatch(s, at);

        else if (s[at].is({Cue::Missing, Cue::Not}))
            at = readMissing(s, at);
    }
    for (int at = 0; at < s.size(); ++at) {
        if (s.isFlag(at))
            readFlag(s, at);
    }
}

} // namespace querent::planner
