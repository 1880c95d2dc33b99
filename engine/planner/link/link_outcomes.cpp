#include "engine/core/tr.h"
#include "engine/core/words.h"
#include "engine/planner/link/concepts.h"
#include "engine/planner/link/link.h"
#include "engine/planner/schema/name_words.h"
#include "engine/planner/words/vocabulary.h"

#include <QRegularExpression>

namespace querent::planner {
namespace {

/// "Missed the SLA", "QA failures" and "awaiting approval" are the rows where a flag is not set.
void linkShortfall(const Schema& schema, Lattice& lattice, Phrase flag)
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    const QStringList& name = schema.words(flag.term->column);
    const bool namesFailure = vocabulary.anyIsA("failing", name);
    const bool isTest =
        vocabulary.anyIsA("meeting", name) && (namesFailure || !schema.isUnwelcome(*flag.term));
    const int verb =
        flag.begin - (lattice.isAnyOf(flag.begin - 1, {u"the", u"their", u"its", u"for"}) ? 2 : 1);
    const bool awaited = lattice.isAnyOf(verb, {u"awaiting", u"waiting", u"pending"});
    // A flag called "SLA breached" is set where it was missed.
    flag.term = namesFailure && !awaited ? schema.isSet(*flag.term) : negate(schema.isSet(*flag.term));
    flag.cost = std::min(flag.cost, 0.4);
    if (awaited || (isTest && vocabulary.isA("failing", lattice.word(verb))))
        addAssumedName(schema, lattice, widened(flag, flag.begin - verb, 0, 0));
    else if (isTest && vocabulary.isA("failing", lattice.word(flag.end)))
        addAssumedName(schema, lattice, widened(flag, 0, 1, 0));
}

/// A column called "flagged" holds one word, and is empty in the other rows.
bool marksSomeRows(const Schema& schema, const Term& mark)
{
    const Column& column = *schema.columnIn(mark);
    return column.type == ValueType::Text && column.profile.distinct == 1 && column.profile.missing > 0
           && !schema.isFlag(mark) && isParticiple(schema.words(mark.column).value(0));
}

/// "The claim flag set", and "end date" for a column called "end".
bool precedesSpareWord(const Schema& schema, const Lattice& lattice, const Phrase& name)
{
    if (schema.isFlag(*name.term))
        return lattice.isAnyOf(name.end, {u"set", u"ticked", u"checked"});
    return schema.isDate(*name.term) && !schema.isYear(*name.term) && name.isExact()
           && lattice.word(name.end) == u"date";
}

/// "Open" is whatever is not closed, where no status is called so.
void linkOpen(const Schema& schema, Lattice& lattice, int at)
{
    if (lattice.word(at) != u"open" || lattice.any([at](const Phrase& own) {
            return own.begin == at && own.namesData() && own.cost < 0.7;
        }))
        return;
    std::map<ColumnId, std::vector<Value>> closed;
    for (const ValueMatch& match : schema.catalog().values.findStarting(u"closed", 8)) {
        if (Vocabulary::instance().anyIsA("progressing", schema.words(match.column)))
            closed[match.column].emplace_back(match.value);
    }
    for (const auto& [id, values] : closed)
        addAssumedName(
            schema, lattice,
            {.begin = at, .end = at + 1, .term = negate(oneOf(columnTerm(id), values)), .cost = 0.35});
}

/// What "lost over $500" and "loses the most money" measure is a profit below zero.
void linkLoss(const Lexicon& lexicon, Lattice& lattice, int at)
{
    const int next = at + (lattice.word(at + 1) == u"us" ? 2 : 1);
    const bool ranked = lattice.words(next, next + 3) == u"the most money";
    const bool bounded = lattice.isAnyOf(next, {u"more", u"over", u"at"})
                         && lattice.text.contains(QRegularExpression("[$€£]"));
    const std::optional<Term> profit =
        (ranked || bounded) && lattice.isAnyOf(at, {u"lose", u"loses", u"lost", u"losing"})
            ? measureFor(lexicon, "profit", -1)
            : std::nullopt;
    if (!profit)
        return;
    const Term loss = labelled(arithmetic(Op::Multiply, *profit, number(-1)), Tr::tr("loss"));
    addAssumedName(lexicon.schema, lattice, {.begin = at, .end = at + 1, .term = loss, .cost = 0.3});
    if (ranked)
        lattice.add({.begin = next + 2, .end = next + 3, .cues = Cue::Skip, .cost = -1});
}

/// "Why do deals get lost", beside a column of reasons for that, may count each reason. That is only
/// offered, since what was recorded is not the cause.
void linkReasons(const Schema& schema, Lattice& lattice)
{
    if (lattice.word(0) != u"why" || schema.sourceTables().size() != 1 || lattice.any([](const Phrase& word) {
            return word.is({Cue::Change, Cue::Fall}) && !word.is(Cue::Is);
        }))
        return;
    // The question must name the outcome that the reasons are for.
    const auto isOutcome = [&](const QString& word) {
        return word != u"reason" && lattice.any([&](const Phrase& outcome) {
            return (outcome.isCondition() || (outcome.isTerm() && schema.isFlag(*outcome.term)))
                   && anyPart(*outcome.term, [&](const Term& part) {
                          const QStringList said = part.is(Kind::Column)  ? schema.words(part.column)
                                                   : part.is(Kind::OneOf) ? splitName(toText(part.values[0]))
                                                                          : QStringList();
                          return std::ranges::any_of(
                              said, [&](const QString& own) { return own.left(4) == word.left(4); });
                      });
        });
    };
    for (const ColumnId id : schema.columnsOf(0)) {
        const QStringList& name = schema.words(id);
        if (name.contains("reason") && schema.column(id).role == Role::Category
            && std::ranges::any_of(name, isOutcome))
            lattice.add(
                {.begin = 0, .end = 1, .cues = Cue::Why, .term = columnTerm(id), .guess = Guess::Unsure});
    }
}

} // namespace

void linkOutcomes(const Lexicon& lexicon, Lattice& lattice)
{
    const Schema& schema = lexicon.schema;
    for (int at = 0; at < lattice.size(); ++at) {
        linkOpen(schema, lattice, at);
        linkLoss(lexicon, lattice, at);
    }
    for (const Phrase& flag : Phrases(lattice.phrases)) {
        if (flag.is(Kind::Column) && flag.isExact() && marksSomeRows(schema, *flag.term))
            lattice.add({.begin = flag.begin,
                         .end = flag.end,
                         .term = negate(combine(Kind::Missing, {*flag.term})),
                         .cost = 0.05});

        if (!flag.is(Kind::Column) || flag.cost >= 0.8)
            continue;
        if (schema.isFlag(*flag.term))
            linkShortfall(schema, lattice, flag);
        if (precedesSpareWord(schema, lattice, flag))
            lattice.add(widened(flag, 0, 1, 0.05));
    }
    linkReasons(schema, lattice);
}

} // namespace querent::planner
