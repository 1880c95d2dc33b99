#include "engine/planner/schema/schema.h"

#include "engine/core/words.h"
#include "engine/planner/schema/name_words.h"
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
    return (name.value(0) == u"unit" || name.endsWith("each"))
           && (name.contains("price") || name.contains("cost") || name.contains("value"));
}

bool Schema::isDuration(const Term& term) const
{
    if (!hasRole(term, Role::Measure))
        return term.is(Kind::DaysBetween);
    // "Hours" are a length, and "hour" is a time of day.
    const bool partOfDate = Vocabulary::instance().grains.contains(foldText(columnIn(term)->name))
                            && !columnIn(term)->name.endsWith('s', Qt::CaseInsensitive);
    return Vocabulary::instance().anyIsA("lasting", words(term.column)) && !words(term.column).contains("per")
           && !words(term.column).contains("percent") && !words(term.column).contains("rate") && !partOfDate;
}

std::optional<Term> Schema::tally(int table) const
{
    constexpr std::size_t mostFigures = 3;
    Terms measures;
    std::ranges::transform(columnsOf(table), std::back_inserter(measures), columnTerm);
    std::erase_if(measures, [&](const Term& column) { return !isMeasure(column); });
    // A row that happened at one moment is one case.
    if (!dates(table).empty() && column(dates(table).front()).type == ValueType::DateTime
        && columnsOf(table).size() > 4 * mostFigures)
        return std::nullopt;
    const bool lone = sourceTables().size() == 1;
    const auto describes = [&](ColumnId id) {
        return column(id).role == Role::Text && words(id).contains("description");
    };
    const bool ofMoney = std::ranges::any_of(
        measures, [&](const Term& measure) { return unit(measure).kind == Unit::Kind::Money; });
    for (const Term& measure : ofMoney ? Terms() : measures) {
        const QString name = words(measure.column).join(' ');
        const bool whole = columnIn(measure)->type == ValueType::Integer;
        if (name == u"count"
            || (measures.size() <= mostFigures
                && (Vocabulary::instance().isA("tally", name)
                    || (name == u"total" && whole && lone
                        && std::ranges::none_of(columnsOf(table), describes)))))
            return measure;
    }
    // A table of one figure for each thing and period is about that figure.
    const std::vector<ColumnId>& own = dates(table);
    if (!lone || measures.size() != 1 || own.empty())
        return std::nullopt;
    const std::vector<int>& key = this->table(table).key;
    const bool panel =
        (key.size() <= 2 && contains(key, own.front().column)) || words(measures[0].column) == words(table)
        || (words(measures[0].column) == QStringList{"value"} && grainOf(own.front()) != TimeGrain::Day);
    return panel ? std::optional(measures[0]) : std::nullopt;
}

std::optional<Term> Schema::mainFigure() const
{
    if (sourceTables().size() != 1)
        return std::nullopt;
    std::vector<ColumnId> measures = columnsOf(0);
    std::erase_if(measures, [&](ColumnId id) { return !isMeasure(columnTerm(id)); });
    return measures.size() == 1 && !words(measures[0]).contains("age") ? columnTerm(measures[0]) : tally(0);
}

std::optional<Term> Schema::panelThing(int index) const
{
    std::vector<int> key = table(index).key;
    const auto times = std::erase_if(key, [&](int part) { return column({index, part}).role == Role::Time; });
    return times == 1 && key.size() == 1 ? std::optional(columnTerm({index, key[0]})) : std::nullopt;
}

bool Schema::mayAddUp(const Term& term) const
{
    if (!hasRole(term, Role::Measure) || term.use == Term::Use::Total || additivity(term) == Additivity::Rate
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
                       // A return that can be below zero is a yield.
                       const bool names = part.is(Kind::Column)
                                          && Vocabulary::instance().anyIsA("unwelcome", words(part.column))
                                          && !(words(part.column).contains("return")
                                               && toNumber(columnIn(part)->profile.min) < 0);
                       return names || (part.is(Kind::Column) && words(part.column).endsWith("rank"))
                              || (isDuration(part) && part.is(Kind::Column)
                                  && words(part.column).contains("time"))
                              || (part.is(Kind::OneOf)
                                  && Vocabulary::instance().isA("unwelcome",
                                                                toText(part.values.front()).toLower()));
                   })
           || Vocabulary::instance().anyIsA("unwelcome", figure.label.split(' '));
}

bool Schema::isWelcome(const Term& figure) const
{
    // The rate of some outcome is good only if the outcome is known to be.
    if (figure.is(Kind::Arithmetic, Op::Divide) && !figure.args[0].where.empty()) {
        return anyPart(figure.args[0].where.front(), [&](const Term& part) {
            const QStringList names =
                part.is(Kind::Column)  ? words(part.column) + QStringList{words(part.column).join(' ')}
                : part.is(Kind::OneOf) ? QStringList{toText(part.values.front()).toLower()}
                                       : QStringList();
            return Vocabulary::instance().anyIsA("welcome", names);
        });
    }
    if (figure.is(Kind::Aggregate, Op::Average) && figure.args[0].is(Kind::Column))
        return isWelcome(figure.args[0]);
    // A figure that stays within ten is a mark.
    const Column* own = columnIn(figure);
    return !own || (toNumber(own->profile.min) >= 1 && toNumber(own->profile.max) <= 10)
           || unit(figure).kind == Unit::Kind::Money
           || Vocabulary::instance().anyIsA("welcome", words(figure.column))
           || words(figure.column).contains("return")
           || std::ranges::any_of(words(figure.column), isParticiple);
}

bool Schema::holdsEvents(int table) const
{
    if (table < 0)
        return false;
    const std::vector<ColumnId>& own = dates(table);
    const auto describesThing = [&](ColumnId id) {
        return Vocabulary::instance().anyIsA("trait", words(id));
    };
    return !own.empty() && !isYear(columnTerm(own.front()))
           && std::ranges::none_of(columnsOf(table), describesThing);
}

bool Schema::isCount(const Term& term) const
{
    return hasRole(term, Role::Measure) && columnIn(term)->type == ValueType::Integer
           && unit(term).kind == Unit::Kind::Plain && additivity(term) == Additivity::Flow
           && !isDuration(term);
}

bool Schema::mayBeMoney(const Term& measure) const
{
    const QStringList& name = words(measure.column);
    return name.contains("amount") || Vocabulary::instance().anyIsA("monetary", name)
           || Vocabulary::instance().anyIsA("earning", name);
}

bool Schema::holdsTotals(int table) const
{
    if (const std::optional<Term> figure = tally(table); figure && !mayBeMoney(*figure))
        return true;
    const std::vector<ColumnId>& own = dates(table);
    if (sourceTables().size() > 1 || own.empty() || grainOf(own.front()) < TimeGrain::Month)
        return false;
    // A year of birth or of release belongs to a thing.
    const bool ofPeriod = namesPeriod(own.front());
    const auto marksOneCase = [&](ColumnId id) {
        return column(id).profile.unique ? !isMeasure(columnTerm(id)) && id != own.front()
                                         : Vocabulary::instance().anyIsA("trait", words(id));
    };
    return ofPeriod && (repeatsEvenly(own.front()) || contains(this->table(table).key, own.front().column))
           && std::ranges::none_of(columnsOf(table), marksOneCase);
}

std::optional<Term> Schema::outturnOf(const Term& planned) const
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    QStringList name = words(planned.column);
    name.removeIf([&](const QString& word) {
        return vocabulary.isA("planned", word) || vocabulary.units.value(word).kind == u"money";
    });
    Terms found;
    for (int table = 0; table < std::ssize(sourceTables()) && !name.isEmpty(); ++table) {
        for (const ColumnId id : columnsOf(table)) {
            const Term other = columnTerm(id);
            if (isMeasure(other) && !isPlanned(other) && (!isUnwelcome(other) || isUnwelcome(planned))
                && std::ranges::all_of(name, [&](const QString& word) { return words(id).contains(word); }))
                found.push_back(other);
        }
    }
    // Of several costs, the total is what was estimated.
    if (found.size() > 1)
        std::erase_if(found, [&](const Term& other) {
            return !words(other.column).startsWith("total") && !words(other.column).startsWith("actual");
        });
    return found.size() == 1 ? std::optional(found[0]) : std::nullopt;
}

Additivity Schema::columnAdditivity(ColumnId id) const
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    const Column& measure = column(id);
    // A bare "value" is whatever the table is named for.
    const QStringList& name =
        words(id) == QStringList{"value"} && sourceTables().size() == 1
                && vocabulary.isA("level", words(id.table).value(words(id.table).size() - 1))
            ? words(id.table)
            : words(id);
    const bool percent =
        measure.unit.kind == Unit::Kind::Percent || measure.unit.kind == Unit::Kind::Fraction;
    const bool moneyMargin =
        name.contains("margin")
        && (measure.unit.kind == Unit::Kind::Money || toNumber(measure.profile.max) > 100)
        && !name.contains("percent");
    const bool statesItsRate = name.contains("percent") && std::ranges::any_of(name, [](const QString& word) {
                                   return word[0].isDigit();
                               });
    if (!statesItsRate && !moneyMargin && (percent || vocabulary.anyIsA("rate", name)))
        return Additivity::Rate;
    // Before another word, these two are short for "arrival" and "popular".
    if (vocabulary.anyIsA("snapshot", name) || name == QStringList{"pop"} || name.endsWith("arr"))
        return Additivity::Snapshot;
    if (vocabulary.anyIsA("extent", name) && holdsEvents(id.table) && !name.contains("unit"))
        return Additivity::Flow;
    // "Rent received" adds up, though a rent does not.
    if (name.size() == 2 && name[0] == u"rent" && isParticiple(name[1]) && holdsEvents(id.table))
        return Additivity::Flow;
    // The cost of wages adds up, though a wage does not.
    if (name.size() == 2 && vocabulary.isA("costing", name[1]) && holdsEvents(id.table)
        && (name[0] == u"wage" || name[0] == u"salary" || name[0] == u"rent"))
        return Additivity::Flow;
    // "Minutes watched" and "hours worked" pile up.
    if (name.size() == 2 && vocabulary.isA("lasting", name[0]) && isParticiple(name[1])
        && holdsEvents(id.table))
        return Additivity::Flow;
    // So do those "sold this year".
    if (name.size() > 2 && isParticiple(name[name.size() - 3])
        && (name[name.size() - 2] == u"this" || name[name.size() - 2] == u"last"))
        return Additivity::Flow;
    const bool timeTaken =
        name.contains("day") && (name.contains("to") || name.contains("since") || name.contains("on"));
    if (isPerUnit(columnTerm(id)) || timeTaken
        || (vocabulary.anyIsA("level", name) && !name.contains("total")) || measure.role != Role::Measure)
        return Additivity::Level;
    // What was billed, pledged or made is an amount.
    if (vocabulary.anyIsA("flow", name) || moneyMargin || measure.unit.kind == Unit::Kind::Money
        || std::ranges::any_of(name, isParticiple))
        return Additivity::Flow;
    // With nothing in the name to go by, whole numbers and plurals are taken for counts.
    const QString written = splitName(measure.name).value(splitName(measure.name).size() - 1);
    // A few small numbers are marks on a scale.
    const bool scale = toNumber(measure.profile.max) <= 10 && toNumber(measure.profile.min) == 1
                       && measure.profile.distinct > 2;
    const bool counts = (measure.type == ValueType::Integer && !scale)
                        || (written.size() > 3 && singular(written) != written);
    return counts && toNumber(measure.profile.min) >= 0 ? Additivity::Flow : Additivity::Level;
}

Additivity Schema::additivity(const Term& term) const
{
    if (term.is(Kind::Column)) {
        const Additivity own = columnAdditivity(term.column);
        return own == Additivity::Level && term.use == Term::Use::Total ? Additivity::Flow : own;
    }
    if (term.is(Kind::Aggregate, Op::Count))
        return term.args[0].is(Kind::Rows) ? Additivity::Flow : Additivity::Level;
    if (term.is(Kind::Aggregate, Op::Sum))
        return additivity(term.args[0]) == Additivity::Snapshot ? Additivity::Snapshot : Additivity::Flow;
    if (term.is(Kind::Window, Op::ShareOfTotal))
        return term.per.empty() ? Additivity::Flow : Additivity::Level;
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

std::optional<UnitWord> Schema::ownUnit(const Term& measure) const
{
    const QHash<QString, UnitWord>& units = Vocabulary::instance().units;
    if (measure.is(Kind::DaysBetween))
        return units["day"];
    if (measure.is(Kind::Aggregate) && measure.op != Op::Count)
        return ownUnit(measure.args[0]);
    if (measure.is(Kind::Column)) {
        for (const QString& word : words(measure.column).mid(0, words(measure.column).indexOf("per"))) {
            if (units.contains(word) && units[word].kind != u"plain")
                return units[word];
        }
    }
    return std::nullopt;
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
