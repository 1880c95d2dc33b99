#include "engine/planner/planner.h"

#include "engine/core/tr.h"
#include "engine/planner/compose/follow_up.h"
#include "engine/planner/decide.h"
#include "engine/planner/glossary_terms.h"
#include "engine/planner/link/link.h"
#include "engine/planner/refusals.h"
#include "engine/planner/suggestions.h"
#include "engine/planner/write/english.h"

namespace querent {
namespace {

constexpr qsizetype mostCharacters = 1000;
constexpr std::size_t mostTokens = 100;

std::vector<WordLink> linksIn(const planner::Schema& schema, const planner::Lattice& lattice, bool values)
{
    std::vector<WordLink> links;
    for (const planner::Phrase& phrase : lattice.phrases) {
        if (phrase.term && planner::tableOf(*phrase.term) >= 0 && phrase.term->isCondition() == values
            && phrase.cost < 1)
            links.push_back(
                {lattice.typed(phrase.begin, phrase.end), planner::describeExactly(schema, *phrase.term)});
    }
    return links;
}

} // namespace

Planner::Planner(std::shared_ptr<const Catalog> catalog) : m_catalog(std::move(catalog))
{
    auto lexicon = std::make_shared<planner::Lexicon>(*m_catalog);
    planner::learnGlossary(*lexicon);
    m_lexicon = std::move(lexicon);
}

LinkedQuestion Planner::parse(const QString& question, QDate today) const
{
    LinkedQuestion linked{.text = question.trimmed(), .intent = LinkedQuestion::Intent::Refused};
    if (linked.text.size() > mostCharacters || planner::tokenise(linked.text).size() > mostTokens) {
        linked.reply =
            Tr::tr("That question is too long. Ask one thing at a time, in at most %1 words and signs.")
                .arg(mostTokens);
        return linked;
    }
    if (linked.text.isEmpty()) {
        linked.reply = Tr::tr("The question is empty. Ask something about the data, or “what can I ask?”");
        return linked;
    }
    linked.intent = LinkedQuestion::Intent::Query;
    linked.lattice = std::make_shared<planner::Lattice>(planner::linkWords(*m_lexicon, linked.text, today));
    linked.names = linksIn(m_lexicon->schema, *linked.lattice, false);
    linked.mayPointBack = planner::mayPointBack(*linked.lattice);
    planner::screen(m_lexicon->schema, *linked.lattice, linked);
    return linked;
}

LinkedQuestion Planner::linkValues(LinkedQuestion question) const
{
    if (question.intent != LinkedQuestion::Intent::Query)
        return question;
    auto lattice = std::make_shared<planner::Lattice>(*question.lattice);
    question.matches = planner::linkStoredValues(*m_lexicon, *lattice);
    question.values = linksIn(m_lexicon->schema, *lattice, true);
    question.lattice = std::move(lattice);
    return question;
}

PlanOutcome Planner::plan(const LinkedQuestion& question, const Earlier& earlier) const
{
    if (question.intent != LinkedQuestion::Intent::Query)
        return Declined{.message = question.reply, .final = true};
    return planner::decide(*m_lexicon, question.lattice, earlier);
}

std::optional<Candidate> Planner::candidate(const LinkedQuestion& question, const Earlier& earlier) const
{
    if (question.intent != LinkedQuestion::Intent::Query)
        return {};
    return planner::candidateOf(*m_lexicon, question.lattice, earlier);
}

QStringList Planner::suggest(const PlanHandle& previous) const
{
    QStringList answerable;
    QStringList queries;
    const qsizetype most = previous ? 3 : 6;
    for (const QString& question :
         previous ? planner::followUpIdeas(*m_lexicon, *previous) : planner::firstIdeas(*m_lexicon)) {
        const PlanOutcome outcome = plan(linkValues(parse(question, QDate::currentDate())), previous);
        const Planned* planned = std::get_if<Planned>(&outcome);
        if (planned && !queries.contains(planned->sql)) {
            queries << planned->sql;
            answerable << question;
        }
        if (answerable.size() == most)
            break;
    }
    return answerable;
}

QStringList Planner::unreadTerms() const
{
    return m_lexicon->unreadTerms;
}

std::vector<Completion> Planner::complete(const QString& typed) const
{
    return planner::completions(*m_lexicon, typed);
}

} // namespace querent
