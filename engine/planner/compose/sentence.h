#pragma once

#include "engine/planner/draft.h"
#include "engine/planner/link/lexicon.h"
#include "engine/planner/link/paths.h"

namespace querent::planner {

/// How a question leans on the one before it.
struct BackReference {
    /// "What about", "and", "now", "only".
    bool continues = false;
    /// "Those", "of them".
    bool pointsBack = false;
    /// "Where is it made?": it points back if there is anything to point to, and names no rows of its own.
    bool hints = false;
    /// "That", and not "those".
    bool asOne = false;
    /// "Break that down".
    bool edits = false;
    /// It opens with "by", which needs something before it.
    bool regroups = false;
    /// That "by" is all: "by region", and not "split by region".
    bool bareBy = false;
    /// "For each", of the things last shown.
    bool forEach = false;
    bool instead = false;
    bool asWell = false;
    /// It is "and" with a value, and nothing else.
    bool adds = false;
    /// It opens with "versus", and so sets something beside what was asked.
    bool contrasts = false;
    Terms replaced;
    /// An aggregate with nothing to apply to: "the median instead".
    Op aggregate = Op::None;
    /// "And the rest?": the one condition is turned round.
    bool inverts = false;
    /// "And the second?"
    int place = 0;
    /// A number by itself: "make it 3".
    std::optional<int> count;
    /// "The year after": so many periods on.
    std::optional<std::pair<TimeGrain, int>> shift;
    /// It picks among what was shown, as "only" and "those" do and "what about" does not.
    bool narrows = false;
    /// The last question's condition on a number, for one with no subject: "what about over 50?"
    std::optional<Term> compared;
    /// The one figure that the last answer had for each group: "only those over 50".
    std::optional<Term> figure;
    /// What the last answer had that figure for.
    Terms groups;
    /// The last answer, where it was one figure: "more than that".
    std::optional<Term> benchmark;
    /// It borrows that figure, and is otherwise a new question.
    bool borrows = false;
    /// It says "per", which after "average" asks for one figure and not for one each.
    bool per = false;
};

/// A path on its way to a draft. Each pass folds some phrases into larger ones, or moves them to the draft.
class Sentence {
public:
    Sentence(const Lexicon& lexicon, const Path& path);

    int size() const { return int(m_phrases.size()); }
    /// Beyond either end is a full stop.
    const Phrase& operator[](int at) const;
    Phrase& edit(int at) { return m_phrases[at]; }
    /// The term there, if it stands by itself.
    const Term* term(int at) const { return (*this)[at].isTerm() ? &*(*this)[at].term : nullptr; }
    bool isMeasure(int at) const { return term(at) && schema.isMeasure(*term(at)); }
    bool isQuantity(int at) const { return term(at) && schema.isQuantity(*term(at)); }
    bool isDimension(int at) const { return term(at) && schema.isDimension(*term(at)); }
    bool isNoun(int at) const { return isQuantity(at) || isDimension(at); }
    bool isFlag(int at) const { return term(at) && schema.isFlag(*term(at)); }
    int tableAt(int at) const { return term(at) ? tableOf(*term(at)) : -1; }
    bool isNumber(int at) const { return term(at) && numberIn(*term(at)); }

    /// The first place from `at` on, or back, that holds none of these cues.
    int after(int at, const Cues& skipped) const;
    int before(int at, const Cues& skipped) const;
    /// The first place from `at` on that holds no condition: past "female" in "female staff".
    int afterConditions(int at) const;
    /// These give -1 where there is none.
    int find(const Cues& cues, int from = 0) const;
    int findIf(const std::function<bool(int)>& test, int from = 0) const;
    int findLast(const std::function<bool(int)>& test, int before) const;

    bool has(const Cues& cues) const { return find(cues) >= 0; }
    bool anyBefore(int at, const std::function<bool(int)>& test) const { return findLast(test, at) >= 0; }
    bool nounBefore(int at) const
    {
        return anyBefore(at, [this](int i) { return isNoun(i); });
    }
    bool dimensionBefore(int at) const
    {
        return anyBefore(at, [this](int i) { return isDimension(i); });
    }
    bool quantityBefore(int at) const
    {
        return anyBefore(at, [this](int i) { return isQuantity(i); });
    }

    /// The thing that is named or counted there, if it has many rows of the table.
    const Term* ownerOfMany(int at, int table) const;

    /// These take the places from `first` to `last`, both included.
    void fold(int first, int last, Term term);
    /// The same, turned round by any "not" among them. Gives the condition's place.
    int foldCondition(int first, int last, Term condition);
    void insert(int at, Phrase phrase) { m_phrases.insert(m_phrases.begin() + at, std::move(phrase)); }
    void erase(int first, int last);
    void erase(int at) { erase(at, at); }
    /// Moves a table's name out of the sentence and into the draft's context.
    void moveToContext(int at);
    void reject() { rejected = true; }

    /// The draft has a figure among its targets.
    bool asksForFigure() const;

    const Lexicon& lexicon;
    const Schema& schema;
    Draft draft;
    BackReference back;
    /// The question asks "which" or "who", and so for things and not for a figure.
    bool asksWhich = false;
    /// A figure is spoken of as a whole, as in "were sales" and "did we spend", but not "were there any
    /// sales".
    bool hasWholeFigure = false;
    bool asksWho = false;
    bool asksHowMuch = false;
    /// Other questions came before it.
    bool converses = false;
    /// The last answer had a figure for each of several groups, or ranked them.
    bool followsBreakdown = false;
    /// The last answer was a top or a bottom few.
    bool followsRanking = false;
    double cost = 0;
    QStringList notes;
    bool rejected = false;

private:
    Phrases m_phrases;
};

/// Words that join a thing to what is said of it.
inline const Cues linking{Cue::Is, Cue::Have, Cue::That, Cue::Verb, Cue::Of,  Cue::In,
                          Cue::By, Cue::From, Cue::To,   Cue::Only, Cue::Skip};
inline const Cues superlatives{Cue::High, Cue::Low,    Cue::Most,   Cue::Least,
                               Cue::Top,  Cue::Bottom, Cue::Common, Cue::Rare};
inline const Cues highestFirst{Cue::High, Cue::Most, Cue::Top, Cue::Common};
inline const Cues comparatives{Cue::Greater, Cue::AtLeast, Cue::Less, Cue::AtMost};
inline const Cues grouping{Cue::By, Cue::Each, Cue::Per};

} // namespace querent::planner
