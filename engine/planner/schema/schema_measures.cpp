#include "engine/planner/schema/schema.h"

#include "engine/planner/words/vocabulary.h"

namespace querent::planner {

bool Schema::isPlanned(const Term& term) const
{
    return term.is(Kind::Column) && Vocabulary::instance().anyIsA("planned", words(term.column));
}

bool Schema::isPerUnit(const Term& term) const
{
    if (!term.is(Kind::Column))
        return false;
    const QStringList& name = words(term.column);
    return name.value(0) == u"unit"
           && (name.contains("price") || name.contains("cost") || name.contains("value"));
}

std::optional<Term> Schema::tally(int table) const
{
    for (const ColumnId id : columnsOf(table)) {
        if (isMeasure(columnTerm(id)) && words(id).size() == 1
            && Vocabulary::instance().isA("tally", words(id)[0]))
            return columnTerm(id);
    }
    return std::nullopt;
}

bool Schema::isUnwelcome(const Term& figure) const
{
    return anyPart(figure,
                   [&](const Term& part) {
                       const bool names = part.is(Kind::Column)
                                          && Vocabulary::instance().anyIsA("unwelcome", words(part.column));
                       return names
                              || (part.is(Kind::OneOf)
                                  && Vocabulary::instance().isA("unwelcome",
                                                                toText(part.values.front()).toLower()));
                   })
           || Vocabulary::instance().anyIsA("unwelcome", figure.label.split(' '));
}

Additivity Schema::columnAdditivity(ColumnId id) const
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    const Column& measure = column(id);
    const QStringList& name = words(id);
    const bool percent =
        measure.unit.kind == Unit::Kind::Percent || measure.unit.kind == Unit::Kind::Fraction;
    const bool moneyMargin =
        name.contains("margin") && measure.unit.kind == Unit::Kind::Money && !name.contains("percent");
    const bool statesItsRate = name.contains("percent") && std::ranges::any_of(name, [](const QString& word) {
                                   return word[0].isDigit();
                               });
    if (!statesItsRate && !moneyMargin && (percent || vocabulary.anyIsA("rate", name)))
        return Additivity::Rate;
    if (vocabulary.anyIsA("snapshot", name) || name == QStringList{"pop"})
        return Additivity::Snapshot;
    const bool timeTaken =
        name.contains("day") && (name.contains("to") || name.contains("since") || name.contains("on"));
    if (isPerUnit(columnTerm(id)) || timeTaken
        || (vocabulary.anyIsA("level", name) && !name.contains("total")) || measure.role != Role::Measure)
        return Additivity::Level;
    if (vocabulary.anyIsA("flow", name) || measure.unit.kind == Unit::Kind::Money)
        return Additivity::Flow;
    // With nothing in the name to go by, whole numbers are taken for counts.
    return measure.type == ValueType::Integer && toNumber(measure.profile.min) >= 0 ? Additivity::Flow
                                                                                    : Additivity::Level;
}

Additivity Schema::additivity(const Term& term) const
{
    if (term.is(Kind::Column))
        return columnAdditivity(term.column);
    if (term.is(Kind::Aggregate, Op::Count))
        return term.args[0].is(Kind::Rows) ? Additivity::Flow : Additivity::Level;
    if (term.is(Kind::Aggregate, Op::Sum))
        return additivity(term.args[0]) == Additivity::Snapshot ? Additivity::Snapshot : Additivity::Flow;
    if (term.is(Kind::Window, Op::ShareOfTotal))
        return Additivity::Flow;
    if (!term.is(Kind::Arithmetic))
        return Additivity::Level;
    const Additivity left = additivity(term.args[0]);
    const Additivity right = additivity(term.args[1]);
    if (term.args[1].is(Kind::Constant))
        return left;
    if (term.op == Op::Divide)
        return Additivity::Rate;
    return term.op == Op::Multiply ? std::min(left, right) : std::max(left, right);
}

Unit Schema::unit(const Term& term) const
{
    if (term.unit)
        return *term.unit;
    if (term.is(Kind::Column))
        return column(term.column).unit;
    if (term.is(Kind::TimePart))
        return {Unit::Kind::Identifier};
    if (term.is(Kind::Window, Op::ShareOfTotal))
        return {Unit::Kind::Fraction};
    if (term.op == Op::Count || term.op == Op::Correlation || term.op == Op::Rank || term.args.empty())
        return {};
    Unit left = unit(term.args[0]);
    if (!term.is(Kind::Arithmetic) || term.op == Op::Add || term.op == Op::Subtract)
        return left;
    Unit right = unit(term.args[1]);
    if (right.kind == Unit::Kind::Money)
        return term.op == Op::Multiply ? right : Unit();
    return left.kind == Unit::Kind::Money ? left : Unit();
}

} // namespace querent::planner
