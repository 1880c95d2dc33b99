#include "engine/planner/link/concepts.h"

#include "engine/planner/words/vocabulary.h"

#include <mutex>

#include <set>

namespace querent::planner {
namespace {

constexpr double closeEnough = 0.25;
constexpr double looseEnough = 0.75;
constexpr double nextChoiceCost = 0.5;
constexpr int mostChoices = 3;

bool isReferredTo(const Schema& schema, int table)
{
    return std::ranges::any_of(schema.graph().stepsFrom(table),
                               [](const Step& step) { return !step.toOne && !step.toParent; });
}

/// Other tables refer to its rows, and it records nothing by date.
bool isLookedUp(const Schema& schema, int table)
{
    return schema.dates(table).empty() && isReferredTo(schema, table);
}

std::vector<Sense> columnsNamed(const Lexicon& lexicon, const QString& name, double costLimit)
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    const QStringList words = name.split(' ');
    // "Amount" is sales when it stands alone, and not in "tax amount".
    if (words.size() == 1 && vocabulary.isA("quantity", name) && !vocabulary.units.contains(name)
        && name != u"quantity")
        costLimit = closeEnough;
    std::vector<Sense> senses;
    std::set<ColumnId> taken;
    for (const Phrase& phrase : lexicon.names.find(words, NameIndex::Reach::Literal)) {
        const bool whole = phrase.begin == 0 && phrase.end == words.size();
        // The quantity in stock is not the quantity that was sold.
        if (name == u"quantity" && phrase.is(Kind::Column) && phrase.cost > closeEnough
            && (lexicon.schema.additivity(*phrase.term) != Additivity::Flow
                || lexicon.schema.isUnwelcome(*phrase.term)))
            continue;
        // Nor is a quantity that describes a product, such as its "screw quantity".
        if (name == u"quantity" && phrase.is(Kind::Column) && phrase.cost > closeEnough
            && isLookedUp(lexicon.schema, tableOf(*phrase.term)))
            continue;
        if (whole && phrase.is(Kind::Column) && phrase.cost <= costLimit
            && taken.insert(phrase.term->column).second)
            senses.push_back({*phrase.term, phrase.cost});
    }
    return senses;
}

std::vector<Sense> measuresNamed(const Lexicon& lexicon, const QString& name, double costLimit)
{
    std::vector<Sense> senses =
        name.startsWith('@') ? findSenses(lexicon, Vocabulary::instance().concepts[name.mid(1)].first())
                             : columnsNamed(lexicon, name, costLimit);
    std::erase_if(senses, [&](const Sense& sense) { return !lexicon.schema.isMeasure(sense.term); });
    return senses;
}

/// A large price beside a large quantity is as likely to be for the whole row as for one unit.
bool mayPriceWholeRow(const Schema& schema, const Term& price, const Term& quantity)
{
    const Column* money = schema.columnIn(price);
    const Column* units = schema.columnIn(quantity);
    return money && units && tableOf(price) == tableOf(quantity)
           && schema.words(price.column).endsWith("price") && !schema.isPerUnit(price)
           && !schema.words(price.column).contains("list") && toNumber(money->profile.max) >= 500
           && toNumber(units->profile.max) >= 1000;
}

bool isOnlyPromised(const Schema& schema, const Term& quantity)
{
    return quantity.is(Kind::Column) && schema.additivity(quantity) == Additivity::Flow
           && Vocabulary::instance().anyIsA("reserving", schema.words(quantity.column));
}

/// A cost for each unit becomes the cost of the row's units.
std::optional<Term> extended(const Lexicon& lexicon, const Term& measure, int table)
{
    if (lexicon.schema.additivity(measure) == Additivity::Flow && tableOf(measure) == table)
        return measure;
    const std::optional<Term> quantity = measureFor(lexicon, "quantity", table);
    if (!quantity || tableOf(*quantity) != table)
        return std::nullopt;
    return arithmetic(Op::Multiply, measure, *quantity);
}

/// "Units in stock" and a "unit cost" are no units that were sold.
bool countsSales(const Schema& schema, const Term& quantity)
{
    return schema.additivity(quantity) == Additivity::Flow && !schema.isMoney(quantity)
           && !schema.isPerUnit(quantity);
}

/// A line's takings are less the fraction that its discount gives.
Term lessDiscount(const Schema& schema, const Term& takings, int table)
{
    for (const ColumnId id : schema.columnsOf(table)) {
        const Column& column = schema.column(id);
        const double most = toNumber(column.profile.max).value_or(0);
        if (schema.words(id).startsWith("discount") && !schema.isMoney(columnTerm(id)) && most > 0 && most < 1
            && !mayLack(column))
            return arithmetic(Op::Multiply, takings, arithmetic(Op::Subtract, number(1), columnTerm(id)));
    }
    return takings;
}

std::vector<Sense> formulaSenses(const Lexicon& lexicon, const QStringList& operands, Op op)
{
    const JoinGraph& graph = lexicon.schema.graph();
    const bool ofSales = op == Op::Multiply && operands[0] == u"price" && !operands[1].startsWith('@');
    std::vector<Sense> rights = measuresNamed(lexicon, operands[1], looseEnough);
    if (ofSales && operands[1] != u"quantity")
        std::erase_if(rights, [&](const Sense& units) { return !countsSales(lexicon.schema, units.term); });
    // A product is worked out for each row of its second operand, and anything else for each of its first.
    const auto tableFor = [&](const Sense& operand, bool isHome) {
        return isHome ? lexicon.schema.home(operand.term) : tableOf(operand.term);
    };
    // The table, and then those of which it leads to one row. Every pair of operands asks for them.
    const auto lineOf = [&](int table) { return table < 0 ? std::vector{table} : graph.ancestors(table); };
    std::vector<std::vector<int>> rightLines;
    rightLines.reserve(rights.size());
    for (const Sense& right : rights)
        rightLines.push_back(lineOf(tableFor(right, op == Op::Multiply)));
    std::vector<Sense> senses;
    for (const Sense& left : measuresNamed(lexicon, operands[0], looseEnough)) {
        const std::vector<int> leftLine = lineOf(tableFor(left, op != Op::Multiply));
        for (std::size_t at = 0; at < rights.size(); ++at) {
            const Sense& right = rights[at];
            const std::vector<int>& homeLine = op == Op::Multiply ? rightLines[at] : leftLine;
            const int home = homeLine.front();
            const int other = (op == Op::Multiply ? leftLine : rightLines[at]).front();
            if (!contains(homeLine, other) || left.term == right.term
                || (op == Op::Multiply
                    && (lexicon.schema.isIncidental(left.term)
                        || isOnlyPromised(lexicon.schema, right.term))))
                continue;
            if (op == Op::Multiply && mayPriceWholeRow(lexicon.schema, left.term, right.term))
                senses.push_back({usedAs(Term::Use::Total, left.term), left.cost + right.cost});
            const std::optional<Term> second =
                op == Op::Multiply ? right.term : extended(lexicon, right.term, home);
            if (!second)
                continue;
            const Term formula = arithmetic(op, left.term, *second);
            senses.push_back({ofSales ? lessDiscount(lexicon.schema, formula, home) : formula,
                              left.cost + right.cost + (home == other ? 0 : 0.5)});
        }
    }
    // The price on the line is what was paid, whatever the list says.
    const auto isLocal = [](const Sense& sense) { return tablesOf(sense.term).size() == 1; };
    if (op == Op::Multiply && std::ranges::any_of(senses, isLocal))
        std::erase_if(senses, std::not_fn(isLocal));
    return senses;
}

/// The rows where a flag is set or a date is given, or else those where it is not.
std::vector<Sense> conditionSenses(const Lexicon& lexicon, const QString& name, bool holds, double costLimit)
{
    const Schema& schema = lexicon.schema;
    std::vector<Sense> senses = columnsNamed(lexicon, name, costLimit);
    std::erase_if(
        senses, [&](const Sense& sense) { return !schema.isFlag(sense.term) && !schema.isDate(sense.term); });
    for (Sense& sense : senses) {
        const Term set = schema.isFlag(sense.term) ? schema.isSet(sense.term)
                                                   : negate(combine(Kind::Missing, {sense.term}));
        sense.term = holds ? set : negate(set);
    }
    return senses;
}

/// A price adds up only where each row is one thing sold, on some date.
std::vector<Sense> sumSenses(const Lexicon& lexicon, const QString& name, double costLimit)
{
    std::vector<Sense> senses = measuresNamed(lexicon, name, costLimit);
    std::erase_if(senses, [&](const Sense& sense) {
        const int table = tableOf(sense.term);
        // Nor does it where other rows record what was paid for each.
        const bool listed =
            lexicon.schema.words(sense.term.column).contains("price") && isReferredTo(lexicon.schema, table);
        return listed
               || (name == u"price"
                   && (lexicon.schema.dates(table).empty()
                       || lexicon.schema.isYear(columnTerm(lexicon.schema.dates(table).front()))
                       || (lexicon.schema.sourceTables().size() > 1
                           && lexicon.schema.graph().ancestors(table).size() < 3)
                       || measureFor(lexicon, "quantity", table)));
    });
    for (Sense& sense : senses)
        sense.term = aggregate(Op::Sum, sense.term);
    return senses;
}

/// The source's one amount of money, or its total, whatever it is called.
std::vector<Sense> soleAmounts(const Schema& schema)
{
    std::vector<Sense> senses;
    for (int table = 0; table < std::ssize(schema.sourceTables()); ++table) {
        for (const ColumnId id : schema.columnsOf(table)) {
            const Term measure = columnTerm(id);
            if (schema.isMeasure(measure)
                && (schema.unit(measure).kind == Unit::Kind::Money || schema.words(id).endsWith("amount"))
                && schema.additivity(measure) == Additivity::Flow && !schema.isPlanned(measure))
                senses.push_back({measure});
        }
    }
    // Of several, one may be the total of the others.
    if (const std::optional<Term> largest =
            schema.sourceTables().size() == 1 ? schema.largestAmount(0) : std::nullopt;
        largest && schema.words(largest->column).startsWith("total") && !schema.isPlanned(*largest))
        senses = {{*largest}};
    const bool earned = senses.size() == 1 && !schema.isUnwelcome(senses[0].term)
                        && !Vocabulary::instance().anyIsA("partial", schema.words(senses[0].term.column));
    return earned ? senses : std::vector<Sense>();
}

std::vector<Sense> durations(const Schema& schema)
{
    std::vector<Sense> senses;
    for (int table = 0; table < std::ssize(schema.sourceTables()); ++table) {
        for (const ColumnId id : schema.columnsOf(table)) {
            if (schema.isDuration(columnTerm(id)))
                senses.push_back({columnTerm(id)});
        }
    }
    return senses;
}

std::vector<Sense> sensesOf(const Lexicon& lexicon, const QString& entry, bool measures, double costLimit)
{
    const Schema& schema = lexicon.schema;
    if (entry == u"@date")
        return schema.lastDay().isValid() ? std::vector<Sense>{{when()}} : std::vector<Sense>{};
    for (const auto& [sign, op] :
         {std::pair{" * ", Op::Multiply}, {" - ", Op::Subtract}, {" / ", Op::Divide}, {" % ", Op::Divide}}) {
        if (!entry.contains(sign))
            continue;
        std::vector<Sense> senses = formulaSenses(lexicon, entry.split(sign), op);
        for (Sense& sense : senses)
            sense.term.unit = entry.contains('%') ? std::optional(Unit{Unit::Kind::Fraction}) : std::nullopt;
        return senses;
    }
    if (entry == u"$")
        return soleAmounts(schema);
    if (entry == u"#time")
        return durations(schema);
    if (entry.startsWith('@'))
        return measuresNamed(lexicon, entry, costLimit);
    if (entry.startsWith(u"negative ")) {
        std::vector<Sense> senses = measuresNamed(lexicon, entry.section(' ', 1), costLimit);
        for (Sense& sense : senses)
            sense.term = compare(Op::Less, sense.term, number(0));
        return senses;
    }
    if (entry.startsWith(u"signed ")) {
        std::vector<Sense> senses = measuresNamed(lexicon, entry.section(' ', 1), costLimit);
        std::erase_if(senses, [&](const Sense& sense) { return !schema.isSignedAmount(sense.term); });
        return senses;
    }
    if (entry.startsWith(u"sum "))
        return sumSenses(lexicon, entry.mid(4), costLimit);
    if (entry.startsWith(u"not ") || entry.startsWith(u"has "))
        return conditionSenses(lexicon, entry.mid(4), entry.startsWith(u"has"), costLimit);
    const bool reversed = entry.startsWith('-');
    std::vector<Sense> senses = measures && !reversed
                                    ? measuresNamed(lexicon, entry, costLimit)
                                    : columnsNamed(lexicon, entry.mid(reversed ? 1 : 0), costLimit);
    // A whole "total" of things that have no date is no money.
    if (entry == u"total")
        std::erase_if(senses, [&](const Sense& sense) {
            return schema.isCount(sense.term) && !schema.dateFor(tableOf(sense.term));
        });
    // The days past due are no debt.
    if (entry == u"past due")
        std::erase_if(senses, [&](const Sense& sense) { return schema.isDuration(sense.term); });
    if (Vocabulary::instance().isA("lasting", entry))
        std::erase_if(senses, [&](const Sense& sense) { return !schema.isDuration(sense.term); });
    for (Sense& sense : senses)
        sense.reversed = reversed;
    return senses;
}

/// The word is the noun of the column's name: "group" of "assignment group", "title" of "title description".
bool isHeadOf(const Schema& schema, const Term& column, const QString& word)
{
    if (!column.is(Kind::Column) || schema.isFlag(column))
        return false;
    const QStringList& name = schema.words(column.column);
    return name.endsWith(word)
           || (name.size() == 2 && name[0] == word && Vocabulary::instance().isA("describing", name[1]));
}

std::vector<Sense> searchSenses(const Lexicon& lexicon, const QStringList& columns)
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    const QString first = columns.first().section(' ', -1).remove('-');
    const bool measures =
        std::ranges::any_of(std::array{"flow", "level", "rate", "snapshot"},
                            [&](const char* wordClass) { return vocabulary.isA(wordClass, first); });
    std::vector<Sense> found;
    int choices = 0;
    for (const double costLimit : {closeEnough, looseEnough}) {
        for (const QString& entry : columns) {
            // A part of the name of a mere neighbour, as "location" is of "store", is a last resort.
            const bool distant = !measures && costLimit > closeEnough && columns.indexOf(entry) >= 3;
            if (distant && (!found.empty() || lexicon.schema.sourceTables().size() > 1))
                break;
            const bool lastResort = entry == u"$" || entry == u"#time";
            std::vector<Sense> senses =
                lastResort && (costLimit == closeEnough || (!found.empty() && entry == u"$"))
                    ? std::vector<Sense>()
                    : sensesOf(lexicon, entry, measures, costLimit);
            std::erase_if(senses, [&](const Sense& sense) {
                // A gross weight is no revenue.
                const bool weighs = lexicon.schema.ownUnit(sense.term).value_or(UnitWord()).kind == u"mass";
                // Nor is a small fee the price.
                const bool incidental = entry != columns.first() && !vocabulary.isA("incidental", first)
                                        && first != u"freight" && lexicon.schema.isIncidental(sense.term);
                return contains(found, sense.term, &Sense::term) || incidental
                       || (distant && !isHeadOf(lexicon.schema, sense.term, entry))
                       || (weighs && vocabulary.isA("earning", first));
            });
            if (senses.empty())
                continue;
            std::ranges::stable_sort(senses, {}, &Sense::cost);
            const double least = senses.front().cost;
            for (Sense& sense : senses) {
                sense.cost += nextChoiceCost * choices - least + (costLimit > closeEnough ? 0.15 : 0);
                found.push_back(sense);
            }
            if (++choices == mostChoices)
                return found;
        }
    }
    return found;
}

} // namespace

std::vector<Sense> findSenses(const Lexicon& lexicon, const QStringList& columns)
{
    if (const std::shared_lock reading(lexicon.sensesLock); lexicon.senses.contains(columns))
        return lexicon.senses.value(columns);
    const std::vector<Sense> found = searchSenses(lexicon, columns);
    const std::unique_lock writing(lexicon.sensesLock);
    return lexicon.senses[columns] = found;
}

std::optional<Term> outturnFor(const Lexicon& lexicon, const Term& planned)
{
    if (std::optional<Term> namesake = lexicon.schema.outturnOf(planned))
        return namesake;
    const bool ofMoney = lexicon.schema.words(planned.column).size() == 1
                         || lexicon.schema.unit(planned).kind == Unit::Kind::Money;
    // A budget is spent, in data that records spending.
    const std::optional<Term> spent = ofMoney && lexicon.schema.words(planned.column).contains("budget")
                                          ? measureFor(lexicon, "amount spent", -1)
                                          : std::nullopt;
    const std::optional<Term> actual = spent || !ofMoney ? spent : measureFor(lexicon, "outturn", -1);
    return actual && lexicon.schema.isDuration(*actual) ? std::nullopt : actual;
}

std::optional<Term> measureFor(const Lexicon& lexicon, const QString& word, int table)
{
    if (lexicon.glossary.contains("revenue") && word == u"money") {
        const Term& own = *lexicon.glossary.find("revenue");
        if (lexicon.schema.isMeasure(own)
            && lexicon.schema.graph().leadsToOne(lexicon.schema.finest(tablesOf(own)), table))
            return own;
    }
    for (const Sense& sense : findSenses(lexicon, Vocabulary::instance().concepts[word].first())) {
        const int home = lexicon.schema.home(sense.term);
        if (table < 0 ? lexicon.schema.standInCost(home) < 0.5
                      : lexicon.schema.graph().leadsToOne(home, table))
            return sense.term;
    }
    return std::nullopt;
}

} // namespace querent::planner
