#include "engine/writer/prompt.h"
#include "engine/writer/terms.h"

namespace querent::writer {
namespace {

constexpr std::size_t mostExamples = 3;
constexpr std::size_t mostSimilarDefinitions = 3;
constexpr std::size_t mostDefinitions = 12;

/// The terms that the question uses or comes close to, and those that their meanings use.
std::vector<Term> definitionsFor(const Grounds& grounds, const QString& question)
{
    const std::vector<Term>& glossary = grounds.catalog.glossary.terms;
    std::vector<Term> found;
    const auto addUsedIn = [&](const QString& text) {
        const QSet<QString> stems = contentStems(text);
        for (const Term& term : glossary) {
            const QSet<QString> own = contentStems(term.phrase);
            if (!own.isEmpty() && stems.contains(own) && found.size() < mostDefinitions)
                planner::addOnce(found, term);
        }
    };
    addUsedIn(question);
    QStringList phrases;
    for (const Term& term : glossary)
        phrases << term.phrase;
    for (const int at : grounds.search.similar(question, phrases, mostSimilarDefinitions))
        planner::addOnce(found, glossary[at]);
    for (const Term& term : std::vector(found))
        addUsedIn(term.meaning);
    return found;
}

std::vector<VerifiedAnswer> examplesFor(const Grounds& grounds, const Assignment& assignment)
{
    QStringList questions;
    for (const VerifiedAnswer& answer : assignment.verified)
        questions << answer.question;
    std::vector<VerifiedAnswer> examples;
    for (const int at : grounds.search.similar(assignment.question.text, questions, mostExamples))
        examples.push_back(assignment.verified[at]);
    return examples;
}

/// A follow-up names few of its tables itself.
std::vector<int> tablesFor(const Grounds& grounds, const Assignment& assignment, const std::stop_token& stop)
{
    const std::size_t most =
        assignment.mostTables > 0 ? assignment.mostTables : grounds.catalog.tables.size();
    std::vector<int> inPlay;
    if (!assignment.previousSql.isEmpty()) {
        for (const QString& name : grounds.source.check(assignment.previousSql, stop).tables)
            inPlay.push_back(indexOfName(grounds.catalog.tables, name));
    }
    for (const QString& earlier : assignment.earlierQuestions.mid(assignment.earlierQuestions.size() - 1)) {
        const LinkedQuestion linked =
            grounds.planner.linkValues(grounds.planner.parse(earlier, assignment.today));
        std::ranges::copy(grounds.search.tables(linked, 1), std::back_inserter(inPlay));
    }
    std::erase(inPlay, -1);
    return grounds.search.tables(assignment.question, most, inPlay);
}

} // namespace

Grounding groundingOf(const Grounds& grounds, const Assignment& assignment, const std::stop_token& stop)
{
    Grounding grounding{.mentions = mentionsIn(grounds, assignment.question),
                        .tables = tablesFor(grounds, assignment, stop),
                        .definitions = definitionsFor(grounds, assignment.question.text),
                        .examples = examplesFor(grounds, assignment)};
    grounding.hard =
        grounding.mentions.tables().size() > 2
        || grounding.mentions.has({Cue::Never, Cue::Both, Cue::Share, Cue::Ratio, Cue::Versus, Cue::Change,
                                   Cue::GrowthRate, Cue::Running, Cue::Moving})
        || (grounding.mentions.tables().size() > 1
            && grounding.mentions.has({Cue::Not, Cue::Each, Cue::Per, Cue::Than, Cue::Sum, Cue::Average}));
    return grounding;
}

} // namespace querent::writer
