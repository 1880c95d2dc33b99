#include "engine/core/words.h"
#include "engine/planner/link/link.h"
#include "engine/planner/schema/name_words.h"
#include "engine/planner/words/dictionary.h"
#include "engine/planner/words/vocabulary.h"

namespace querent::planner {
namespace {

/// Whether the column holds how many of those things a row stands for: "visits", "meals served", "count".
bool countsThings(const Schema& schema, const Term& figure, const QString& thing)
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    const QStringList& name = schema.words(figure.column);
    const bool named =
        name.size() == 1 ? name[0].left(4) == thing.left(4) || vocabulary.isA("tally", name[0])
                         : (name[0] == thing && isParticiple(name.last()) && !vocabulary.isA("event", thing))
                               || (name.last() == thing && vocabulary.isA("tally", thing));
    return named && schema.isCount(figure);
}

/// "Generation", in a file of that name, is an amount and no thing.
bool namesMass(const Schema& schema, const Lattice& lattice, const Phrase& rows, const Phrase& figure)
{
    const QString word = lattice.word(rows.end - 1);
    const QString file = foldText(schema.table(0).name);
    return !rows.plural
           && !lattice.isAnyOf(rows.begin - 1, {u"per", u"each", u"a", u"an", u"which", u"by", u"every"})
           && schema.words(0).contains(singular(word)) && !dictionary::isCountable(word)
           && singular(file) == file
           && (figure.cost < 0.3 || schema.words(figure.term->column)[0].left(4) == word.left(4));
}

/// The figures that the same words lead to, and that the file is named for: "doctor visits".
Phrases figuresLinked(const Schema& schema, const Lattice& lattice, const Phrase& rows)
{
    Phrases figures;
    for (const Phrase& figure : lattice.phrases) {
        if (figure.end == rows.end && rows.covers(figure) && figure.is(Kind::Column) && figure.cost <= 0.75
            && schema.isMeasure(*figure.term)
            && (namesMass(schema, lattice, rows, figure)
                || countsThings(schema, *figure.term, singular(lattice.word(rows.end - 1)))))
            figures.push_back({.begin = rows.begin,
                               .end = rows.end,
                               .term = figure.term,
                               .cost = std::min(figure.cost, rows.cost)});
    }
    return figures;
}

/// In a table of totals, a word for its rows means their figure: "visitors" are the visitor arrivals.
std::optional<Term> totalOfRows(const Schema& schema, const Lattice& lattice, const Phrase& rows)
{
    const QString noun = singular(lattice.word(rows.end - 1));
    std::vector<ColumnId> named = schema.columnsOf(0);
    std::erase_if(named, [&](ColumnId id) { return !schema.words(id).contains(noun); });
    const bool describesFigure = !rows.plural && lattice.any([&](const Phrase& next) {
        return next.begin == rows.end && next.isTerm() && schema.isMeasure(*next.term);
    });
    if (!schema.holdsTotals(0) || describesFigure
        || lattice.isAnyOf(rows.begin - 1, {u"which", u"each", u"by", u"per"})
        || std::ranges::any_of(named, [&](ColumnId id) { return !schema.isMeasure(columnTerm(id)); }))
        return std::nullopt;
    if (named.size() > 1)
        std::erase_if(named, [&](ColumnId id) { return !schema.words(0).endsWith(schema.words(id).last()); });
    if (named.size() == 1)
        return schema.additivity(columnTerm(named[0])) == Additivity::Flow
                   ? std::optional(columnTerm(named[0]))
                   : std::nullopt;
    const std::optional<Term> tally = rows.plural ? schema.tally(0) : std::nullopt;
    return tally && schema.isCount(*tally) && !schema.mayBeMoney(*tally)
                   && !Vocabulary::instance().isA("monetary", noun)
               ? tally
               : std::nullopt;
}

/// Of several figures, the total, or else the largest that is no mere part.
std::optional<Term> mainFigureAmong(const Schema& schema, std::vector<ColumnId> figures)
{
    std::erase_if(figures, [&](ColumnId id) {
        const Term figure = columnTerm(id);
        return !schema.isMeasure(figure) || schema.additivity(figure) != Additivity::Flow
               || schema.isPlanned(figure) || Vocabulary::instance().anyIsA("partial", schema.words(id));
    });
    if (figures.empty())
        return std::nullopt;
    return columnTerm(std::ranges::max(figures, {}, [&](ColumnId id) {
        return std::pair(schema.words(id).startsWith("total"), toNumber(schema.column(id).profile.max));
    }));
}

/// "Doses", beside the doses given; "awarded", beside the amount awarded; "funding", beside one amount.
std::optional<Term> figureCalled(const Schema& schema, const QString& word)
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    std::vector<ColumnId> figures = schema.columnsOf(0);
    const bool counted = singular(word) != word;
    std::erase_if(figures, [&](ColumnId id) {
        if (counted)
            return !splitName(schema.column(id).name).contains(word) || !schema.isCount(columnTerm(id));
        return isParticiple(word) ? !schema.words(id).contains(word)
               : vocabulary.isA("funding", word)
                   ? !schema.words(id).contains("amount")
                   : !vocabulary.isA("throng", word) || !schema.isCount(columnTerm(id));
    });
    // A customer's previous orders do not make the rows of a file of orders anything else.
    const bool summed = !counted || std::ranges::none_of(schema.columnsOf(0), [&](ColumnId id) {
        return schema.hasRole(columnTerm(id), Role::Key) && schema.column(id).profile.unique;
    });
    return summed ? mainFigureAmong(schema, figures) : std::nullopt;
}

/// "Which district wasted the most doses" names another figure than the doses given.
bool hasOtherFigure(const Schema& schema, const Lattice& lattice, const Phrase& rows, const Term& figure)
{
    return lattice.any([&](const Phrase& other) {
        return other.is(Kind::Column) && other.term != figure && other.cost < 0.7 && other.length() == 1
               && other.begin != rows.begin && schema.isMeasure(*other.term)
               && isParticiple(lattice.word(other.begin))
               && schema.words(other.term->column).contains(singular(lattice.word(rows.begin)));
    });
}

bool modifiesName(const Lattice& lattice, const Phrase& rows)
{
    return !rows.plural && lattice.any([&](const Phrase& next) {
        return next.begin == rows.end && next.isTerm() && next.namesData() && !next.isCondition()
               && !next.verbal && next.cost < 0.7;
    });
}

/// "Defaulted", in a file of defaults that has a flag of that name.
bool namesFlag(const Schema& schema, const Lattice& lattice, const Phrase& rows)
{
    return lattice.any([&](const Phrase& flag) {
        return flag.spansSame(rows) && flag.is(Kind::Column) && flag.cost <= 0.75 && schema.isFlag(*flag.term)
               && schema.words(flag.term->column) == schema.words(0);
    });
}

} // namespace

void weighFileName(const Schema& schema, Lattice& lattice)
{
    constexpr double figureRatherCost = 1.2;
    Phrases linked;
    Phrases assumed;
    for (Phrase& rows : lattice.phrases) {
        if (schema.sourceTables().size() != 1 || !rows.is(Kind::Rows) || tableOf(*rows.term) != 0)
            continue;
        const Phrases figures = figuresLinked(schema, lattice, rows);
        std::optional<Term> total = totalOfRows(schema, lattice, rows);
        if (!total && figures.empty() && rows.length() == 1 && rows.cost <= 0.85
            && !modifiesName(lattice, rows))
            total = figureCalled(schema, lattice.word(rows.begin));
        linked = linked + figures;
        if (total && !hasOtherFigure(schema, lattice, rows, *total))
            assumed.push_back({.begin = rows.begin,
                               .end = rows.end,
                               .term = usedAs(Term::Use::Total, *total),
                               .cost = 0.2});
        if (total || !figures.empty() || namesFlag(schema, lattice, rows))
            rows.cost += figureRatherCost;
    }
    for (const Phrase& figure : linked)
        addName(schema, lattice, figure);
    for (const Phrase& figure : assumed)
        addAssumedName(schema, lattice, figure);
}

} // namespace querent::planner
