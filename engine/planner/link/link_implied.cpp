#include "engine/planner/link/link.h"

#include "engine/core/words.h"
#include "engine/planner/link/concepts.h"
#include "engine/planner/resolve/measures.h"
#include "engine/planner/schema/name_words.h"
#include "engine/planner/words/dictionary.h"
#include "engine/planner/words/vocabulary.h"

namespace querent::planner {
namespace {

bool mayEndName(const Schema& schema, const Term& column, const QString& word)
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    if (schema.isFlag(column))
        return vocabulary.isA("bearing", word);
    if (!schema.isMeasure(column))
        return schema.hasRole(column, Role::Category) && vocabulary.isA("sorting", word);
    // Nor is the "order count" the order total.
    if (word == u"count"
        && (schema.unit(column).kind == Unit::Kind::Money || schema.words(column.column).endsWith("total")))
        return false;
    if (schema.unit(column).kind == Unit::Kind::Money
        && (word == u"length" || word == u"time" || word == u"speed"))
        return false;
    // The rate of a count is not that count.
    const bool mayBeRate = schema.columnIn(column)->type != ValueType::Integer
                           && schema.additivity(column) >= Additivity::Level
                           && schema.unit(column).kind != Unit::Kind::Money;
    // Nor is a credit score the credit limit, or any amount of money.
    if (word == u"score" && schema.words(column.column).size() > 1
        && (vocabulary.isA("level", schema.words(column.column).last())
            || toNumber(schema.columnIn(column)->profile.max) > 2000))
        return false;
    return vocabulary.isA("measuring", word) || (vocabulary.isA("proportion", word) && mayBeRate);
}

/// "Supplier grade", beside a column called grade, is that column. "Fuel type" is still the fuel.
bool namesPartOf(const Schema& schema, const Lattice& lattice, const Phrase& owner)
{
    return lattice.namesColumn(owner.end, owner.end + 1)
           && (schema.isNumber(*owner.term)
               || !Vocabulary::instance().isA("classifying", singular(lattice.word(owner.end))));
}

/// In "postage cost", "net time" and "chronic conditions", the noun only says what kind of figure it is.
bool describesNoun(const Schema& schema, const Lattice& lattice, const Phrase& measure)
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    const QString word = lattice.word(measure.end - 1);
    const QString noun = singular(lattice.word(measure.end));
    if (schema.unit(*measure.term).kind == Unit::Kind::Money)
        return vocabulary.isA("costing", noun) && !lattice.namesColumn(measure.end, measure.end + 1)
               && !measure.verbal;
    // "Total" goes before any noun, so only a count that has no other name can be that noun's.
    if (vocabulary.cues.value(word).contains(Cue::Sum)
        && (schema.words(measure.term->column).size() > 1
            || schema.columnIn(*measure.term)->type != ValueType::Integer))
        return false;
    return measure.isExact() && !isParticiple(word) && dictionary::isAdjective(word)
           && dictionary::isMostlyNoun(noun) && !vocabulary.cues.contains(noun)
           && !vocabulary.grains.contains(noun) && !dictionary::namesPeople(noun);
}

/// "Out of stock", "free delivery", "fat free".
void linkAbsence(const Schema& schema, Lattice& lattice, Phrase phrase)
{
    const Term column = *phrase.term;
    const bool outOf = lattice.words(phrase.begin - 2, phrase.begin) == u"out of";
    const bool canBeZero = schema.isMeasure(column) && toNumber(schema.columnIn(column)->profile.min) == 0;
    phrase.term = schema.isFlag(column) ? negate(schema.isSet(column)) : oneOf(column, {std::int64_t(0)});
    if (outOf
        && (schema.isFlag(column) ? schema.words(column.column).contains("in")
                                  : canBeZero && schema.additivity(column) == Additivity::Snapshot))
        lattice.add(widened(phrase, 2, 0, -0.2));
    else if (canBeZero && lattice.word(phrase.begin - 1) == u"free")
        addAssumedName(schema, lattice, widened(phrase, 1, 0, 0));
    else if (canBeZero && lattice.word(phrase.end) == u"free")
        addAssumedName(schema, lattice, widened(phrase, 0, 1, 0));
}

/// "Per head", and "more than 20 an hour".
void linkPerUnit(const Lexicon& lexicon, Lattice& lattice)
{
    for (int at = 1; at < lattice.size(); ++at) {
        const bool perHead =
            lattice.word(at - 1) == u"per" && lattice.isAnyOf(at, {u"head", u"capita", u"person"});
        if (const std::optional<Term> population =
                perHead ? measureFor(lexicon, "population", -1) : std::nullopt)
            lattice.add({.begin = at,
                         .end = at + (lattice.words(at + 1, at + 3) == u"of population" ? 3 : 1),
                         .term = population,
                         .cost = 0.6});
        const bool perUnit =
            lattice.words(at - 1, at + 1) == u"per unit" && lattice.word(at + 1) != u"of"
            && !lattice.any([&](const Phrase& price) {
                   return price.end == at - 1 && price.isTerm() && lexicon.schema.isPerUnit(*price.term);
               });
        if (const std::optional<Term> units = perUnit ? measureFor(lexicon, "quantity", -1) : std::nullopt)
            addAssumedName(lexicon.schema, lattice,
                           {.begin = at, .end = at + 1, .term = units, .cost = 0.45});
        static const QHash<QString, QString> rates{{"hour", "hourly pay"},
                                                   {"day", "day rate"},
                                                   {"night", "nightly rate"},
                                                   {"month", "monthly price"}};
        const bool priced = rates.contains(lattice.word(at)) && lattice.isAnyOf(at - 1, {u"a", u"an", u"per"})
                            && at > 1 && lattice.tokens[at - 2].type == Token::Type::Number;
        if (const std::optional<Term> rate =
                priced ? measureFor(lexicon, rates[lattice.word(at)], -1) : std::nullopt)
            addAssumedName(lexicon.schema, lattice,
                           {.begin = at - 1, .end = at + 1, .term = rate, .cost = 0});
    }
}

/// "Under $1 a box", beside a price per box.
void linkOwnRate(const Schema& schema, Lattice& lattice, const Phrase& price)
{
    const QStringList& name = schema.words(price.term->column);
    if (name.size() < 3 || name[name.size() - 2] != u"per")
        return;
    for (int at = 2; at < lattice.size(); ++at) {
        if (lattice.word(at) == name.last() && lattice.isAnyOf(at - 1, {u"a", u"an", u"per"})
            && lattice.tokens[at - 2].type == Token::Type::Number)
            addName(schema, lattice, {.begin = at - 1, .end = at + 1, .term = price.term, .cost = 0});
    }
}

/// Where each row counts its orders, their average value is the takings over that count.
void linkOrderValue(const Lexicon& lexicon, Lattice& lattice, const Run& run)
{
    const Schema& schema = lexicon.schema;
    if (!Vocabulary::instance().isA("basket", run.words) || schema.sourceTables().size() > 1)
        return;
    const std::optional<Term> money = measureFor(lexicon, "money", 0);
    for (const ColumnId id : money ? schema.columnsOf(0) : std::vector<ColumnId>()) {
        const QStringList& name = schema.words(id);
        if (name.size() == 1 && Vocabulary::instance().isA("document", name[0])
            && schema.isCount(columnTerm(id)))
            addAssumedName(schema, lattice,
                           {.begin = run.begin,
                            .end = run.end,
                            .term = labelled(ratioOf(schema, *money, columnTerm(id)), run.words),
                            .cost = 0.1});
    }
}

/// "Seats at least 8 people" compares the capacity, and counts nobody.
void linkRoomFor(const Lexicon& lexicon, Lattice& lattice)
{
    const auto houses = [](const Token& token) { return Vocabulary::instance().isA("housing", token.word); };
    for (int at = 2; at < lattice.size(); ++at) {
        if (!lattice.isAnyOf(at, {u"people", u"persons", u"guests"}) || !wholeNumberAt(lattice, at - 1)
            || std::ranges::none_of(lattice.tokensOf(std::max(0, at - 4), at), houses))
            continue;
        if (const std::optional<Term> capacity = measureFor(lexicon, "capacity", -1)) {
            std::erase_if(lattice.phrases, [at](const Phrase& other) { return other.begin == at; });
            addAssumedName(lexicon.schema, lattice,
                           {.begin = at, .end = at + 1, .term = capacity, .cost = 0.3});
        }
    }
}

/// "Wind speed" for a column called wind, "current stock" for one called stock.
void linkFullerName(const Schema& schema, Lattice& lattice, const Phrase& phrase)
{
    const Term& column = *phrase.term;
    const QString next = singular(lattice.word(phrase.end));
    if (lattice.word(phrase.begin - 1) == u"current" && schema.additivity(column) == Additivity::Snapshot)
        lattice.add(widened(phrase, 1, 0, 0.2));
    if ((next == u"address" && schema.words(column.column).contains("email"))
        || (next == u"code" && schema.words(column.column).contains("zip")))
        addName(schema, lattice, widened(phrase, 0, 1, 0));
    else if (mayEndName(schema, column, next)
             && (schema.isFlag(column) || !namesPartOf(schema, lattice, phrase)))
        addName(schema, lattice, widened(phrase, 0, 1, 0.35));
    else if (schema.isMeasure(column) && schema.unit(column).kind == Unit::Kind::Money && next == u"income"
             && !lattice.namesColumn(phrase.end, phrase.end + 1))
        addName(schema, lattice, widened(phrase, 0, 1, 0.2));
    else if (schema.isMeasure(column) && describesNoun(schema, lattice, phrase))
        addName(schema, lattice, widened(phrase, 0, 1, 0.55));
    if (schema.isMeasure(column) && lattice.isAnyOf(phrase.begin - 1, {u"amount", u"money"})
        && isParticiple(lattice.word(phrase.begin)))
        lattice.add(widened(phrase, 1, 0, 0.2));
}

/// "The compliance rate", where the column of compliance holds "Compliant" and "Not compliant".
void linkOwnOutcome(const Schema& schema, Lattice& lattice, Phrase phrase)
{
    constexpr int mostOutcomes = 4;
    constexpr int sharedLetters = 5;
    const Term column = *phrase.term;
    const Profile& profile = schema.columnIn(column)->profile;
    if (lattice.word(phrase.end) != u"rate" || schema.isFlag(column) || profile.distinct > mostOutcomes)
        return;
    std::vector<ValueCount> outcomes = profile.values;
    std::erase_if(outcomes, [&](const ValueCount& held) {
        return foldText(toText(held.value)).left(sharedLetters)
               != schema.words(column.column).value(0).left(sharedLetters);
    });
    if (outcomes.size() != 1)
        return;
    phrase.term = oneOf(column, {outcomes[0].value});
    addAssumedName(schema, lattice, phrase);
}

/// "The return rate", beside the units sold and the units returned.
void linkRateOfCount(const Schema& schema, Lattice& lattice, Phrase phrase)
{
    const Term part = *phrase.term;
    const auto isOwnRate = [&](const Phrase& own) {
        return own.is(Kind::Column) && own.begin <= phrase.begin && own.end == phrase.end + 1
               && schema.words(own.term->column).contains("rate");
    };
    if (lattice.word(phrase.end) != u"rate" || !schema.isCount(part) || phrase.cost > 0.9
        || lattice.any(isOwnRate))
        return;
    const auto largest = [&](ColumnId id) { return toNumber(schema.column(id).profile.max); };
    std::vector<ColumnId> wholes = schema.columnsOf(tableOf(part));
    std::erase_if(wholes, [&](ColumnId id) {
        return !schema.isCount(columnTerm(id)) || largest(id) <= largest(part.column)
               || std::ranges::none_of(schema.words(id), [&](const QString& word) {
                      return schema.words(part.column).contains(word);
                  });
    });
    if (wholes.empty())
        return;
    phrase.term = labelled(arithmetic(Op::Divide, part, columnTerm(std::ranges::max(wholes, {}, largest))),
                           lattice.words(phrase.begin, phrase.end + 1), Unit{Unit::Kind::Fraction});
    phrase.cost = std::min(phrase.cost, 0.5);
    addAssumedName(schema, lattice, widened(phrase, 0, 1, 0));
}

/// "In holiday weeks" picks rows, and asks for no weeks.
void linkFlaggedPeriods(const Schema& schema, Lattice& lattice, Phrase flag)
{
    if (!schema.isFlag(*flag.term) || !lattice.isAnyOf(flag.end, {u"days", u"weeks", u"months", u"years"})
        || !(lattice.isAnyOf(flag.begin - 1, {u"in", u"on", u"during", u"for", u"only", u"just"})
             || lattice.word(flag.end + 1) == u"only"))
        return;
    flag.term = schema.isSet(*flag.term);
    lattice.add(widened(flag, 0, 1, 0));
}

/// "Years of education", for a column of small numbers that is just called education.
void linkYearsOf(const Schema& schema, Lattice& lattice, const Phrase& phrase)
{
    constexpr double mostYears = 80;
    if (lattice.words(phrase.begin - 2, phrase.begin) == u"years of" && schema.isMeasure(*phrase.term)
        && !schema.ownUnit(*phrase.term) && toNumber(schema.columnIn(*phrase.term)->profile.max) <= mostYears)
        addName(schema, lattice, widened(phrase, 2, 0, 0.1));
}

/// "Time to hire", for the days to hire.
void linkTimeTo(const Schema& schema, Lattice& lattice, const Phrase& phrase)
{
    if (lattice.words(phrase.begin - 2, phrase.begin) == u"time to" && schema.isDuration(*phrase.term)
        && schema.words(phrase.term->column).contains("to"))
        addName(schema, lattice, widened(phrase, 2, 0, 0));
}

/// "Support rep", for a column of ids, means the people that it refers to.
void linkReferred(const Schema& schema, Lattice& lattice, Phrase phrase)
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    const Term column = *phrase.term;
    const std::optional<int> index = schema.reference(column.column);
    const bool asksForId =
        std::ranges::any_of(lattice.tokensOf(phrase.begin, phrase.end), [&](const Token& token) {
            const QString word = singular(token.word);
            return vocabulary.isA("identifying", word) || vocabulary.isA("describing", word)
                   || vocabulary.isA("naming", word);
        });
    if (!index || asksForId || phrase.cost > 0.65)
        return;
    const Join& join = schema.catalog().joins[*index];
    if (join.parent == join.child)
        return;
    // Leaving out "id" costs nothing here, since the id is not what is meant.
    const double unsaidId = vocabulary.anyIsA("identifying", schema.words(column.column)) ? 0.4 : 0;
    const bool opaque = schema.isNumber(column) || schema.hasRole(column, Role::Key);
    const bool readsBetter = opaque && !schema.table(join.parent).label.empty();
    if (readsBetter) {
        for (Phrase& id : lattice.phrases)
            id.cost += id.spansSame(phrase) && id.term == phrase.term ? 0.3 : 0;
    }
    phrase.cost = std::max(0.16, phrase.cost - unsaidId) + (readsBetter ? -0.05 : 0.1);
    phrase.via = *index;
    phrase.term = rowsOf(join.parent);
    phrase.note.clear();
    lattice.add(phrase);
}

Term inUnit(const Term& measure, const UnitWord& own, const UnitWord& wanted)
{
    return labelled(arithmetic(Op::Divide, measure, number(wanted.size / own.size)),
                    Vocabulary::instance().unitName(wanted));
}

/// "Kilos" or "tonnes", for a column that is in kilograms.
void linkUnitName(const Schema& schema, Lattice& lattice, const Phrase& unit)
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    const UnitWord typed{unit.term->label, *numberIn(*unit.term)};
    const bool counted = lattice.isAnyOf(unit.begin - 1, {u"many", u"total"});
    const bool ofTime = typed.kind == u"time";
    if (typed.kind == u"money" || typed.kind == u"plain"
        || (ofTime && (!counted || typed.size > vocabulary.units["hour"].size)))
        return;
    for (int table = 0; table < std::ssize(schema.sourceTables()); ++table) {
        for (const ColumnId id : schema.columnsOf(table)) {
            const Term measure = usedAs(Term::Use::Total, columnTerm(id));
            const std::optional<UnitWord> own =
                schema.isMeasure(measure) ? schema.ownUnit(measure) : std::nullopt;
            if (!own || own->kind != typed.kind || (own != typed && !counted) || (own == typed && ofTime))
                continue;
            const Term converted = usedAs(Term::Use::Total, inUnit(measure, *own, typed));
            addAssumedName(schema, lattice,
                           {.begin = unit.begin,
                            .end = unit.end,
                            .term = own == typed ? measure : converted,
                            .cost = own == typed ? 0.6 : 0.7});
        }
    }
}

/// "Net tonnes", for a column of net kilograms.
void linkInOtherUnit(const Schema& schema, Lattice& lattice, Phrase measure)
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    const std::optional<UnitWord> own = schema.ownUnit(*measure.term);
    const UnitWord typed = vocabulary.units.value(singular(lattice.word(measure.end)));
    if (!own || !schema.isMeasure(*measure.term) || own->kind != typed.kind || own == typed
        || typed.kind == u"money" || typed.kind == u"time")
        return;
    measure.term = inUnit(*measure.term, *own, typed);
    addAssumedName(schema, lattice, widened(measure, 0, 1, 0.1));
}

/// "In their 30s".
void linkAgeBands(const Lexicon& lexicon, Lattice& lattice)
{
    for (int at = 2; at < lattice.size(); ++at) {
        const int first =
            lattice.word(at).size() == 3 && lattice.word(at).endsWith(u"0s")
                ? lattice.word(at).chopped(1).toInt()
            : lattice.word(at).endsWith(u"ties")
                ? int(Vocabulary::instance().numbers.value(lattice.word(at).chopped(3) + 'y').value)
                : 0;
        const std::optional<Term> age = first > 0 && lattice.words(at - 2, at) == u"in their"
                                            ? measureFor(lexicon, "age", -1)
                                            : std::nullopt;
        if (age)
            lattice.add({.begin = at - 2,
                         .end = at + 1,
                         .term = conjunction({compare(Op::AtLeast, *age, number(first)),
                                              compare(Op::Less, *age, number(first + 10))}),
                         .cost = 0.2});
    }
}

/// "In 98103", beside a column of postcodes that reach so far.
void linkPostcodes(const Schema& schema, Lattice& lattice)
{
    for (int at = 1; at < lattice.size() && schema.sourceTables().size() == 1; ++at) {
        const std::optional<int> code = wholeNumberAt(lattice, at);
        if (!code || lattice.word(at).size() != 5 || lattice.word(at - 1) != u"in")
            continue;
        for (const ColumnId id : schema.columnsOf(0)) {
            const Column& own = schema.column(id);
            if ((schema.words(id).contains("zip") || schema.words(id).contains("postal"))
                && own.type == ValueType::Integer && toNumber(own.profile.min) <= code
                && code <= toNumber(own.profile.max))
                lattice.add(
                    {.begin = at, .end = at + 1, .term = oneOf(columnTerm(id), {std::int64_t(*code)})});
        }
    }
}

/// "Name" is whatever names the rows of a table that the question mentions.
void linkLabels(const Schema& schema, Lattice& lattice)
{
    for (const Run& run : lattice.runs) {
        if (run.singular != u"name" && run.singular != u"full name")
            continue;
        for (const int table : lattice.namedTables()) {
            const Terms names = schema.names(rowsOf(table));
            const bool named = !schema.table(table).label.empty() || names != schema.identity(rowsOf(table));
            const Term term = named && names.size() == 1 ? names[0] : rowsOf(table);
            addName(schema, lattice,
                    {.begin = run.begin, .end = run.end, .term = term, .cost = named ? 0.2 : 0.9});
        }
    }
}

} // namespace

void linkImplied(const Lexicon& lexicon, Lattice& lattice)
{
    for (const Phrase& phrase : Phrases(lattice.phrases)) {
        if (phrase.is(Kind::Rows) && tableOf(*phrase.term) >= 0)
            linkImpliedByRows(lexicon, lattice, phrase);
        if (phrase.is(Cue::Unit))
            linkUnitName(lexicon.schema, lattice, phrase);
        if (!phrase.is(Kind::Column))
            continue;
        if (phrase.cost <= 0.6) {
            linkFullerName(lexicon.schema, lattice, phrase);
            linkAbsence(lexicon.schema, lattice, phrase);
            linkTimeTo(lexicon.schema, lattice, phrase);
            linkYearsOf(lexicon.schema, lattice, phrase);
            linkFlaggedPeriods(lexicon.schema, lattice, phrase);
            linkInOtherUnit(lexicon.schema, lattice, phrase);
        }
        linkOwnOutcome(lexicon.schema, lattice, phrase);
        linkRateOfCount(lexicon.schema, lattice, phrase);
        linkOwnRate(lexicon.schema, lattice, phrase);
        linkReferred(lexicon.schema, lattice, phrase);
    }
    linkLabels(lexicon.schema, lattice);
    linkPostcodes(lexicon.schema, lattice);
    linkAgeBands(lexicon, lattice);
    linkPerUnit(lexicon, lattice);
    linkRoomFor(lexicon, lattice);
    for (const Run& run : lattice.runs)
        linkOrderValue(lexicon, lattice, run);
}

} // namespace querent::planner
