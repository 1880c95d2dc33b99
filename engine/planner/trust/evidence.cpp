#include "engine/planner/trust/evidence.h"

#include "engine/planner/trust/setting.h"
#include "engine/planner/trust/signs.h"
#include "engine/planner/trust/trust.h"
#include "engine/planner/trust/word_classes.h"
#include "engine/planner/words/vocabulary.h"

namespace querent::planner {
namespace {

QString guessName(Guess guess)
{
    switch (guess) {
    case Guess::Synonym: return "synonym";
    case Guess::Wording: return "wording";
    case Guess::KnownRows: return "known rows";
    case Guess::AnyRows: return "any rows";
    case Guess::Rows: return "rows";
    case Guess::LooseRows: return "loose rows";
    case Guess::Scope: return "scope";
    case Guess::Unsure: return "unsure";
    case Guess::None: break;
    }
    return {};
}

class Witness {
public:
    Witness(const Schema& schema, const Lattice& lattice, const Reading& reading)
        : m_schema(schema), m_lattice(lattice), m_reading(reading), m_plan(reading.plan)
    {
    }

    Evidence testify()
    {
        weighCosts();
        for (const Phrase* phrase : m_reading.path.phrases)
            weighLink(*phrase);
        weighWording();
        for (const QString& sign : signsOfMisreading(m_schema, m_lattice, m_reading))
            note("sign:" + sign);
        for (const QString& clue : settingOf(m_schema, m_lattice, m_reading))
            note(clue);
        return std::move(m_evidence);
    }

private:
    void note(const QString& clue, double strength = 1)
    {
        if (strength != 0)
            m_evidence[clue] = std::max(strength, m_evidence.value(clue, strength));
    }

    /// A count, as a step for each one.
    void noteCount(const QString& clue, std::size_t count, std::size_t most)
    {
        for (std::size_t step = 1; step <= std::min(count, most); ++step)
            note(clue + ">=" + QString::number(step));
    }

    /// Every join leads from the rows that are added up to one row that describes them, so length is no risk.
    bool onlyLooksUp() const
    {
        const Terms figures = aggregatesIn(m_plan.outputs);
        const auto isGuessed = [&](const Phrase* name) {
            return name->isTerm() && name->cost > 0.6 && !m_schema.isQuantity(*name->term);
        };
        if (figures.size() != 1 || figures[0].op != Op::Sum
            || std::ranges::any_of(m_reading.path.phrases, isGuessed))
            return false;
        const int home = m_schema.home(figures[0]);
        return home >= 0
               && std::ranges::all_of(tablesOf(combine(Kind::And, m_plan.allTerms())),
                                      [&](int table) { return m_schema.graph().leadsToOne(home, table); });
    }

    void weighCosts()
    {
        const Costs& costs = m_reading.costs;
        double links = 0;
        for (const Phrase* phrase : m_reading.path.phrases)
            links += phrase->cost;
        note("any");
        note("cost:detour", std::min(costs.detour, 1.5));
        note("sign:detour", costs.detour > 0.1);
        note("sign:grammar", costs.grammar > 0.29);
        note("cost:grammar", std::min(costs.grammar, 1.5));
        note("cost:assumptions", std::min(costs.assumptions, 1.5));
        note("cost:joins", std::min(costs.joins, 1.5));
        note("cost:coarseness", costs.coarseness);
        note("cost:distance", std::clamp(m_reading.path.cost - links, 0.0, 1.5));
        const double guesses = m_reading.cost - costs.coarseness - m_reading.path.cost + costs.detour;
        for (const double step : {0.3, 0.55, 0.8})
            note("cost:guesses>" + QString::number(step), guesses > step);
        note("cost:dropped name", m_reading.dropsName);
        note("shared rows", m_reading.rowsShared);
        note("cost:analysis",
             m_plan.draft.analysis != Analysis::None || m_plan.shape > ResultMeaning::Shape::Listing);
        note("cost:target", anyPart(combine(Kind::And, m_plan.allTerms()),
                                    [&](const Term& part) { return m_schema.isPlanned(part); }));
        noteCount("joins", m_reading.joinsUsed.size(), 4);
        if (!m_reading.joinsUsed.empty() && onlyLooksUp())
            note("sign:only look-ups", std::min(double(m_reading.joinsUsed.size()), 4.0) / 2);
        noteCount("notes", m_reading.notes.size(), 2);
        noteCount("words/4", m_lattice.size() / 4, 7);
        noteCount("terms",
                  std::ranges::count_if(m_reading.path.phrases,
                                        [](const Phrase* phrase) { return phrase->term.has_value(); }),
                  8);
        noteCount("tables", m_schema.sourceTables().size(), 2);
    }

    void weighLink(const Phrase& phrase)
    {
        const QString kind = classOf(m_schema, phrase);
        if (phrase.guess != Guess::None)
            note("sign:reworded " + guessName(phrase.guess));
        if (phrase.term && tableOf(*phrase.term) >= 0) {
            note("loose:" + kind, std::clamp(phrase.cost - 0.15, 0.0, 1.0));
            note("cost:loose", std::clamp(phrase.cost - 0.15, 0.0, 1.0));
            note("cost:glossary", phrase.cost < -0.2);
            note("sign:far-fetched name", phrase.cost > 1.15);
            const QString fit = fitOf(m_schema, m_lattice, phrase);
            note("fit:" + fit);
            note("fit:" + fit + ' ' + kind + (phrase.plural ? "s" : "") + (phrase.verbal ? " verb" : ""));
            for (const QString& part : partsPlayed(m_plan, *phrase.term)) {
                note("fit:" + fit + ' ' + kind + ' ' + part);
                note("part:" + kind + (phrase.plural ? "s " : " ") + part);
            }
            if (!phrase.note.isEmpty())
                note("assumed:" + kind);
            if (!isUsed(*phrase.term))
                note("unused:" + kind);
        } else if (!phrase.term) {
            note("cost:passed over", std::clamp(phrase.cost, 0.0, 1.5));
        }
        for (const Phrase& other : m_lattice.phrases) {
            const bool overlaps = other.begin < phrase.end && other.end > phrase.begin;
            if (!overlaps || &other == &phrase || !other.term || tableOf(*other.term) < 0
                || isUsed(*other.term))
                continue;
            const double closeness = std::clamp(1 - (other.cost - phrase.cost) / 0.6, 0.0, 1.0);
            const QString rival = other.length() > phrase.length() ? "longer"
                                  : other.spansSame(phrase)        ? "same"
                                                                   : "other";
            note("rival:" + rival + (phrase.term ? "" : ":cue"), closeness);
            if (other.covers(phrase))
                note("rival:" + (phrase.term ? kind : "cue") + '/' + classOf(m_schema, other), closeness);
        }
    }

    bool isUsed(const Term& term) const
    {
        const std::vector<ColumnId>& used = m_reading.columnsUsed;
        if (term.is(Kind::Rows))
            return contains(used, tableOf(term), &ColumnId::table)
                   || contains(tablesOf(combine(Kind::And, m_plan.allTerms())), tableOf(term));
        return !anyPart(
            term, [&](const Term& part) { return part.is(Kind::Column) && !contains(used, part.column); });
    }

    /// The order of the words, and each kind of word with each trait of the plan.
    void weighWording()
    {
        const QStringList traits = traitsOf(m_schema, m_plan);
        QStringList sequence{"^"};
        for (const Phrase* phrase : m_reading.path.phrases) {
            const QString kind = classOf(m_schema, *phrase);
            if (const QString words = m_lattice.words(phrase->begin, phrase->end);
                !phrase->term && Vocabulary::instance().cues.contains(words) && words != u",")
                note("word:" + words);
            if (kind != u"skip" && kind != u"stop")
                sequence << kind;
        }
        sequence << "$";
        for (qsizetype at = 1; at < sequence.size(); ++at) {
            note("seq:" + sequence[at]);
            note("seq:" + sequence.mid(at - 1, 2).join(' '));
            if (at > 1)
                note("seq:" + sequence.mid(at - 2, 3).join(' '));
            if (sequence.count(sequence[at]) > 1)
                note("twice:" + sequence[at]);
            for (const QString& trait : traits)
                note("with:" + sequence[at] + ' ' + trait);
        }
        for (const QString& trait : traits) {
            note("plan:" + trait);
            for (const QString& other : traits.mid(0, traits.indexOf(trait)))
                note("pair:" + other + ' ' + trait);
        }
        note("follow-up", m_reading.followsUp);
        // A short question with nothing to narrow it may well be about the last answer.
        note("cost:afresh",
             m_reading.dropsConditions && m_plan.draft.groups.empty() && !m_plan.draft.ranking
                 && !m_lattice.any([&](const Phrase& word) {
                        return m_lattice.isAnyOf(word.begin, {u"all", u"every", u"overall", u"there"});
                    }));
    }

    const Schema& m_schema;
    const Lattice& m_lattice;
    const Reading& m_reading;
    const Plan& m_plan;
    Evidence m_evidence;
};

} // namespace

Evidence withoutRivals(Evidence evidence)
{
    evidence.removeIf([](const auto& clue) {
        return clue.key() == u"cost:opposition" || clue.key().startsWith(u"rival:");
    });
    return evidence;
}

Evidence weighReadings(const Schema& schema, const Lattice& lattice, std::vector<Reading>& readings)
{
    constexpr double oddsPerCost = 4;
    QHash<QString, std::pair<Evidence, double>> weighed;
    for (Reading& reading : readings) {
        // One that cannot be run is taken to be as trusted as the cheapest.
        const QString& sql = reading.obstacle ? readings.front().sql : reading.sql;
        if (!weighed.contains(sql)) {
            const Evidence evidence = Witness(schema, lattice, reading).testify();
            const double trust = trustIn(withoutRivals(evidence));
            weighed[sql] = {evidence, std::log(trust / (1 - trust))};
        }
        reading.standing = weighed[sql].second - oddsPerCost * reading.cost;
    }
    const auto best = std::ranges::max_element(readings, {}, &Reading::standing);
    std::rotate(readings.begin(), best, best + 1);

    double support = 0;
    double opposition = 0;
    for (const Reading& other : readings)
        (other.sql == readings.front().sql ? support : opposition) +=
            std::exp(other.standing - readings.front().standing);
    Evidence evidence = weighed[readings.front().sql].first;
    if (opposition > 0)
        evidence["cost:opposition"] = opposition / (support + opposition);
    return evidence;
}

} // namespace querent::planner
