#include "engine/planner/schema/schema.h"

#include "engine/core/words.h"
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
            && (Vocabulary::instance().isA("tally", words(id)[0])
                || (words(id)[0] == u"total" && column(id).type == ValueType::Integer && dates(table).empty()
                    && column(id).unit.kind != Unit::Kind::Money && sourceTables().size() == 1
                    && columnsOf(table).size() <= 6)))
            return columnTerm(id);
    }
    // A table of one figure for each thing and period is about that figure.
    std::vector<ColumnId> measures = columnsOf(table);
    std::erase_if(measures, [&](ColumnId id) { return !isMeasure(columnTerm(id)); });
    const std::vector<ColumnId> own = dates(table);
    const bool panel = measures.size() == 1 && !own.empty() && this->table(table).key.size() == 2
                       && contains(this->table(table).key, own.front().column);
    return panel && sourceTables().size() == 1 ? std::optional(columnTerm(measures[0])) : std::nullopt;
}

bool Schema::mayAddUp(const Term& term) const
{
    if (!hasRole(term, Role::Measure) || additivity(term) == Additivity::Rate
        || additivity(term) == Additivity::Snapshot)
        return false;
    const Vocabulary& vocabulary = Vocabulary::instance();
    const QStringList& name = words(term.column);
    return vocabulary.anyIsA("either", name)
           || (!vocabulary.anyIsA("flow", name) && !vocabulary.anyIsA("level", name)
               && unit(term).kind != Unit::Kind::Money);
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
    // Journeys' distances add up, where those of commutes do not.
    const std::vector<ColumnId> own = dates(id.table);
    const bool ofEvents = !own.empty() && !isYear(columnTerm(own.front()))
                          && std::ranges::none_of(columnsOf(id.table), [&](ColumnId other) {
                                 return words(other).contains("age") || words(other).contains("price");
                             });
    if (ofEvents && name.contains("distance"))
        return Additivity::Flow;
    const bool timeTaken =
        name.contains("day") && (name.contains("to") || name.contains("since") || name.contains("on"));
    if (isPerUnit(columnTerm(id)) || timeTaken
        || (vocabulary.anyIsA("level", name) && !name.contains("total")
            && !(name.contains("gross") && name.contains("weight")))
        || measure.role != Role::Measure)
        return Additivity::Level;
    if (vocabulary.anyIsA("flow", name) || measure.unit.kind == Unit::Kind::Money)
        return Additivity::Flow;
    // With nothing in the name to go by, whole numbers and plurals are taken for counts.
    const QString written = splitName(measure.name).value(splitName(measure.name).size() - 1);
    const bool counts =
        measure.type == ValueType::Integer || (written.size() > 4 && singular(written) != written);
    return counts && toNumber(measure.profile.min) >= 0 ? Additivity::Flow : Additivity::Level;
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
