#pragma once

#include "engine/planner/link/lexicon.h"
#include "engine/planner/plan.h"
#include "engine/planner/planner.h"

namespace querent::planner {

/// Why a draft gives no plan.
struct Obstacle {
    enum class Kind {
        Misread,    ///< the words do not go together this way; another reading may do
        Impossible, ///< it was read well, and the data cannot answer it
        Adrift,     ///< it follows a question for which there is no plan
        Choice,     ///< the user must pick; each choice's `question` holds words to add
    };

    Kind kind = Kind::Misread;
    QString message;
    std::vector<Choice> choices;
};

/// A draft on its way to a plan. Each step settles something that the question left to be understood.
struct Resolution {
    Resolution(const Lexicon& lexicon, const Draft& said)
        : lexicon(lexicon), schema(lexicon.schema), draft(said), plan{.draft = said}
    {
    }

    const Lexicon& lexicon;
    const Schema& schema;
    Draft draft;
    Plan plan;
    /// The table whose rows the question is about.
    int table = -1;
    /// The rows whose rank is asked for, which are picked only once all are ranked.
    std::optional<Term> ranked;
    QStringList notes;
    double cost = 0;
    std::optional<Obstacle> obstacle;

    void misread() { stop({}); }
    void impossible(const QString& message) { stop({Obstacle::Kind::Impossible, message}); }
    void stop(Obstacle reason)
    {
        if (!obstacle)
            obstacle = std::move(reason);
    }

    /// Visits each whole term of the draft.
    void forEachTerm(const std::function<void(Term&)>& visit);
    /// The targets that are things, and those that are figures.
    Terms things() const;
    Terms figures() const;
    /// The thing that the conditions describe: the one ranked, listed or counted.
    std::optional<Term> subject() const;
    bool mentions(int table) const;
    /// Whether it asks how often values repeat, so that namesakes are counted together.
    bool countsRepeats(const Term& column) const;
};

Resolution resolve(const Lexicon& lexicon, const Draft& draft);

// The steps, in order.
void settleTables(Resolution& resolution);
void settleDates(Resolution& resolution);
void settleConditions(Resolution& resolution);
void settleRanking(Resolution& resolution);
void settleAnalysis(Resolution& resolution);
/// Turns the draft into a summary or a listing.
void shapePlan(Resolution& resolution);
void addWindows(Resolution& resolution);
/// Holds each condition against the values that its column has.
void settleValues(Resolution& resolution);
void checkPlan(Resolution& resolution);

/// Rates are not added up, snapshots not across time, and totals not to their parts.
void checkSums(Resolution& resolution);
/// An order's total, where each of its lines repeats it, counts once.
void takeAmountsOnce(Resolution& resolution);
/// Amounts in different currencies are never added or set against each other.
void keepCurrenciesApart(Resolution& resolution);
/// "Less than 10 in stock" is about now.
void boundSnapshotsAtLatest(Resolution& resolution);
void alignWithTargets(Resolution& resolution);
void shapeSummary(Resolution& resolution);
void shapeListing(Resolution& resolution);
Term wentOneWay(const Term& change, bool rose);
/// Compares two periods, or two values, where the question asks for a change and for no series.
void settleChange(Resolution& resolution);

} // namespace querent::planner
