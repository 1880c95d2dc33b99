#include "engine/core/words.h"
#include "engine/planner/link/link.h"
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

/// In a file that is named for one of its figures, the name means the figure: "generation", "doctor visits".
void preferFigure(const Schema& schema, Lattice& lattice)
{
    Phrases figures;
    for (Phrase& rows : lattice.phrases) {
        if (!rows.is(Kind::Rows) || tableOf(*rows.term) != 0)
            continue;
        for (const Phrase& figure : lattice.phrases) {
            if (figure.end != rows.end || !rows.covers(figure) || !figure.is(Kind::Column)
                || figure.cost > 0.75)
                continue;
            // So it may mean a flag: "defaulted".
            rows.cost += schema.isFlag(*figure.term) && figure.spansSame(rows)
                                 && schema.words(figure.term->column) == schema.words(0)
                             ? 0.9
                             : 0;
            if (!schema.isMeasure(*figure.term))
                continue;
            const bool isMass =
                !rows.plural
                && !lattice.isAnyOf(rows.begin - 1, {u"per", u"each", u"a", u"an", u"which", u"by", u"every"})
                && schema.words(0).contains(singular(lattice.word(rows.end - 1)))
                && !dictionary::isCountable(lattice.word(rows.end - 1))
                && (figure.cost < 0.3
                    || schema.words(figure.term->column)[0].left(4) == lattice.word(rows.end - 1).left(4))
                && singular(foldText(schema.table(0).name)) == foldText(schema.table(0).name);
            if (isMass || countsThings(schema, *figure.term, singular(lattice.word(rows.end - 1)))) {
                figures.push_back({.begin = rows.begin,
                                   .end = rows.end,
                                   .term = figure.term,
                                   .cost = std::min(figure.cost, rows.cost)});
                rows.cost += 0.9;
            }
        }
    }
    for (const Phrase& figure : figures)
        addName(schema, lattice, figure);
}

/// In a table of totals, a word for its rows means their figure: "visitors" are the visitor arrivals.
void preferTotal(const Schema& schema, Lattice& lattice)
{
    Phrases figures;
    for (Phrase& rows : lattice.phrases) {
        if (!rows.is(Kind::Rows) || tableOf(*rows.term) != 0
            || lattice.isAnyOf(rows.begin - 1, {u"which", u"each", u"by", u"per"}))
            continue;
        const QString noun = singular(lattice.word(rows.end - 1));
        std::vector<ColumnId> named = schema.columnsOf(0);
        if (std::ranges::any_of(named, [&](ColumnId id) {
                return schema.words(id).contains(noun) && !schema.isMeasure(columnTerm(id));
            }))
            continue;
        std::erase_if(named, [&](ColumnId id) { return !schema.words(id).contains(noun); });
        if (named.size() > 1)
            std::erase_if(named,
                          [&](ColumnId id) { return !schema.words(0).endsWith(schema.words(id).last()); });
        const std::optional<Term> figure = named.size() == 1 ? columnTerm(named[0])
                                           : rows.plural     ? schema.tally(0)
                                                             : std::nullopt;
        const bool describesFigure = !rows.plural && lattice.any([&](const Phrase& next) {
            return next.begin == rows.end && next.isTerm() && schema.isMeasure(*next.term);
        });
        if (!figure || describesFigure
            || (named.size() == 1 ? schema.additivity(*figure) != Additivity::Flow
                                  : !schema.isCount(*figure) || schema.mayBeMoney(*figure)
                                        || Vocabulary::instance().isA("monetary", noun)))
            continue;
        figures.push_back({.begin = rows.begin,
                           .end = rows.end,
                           .term = usedAs(Term::Use::Total, *figure),
                           .cost = std::min(rows.cost, 0.2)});
        rows.cost += 0.9;
    }
    for (const Phrase& figure : figures)
        addAssumedName(schema, lattice, figure);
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

/// In a file of vaccine doses, with a column that counts them, no row is a dose.
void preferNamedFigure(const Schema& schema, Lattice& lattice)
{
    Phrases figures;
    for (Phrase& rows : lattice.phrases) {
        if (!rows.is(Kind::Rows) || tableOf(*rows.term) != 0 || rows.length() > 1 || rows.cost > 0.85)
            continue;
        const bool modifies = !rows.plural && lattice.any([&](const Phrase& next) {
            return next.begin == rows.end && next.isTerm() && next.namesData() && !next.isCondition()
                   && !next.verbal && next.cost < 0.7;
        });
        const std::optional<Term> figure =
            modifies ? std::nullopt : figureCalled(schema, lattice.word(rows.begin));
        if (!figure)
            continue;
        figures.push_back(
            {.begin = rows.begin, .end = rows.end, .term = usedAs(Term::Use::Total, *figure), .cost = 0.2});
        rows.cost += 1.2;
        // "Which district wasted the most doses" names another of them.
        const bool describesOther = lattice.any([&](const Phrase& other) {
            return other.is(Kind::Column) && other.term != figure && other.cost < 0.7 && other.length() == 1
                   && other.begin != rows.begin && schema.isMeasure(*other.term)
                   && isParticiple(lattice.word(other.begin))
                   && schema.words(other.term->column).contains(singular(lattice.word(rows.begin)));
        });
        if (describesOther)
            figures.pop_back();
    }
    for (const Phrase& figure : figures)
        addAssumedName(schema, lattice, figure);
}

} // namespace

void weighFileName(const Schema& schema, Lattice& lattice)
{
    if (schema.sourceTables().size() != 1)
        return;
    preferFigure(schema, lattice);
    if (schema.holdsTotals(0))
        preferTotal(schema, lattice);
    preferNamedFigure(schema, lattice);
}

} // namespace querent::planner
