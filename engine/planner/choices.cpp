#include "engine/planner/choices.h"

#include "engine/core/tr.h"
#include "engine/core/words.h"
#include "engine/planner/words/vocabulary.h"
#include "engine/planner/write/english.h"

namespace querent::planner {
namespace {

constexpr double rivalMargin = 0.12;

QString withWords(QString question, const QString& more)
{
    while (question.endsWith('?') || question.endsWith('.') || question.endsWith(' '))
        question.chop(1);
    return question + ", " + more;
}

/// The phrase as words that can mean nothing else.
std::optional<QString> spelledOut(const Schema& schema, const Term& term)
{
    if (term.is(Kind::Column))
        return QString(term.use == Term::Use::Total
                               && schema.additivity(columnTerm(term.column)) == Additivity::Level
                           ? "total [%1]"
                           : "[%1]")
            .arg(describeExactly(schema, term));
    if (term.is(Kind::OneOf) && term.args[0].is(Kind::Column) && !term.negated
        && std::holds_alternative<QString>(term.values[0]))
        return QString("%1 \"%2\"").arg(*spelledOut(schema, term.args[0]), toText(term.values[0]));
    if (term.is(Kind::Arithmetic, Op::Multiply) && term.args[0].is(Kind::Column)
        && term.args[1].is(Kind::Column))
        return *spelledOut(schema, term.args[0]) + " times " + *spelledOut(schema, term.args[1]);
    return std::nullopt;
}

std::optional<Choice> choiceFor(const Schema& schema, const Lattice& lattice, const Phrase& phrase)
{
    const std::optional<QString> words = phrase.isTerm() ? spelledOut(schema, *phrase.term) : std::nullopt;
    if (!words)
        return std::nullopt;
    const QString question = lattice.text.left(lattice.tokens[phrase.begin].start) + *words
                             + lattice.text.mid(lattice.tokens[phrase.end - 1].end);
    return Choice{describeExactly(schema, *phrase.term), confirmed(question)};
}

/// The same value in two columns, such as an order's status and its item's, on just as many rows.
bool pickSameRows(const Schema& schema, const Term& a, const Term& b)
{
    const auto rowsWith = [&](const Term& value) -> std::int64_t {
        const Column* column =
            value.is(Kind::OneOf) && value.values.size() == 1 ? schema.columnIn(value.args[0]) : nullptr;
        if (!column)
            return 0;
        const auto held = std::ranges::find(column->profile.values, value.values[0], &ValueCount::value);
        return held == column->profile.values.end() ? 0 : held->rows;
    };
    constexpr std::int64_t tooManyForChance = 40;
    return a.values == b.values && tableOf(a) == tableOf(b) && rowsWith(a) >= tooManyForChance
           && rowsWith(a) == rowsWith(b)
           && !Vocabulary::instance().anyIsA("sided",
                                             schema.words(a.args[0].column) + schema.words(b.args[0].column));
}

/// A key and a column that refers to it hold the same values, and an id and a name tell the same things
/// apart.
bool areJoined(const Schema& schema, const Term& a, const Term& b)
{
    if (a.is(Kind::Column) && b.is(Kind::Column) && tableOf(a) == tableOf(b)
        && schema.hasRole(a, Role::Key) != schema.hasRole(b, Role::Key) && schema.isDimension(a)
        && schema.isDimension(b)
        && schema.columnIn(a)->profile.distinct == schema.columnIn(b)->profile.distinct)
        return true;
    if (pickSameRows(schema, a, b))
        return true;
    const auto origin = [&](const Term& term) {
        const ColumnId id = (term.is(Kind::OneOf) ? term.args[0] : term).column;
        ColumnId found = id;
        // A table that was made from another has that one's columns.
        if (const Table* own = id.column < 0 ? nullptr : &schema.table(id.table);
            own && own->origin == TableSchema::Origin::Unpivoted && !own->madeFrom.empty()) {
            const int base = own->madeFrom.front();
            if (const int column = indexOfName(schema.table(base).columns, schema.column(id).name);
                column >= 0)
                return ColumnId{base, column};
        }
        for (const Join& join : schema.catalog().joins) {
            for (std::size_t at = 0; join.child == id.table && at < join.childColumns.size(); ++at)
                found = join.childColumns[at] == id.column ? ColumnId{join.parent, join.parentColumns[at]}
                                                           : found;
        }
        return found;
    };
    return a.values == b.values && origin(a).column >= 0 && origin(a) == origin(b);
}

/// The words are the column's whole name.
bool isSpelled(const Schema& schema, const Lattice& lattice, const Phrase& phrase)
{
    return phrase.is(Kind::Column)
           && singular(foldText(schema.columnIn(*phrase.term)->name))
                  == singular(foldText(lattice.typed(phrase.begin, phrase.end)));
}

/// The first words that the two readings take for different columns or values.
std::optional<std::pair<const Phrase*, const Phrase*>> disagreement(const Schema& schema, const Reading& a,
                                                                    const Reading& b)
{
    for (const Phrase* own : a.path.phrases) {
        for (const Phrase* other : b.path.phrases) {
            const bool sameWords = own != other && own->begin == other->begin && own->end == other->end
                                   && own->term && other->term;
            if (sameWords && own->cues.empty() == other->cues.empty()
                && own->term->isCondition() == other->term->isCondition() && spelledOut(schema, *own->term)
                && spelledOut(schema, *other->term) && !areJoined(schema, *own->term, *other->term))
                return std::pair(own, other);
        }
    }
    return std::nullopt;
}

} // namespace

QString confirmed(const QString& question)
{
    const QString confirmation = "as you read it";
    return question.endsWith(confirmation) ? question : withWords(question, confirmation);
}

std::vector<Rivalry> rivalries(const Schema& schema, const Lattice& lattice,
                               const std::vector<Reading>& readings)
{
    const Reading& best = readings.front();
    std::vector<Rivalry> found;
    for (const Reading& other : readings) {
        const auto phrases =
            other.obstacle || other.sql == best.sql ? std::nullopt : disagreement(schema, best, other);
        // A manager's salary is offered for "salary" only where it is as likely.
        if (!phrases
            || (tableOf(*phrases->second->term) >= std::ssize(schema.sourceTables())
                && other.cost - best.cost > rivalMargin))
            continue;
        if (!contains(found, phrases->first, &Rivalry::phrase))
            found.push_back({phrases->first});
        Rivalry& rivalry = *std::ranges::find(found, phrases->first, &Rivalry::phrase);
        const bool outspelled = isSpelled(schema, lattice, *phrases->first)
                                && !isSpelled(schema, lattice, *phrases->second)
                                && tableOf(*phrases->first->term) == tableOf(*phrases->second->term);
        rivalry.close = rivalry.close || (std::abs(other.cost - best.cost) < rivalMargin && !outspelled);
        const std::optional<Choice> choice = choiceFor(schema, lattice, *phrases->second);
        if (choice && !contains(rivalry.choices, choice->label, &Choice::label))
            rivalry.choices.push_back(*choice);
    }
    return found;
}

const Rivalry* closeOne(const std::vector<Rivalry>& rivals)
{
    const auto found = std::ranges::find_if(rivals, &Rivalry::close);
    return found == rivals.end() ? nullptr : &*found;
}

PlanOutcome askWhich(const Schema& schema, const Lattice& lattice, const Rivalry& rivalry)
{
    const QString words = lattice.typed(rivalry.phrase->begin, rivalry.phrase->end);
    const std::optional<Choice> own = choiceFor(schema, lattice, *rivalry.phrase);
    if (!own)
        return Declined{
            Tr::tr("“%1” could be about more than one column. Name the one that you mean.").arg(words)};
    return Ambiguous{Tr::tr("“%1” could mean more than one thing here. Which is it?").arg(words),
                     std::vector{*own} + rivalry.choices};
}

PlanOutcome blocked(const Lattice& lattice, const Obstacle& obstacle)
{
    if (obstacle.kind != Obstacle::Kind::Choice)
        return Declined{.message = obstacle.message, .final = obstacle.kind == Obstacle::Kind::Impossible};
    Ambiguous ambiguous{obstacle.message, obstacle.choices};
    for (Choice& choice : ambiguous.choices)
        choice.question = withWords(lattice.text, choice.question);
    return ambiguous;
}

} // namespace querent::planner
