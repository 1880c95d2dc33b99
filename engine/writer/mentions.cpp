#include "engine/writer/mentions.h"

#include "engine/planner/link/paths.h"
#include "engine/planner/words/dictionary.h"
#include "engine/planner/words/vocabulary.h"

namespace querent::writer {
namespace {

using planner::Kind;
using planner::Phrase;

constexpr double mostCertainCost = 0.45;
constexpr double mostRivalCost = 1.2;
/// A meaning that costs this little more than the likeliest might as well be the one.
constexpr double closeRivalMargin = 0.15;

/// The planner copies a table for each of its roles, which SQL knows only as the table itself.
planner::Term inSourceTables(const planner::Schema& schema, planner::Term term)
{
    planner::rewrite(term, [&](planner::Term& part) {
        if (part.column.table >= 0)
            part.column.table = schema.original(part.column.table);
    });
    return term;
}

Mention mentionOf(const planner::Schema& schema, const planner::Lattice& lattice, const Phrase& phrase)
{
    Mention mention{.words = lattice.typed(phrase.begin, phrase.end),
                    .cues = phrase.cues,
                    .certain = phrase.cost <= mostCertainCost && !phrase.verbal,
                    .exact = phrase.isExact(),
                    .assumed = !phrase.note.isEmpty()};
    const planner::Token& first = lattice.tokens[phrase.begin];
    mention.marked = first.type == planner::Token::Type::Quoted
                     || (first.capitalised() && !lattice.startsSentence(phrase.begin));
    // A word that is no English, or is written as a name, has nothing to be but the value that it matches.
    if (phrase.isCondition() && phrase.cost < mostRivalCost
        && (mention.marked || !planner::dictionary::knows(first.word)))
        mention.certain = !planner::Vocabulary::instance().cues.contains(first.word) || mention.certain;
    if (phrase.term)
        mention.meanings.push_back(inSourceTables(schema, *phrase.term));
    for (const Phrase& rival : lattice.phrases) {
        if (&rival == &phrase || rival.begin >= phrase.end || rival.end <= phrase.begin)
            continue;
        if (rival.term && rival.cost <= mostRivalCost && (rival.covers(phrase) || phrase.length() > 1))
            planner::addOnce(mention.meanings, inSourceTables(schema, *rival.term));
        if (phrase.isTerm() && !rival.term && rival.covers(phrase)
            && rival.cost < phrase.cost + closeRivalMargin)
            mention.certain = false;
    }
    return mention;
}

void addNamedValues(std::vector<NamedValue>& values, const QString& words, const planner::Term& term,
                    bool certain)
{
    if (term.is(Kind::OneOf) && term.args[0].is(Kind::Column)) {
        for (const Value& value : term.values)
            values.push_back({words, term.args[0].column, value, certain});
    }
    for (const planner::Term& part : term.args + term.where)
        addNamedValues(values, words, part, false);
}

} // namespace

bool Mentions::has(const planner::Cues& any) const
{
    return std::ranges::any_of(all, [&](const Mention& mention) { return mention.is(any); });
}

const Mention& Mentions::beside(const Mention& mention, int offset) const
{
    static const Mention none;
    const std::ptrdiff_t place = &mention - all.data() + offset;
    return place >= 0 && place < std::ssize(all) ? all[place] : none;
}

std::vector<int> Mentions::tables() const
{
    std::vector<int> named;
    for (const Mention& mention : all) {
        if (mention.certain && !mention.meanings.empty() && planner::tableOf(mention.meanings[0]) >= 0)
            planner::addOnce(named, planner::tableOf(mention.meanings[0]));
    }
    return named;
}

std::optional<ChartType> Mentions::wantedChart() const
{
    const auto named =
        std::ranges::find_if(all, [](const Mention& mention) { return mention.is(Cue::Chart); });
    return named == all.end() ? std::nullopt
                              : std::optional(ChartType(*planner::numberIn(named->meanings[0])));
}

bool Mentions::asksWhy() const
{
    return !all.empty() && all[0].words.compare(u"why", Qt::CaseInsensitive) == 0;
}

bool Mentions::mayFindNothing() const
{
    return has({Cue::Never, Cue::Missing, Cue::Multiple}) || (!all.empty() && all[0].is(Cue::Is));
}

Mentions mentionsIn(const Grounds& grounds, const LinkedQuestion& question)
{
    const planner::Schema& schema = grounds.search.schema();
    const planner::Lattice& lattice = *question.lattice;
    Mentions mentions{.question = question.text};
    const std::vector<planner::Path> paths = planner::likeliestPaths(schema, lattice, {});
    for (const Phrase* phrase : paths.front().phrases) {
        if (phrase->cues == Cue::Skip)
            continue;
        const Mention& mention = mentions.all.emplace_back(mentionOf(schema, lattice, *phrase));
        for (const planner::Term& meaning : mention.meanings)
            addNamedValues(mentions.values, mention.words, meaning,
                           mention.certain && phrase->isCondition() && &meaning == mention.meanings.data());
    }
    return mentions;
}

} // namespace querent::writer
