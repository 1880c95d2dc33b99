#include "engine/planner/compose/compose.h"

#include "engine/core/tr.h"
#include "engine/core/words.h"
#include "engine/planner/link/concepts.h"
#include "engine/planner/link/written_date.h"
#include "engine/planner/words/vocabulary.h"
#include "engine/planner/write/english.h"

namespace querent::planner {
namespace {

constexpr double mostRanked = 100'000;

class RankingReader {
public:
    RankingReader(Sentence& sentence, int cue) : s(sentence), m_cue(cue) {}

    void read()
    {
        takeOtherEnd();
        takeWord();
        takeSingle();
        takeCount();
        takeClosingCount();
        takeSecondCue();
        m_describesRow = namesRowByValue();
        takeWhatFollows();
        findKey();
        if (m_ranking.key)
            settleKey(*m_ranking.key);
        // "The worst region for returns" may have the most of them, the dearest or the highest rate.
        if (m_word.is(Cue::Judged) && !m_ranking.key && namesMishaps())
            s.reject();
        // "The highest grade", of a text, is not the commonest.
        if (m_ranking.subject && !m_ranking.key && !m_word.is({Cue::Top, Cue::Bottom})
            && m_ranking.subject->is(Kind::Column) && !m_ranking.plural)
            s.cost += 0.6;
        if (!m_ranking.subject && s.draft.groups.empty())
            takeSubjectBefore();
        if (!m_ranking.subject && m_describesRow && m_ranking.key && s.schema.isMeasure(*m_ranking.key))
            m_ranking.subject = rowsOf(tableOf(*m_ranking.key));
        if (!m_ranking.subject && m_word.doer)
            assumeGoods();
        // Averages hardly ever tie, so "the makes with the highest average price" asks for several.
        if (m_ranking.key && m_ranking.key->is(Kind::Aggregate, Op::Average) && m_listed)
            m_ranking.plural = true;
        // In "the price of the oldest car", the car still follows "of".
        const bool owns = s[m_cue - 1].is(Cue::Of) && s.isDimension(s.afterConditions(m_cue + 1));
        s.edit(m_cue) = {.cues = owns ? Cue::Of : Cue::Skip};
        s.draft.ranking = m_ranking;
    }

private:
    bool byFrequency() const { return m_word.is({Cue::Common, Cue::Rare}); }
    bool mayCount() const { return m_word.is({Cue::Most, Cue::Least}); }

    void takeWord()
    {
        m_word = s[m_cue];
        m_ranking.descending = m_word.is(highestFirst);
        m_ranking.key = byFrequency() ? aggregate(Op::Count, rowsOf(-1)) : m_word.term;
    }

    /// "The best and worst day", "the top 3 and bottom 3 shops".
    void takeOtherEnd()
    {
        const int joiner = m_cue + (s.isNumber(m_cue + 1) ? 2 : 1);
        const int other = joiner + 1;
        if (!s[joiner].is(Cue::And) || !s[other].is(superlatives)
            || s[other].is(highestFirst) == s[m_cue].is(highestFirst))
            return;
        if ((joiner > m_cue + 1 && s[m_cue + 1].term != s[other + 1].term)
            || (s[m_cue].term && s[m_cue].term != s[other].term))
            return s.reject();
        m_ranking.bothEnds = true;
        s.erase(m_cue, joiner);
    }

    /// "The best seller" is a product, or after "who" a person, and not the largest sale.
    void assumeGoods()
    {
        const std::vector<Sense> goods =
            findSenses(s.lexicon, s.has(Cue::Who) ? Vocabulary::instance().concepts["salesperson"].first()
                                                  : QStringList{"product name", "product", "item", "title"});
        if (goods.empty() || !s.schema.isDimension(goods.front().term))
            return s.reject();
        const Term& named = goods.front().term;
        const std::optional<int> join = s.schema.reference(named.column);
        m_ranking.subject = join ? rowsOf(s.schema.catalog().joins[*join].parent) : named;
        m_ranking.plural = m_word.plural;
        s.draft.targets.push_back(*m_ranking.subject);
    }

    /// In "the longest film" and "the film with the lowest score", "Film" may be a stored value.
    bool namesRowByValue() const
    {
        const auto isKind = [&](int at) { return s[at].is(Kind::OneOf) && !isPeriod(*s.term(at)); };
        return !s.asksWhich && !s.asksHowMuch && !s.back.continues && !s.isQuantity(m_cue + 2)
               && ((m_word.term && isKind(m_cue + 1)) || (s[m_cue - 1].is(Cue::Have) && isKind(m_cue - 2)));
    }

    void takeSingle()
    {
        if (!s[m_cue + 1].is(Cue::Only))
            return;
        m_ranking.ofOneRow = s.isMeasure(m_cue + 2);
        s.erase(m_cue + 1);
    }

    void settleKey(Term& key)
    {
        // "The most land" is a total, where "the highest rent" is not.
        if (mayCount() && s.schema.mayAddUp(key) && !s.asksWho
            && (s.schema.unit(key).kind != Unit::Kind::Money || s[m_cue + 1].is(Cue::In)))
            key.use = Term::Use::Total;
        // Discounts that are all written below zero are most where they are lowest.
        if (const Column* column = s.schema.columnIn(key.is(Kind::Aggregate, Op::Sum) ? key.args[0] : key);
            column && s.schema.isMoney(key) && toNumber(column->profile.max) <= 0
            && toNumber(column->profile.min) < 0 && (mayCount() || m_word.is(Cue::Top)))
            m_ranking.descending = !m_ranking.descending;
        // "The slowest day by sales" has the least of them, though the slowest order has the most hours.
        if (m_word.term && s.schema.isDuration(*m_word.term)
            && !anyPart(key, [&](const Term& part) { return s.schema.isDuration(part); }))
            return s.reject();
        if (m_word.is(Cue::Judged) && (s.schema.isUnwelcome(key) || (key.op == Op::Count && namesMishaps())))
            m_ranking.descending = !m_ranking.descending;
        else if (m_word.is(Cue::Judged) && !s.schema.isWelcome(key)) {
            // People rarely ask for the best of a bad thing, but they do ask for the worst of either kind.
            if (!m_ranking.descending
                && (!key.is(Kind::Column) || s.schema.additivity(key) == Additivity::Rate))
                return s.reject();
            s.notes << Tr::tr("A higher %1 was taken to be better.").arg(describe(s.schema, key));
            s.cost += key.is(Kind::Column) ? 0.5 : 0.25;
        }
    }

    bool namesMishaps() const
    {
        return s.findIf([&](int at) {
            if (s[at].is(Kind::Rows) && s.tableAt(at) >= 0)
                return Vocabulary::instance().anyIsA("unwelcome", s.schema.words(s.tableAt(at)));
            return s[at].is(Kind::OneOf) && !s.term(at)->negated && !s.term(at)->values.empty()
                   && Vocabulary::instance().isA("unwelcome", foldText(toText(s.term(at)->values[0])));
        }) >= 0;
    }

    /// In "opened first" and "waits longest", the adjective only gives the direction.
    bool followsItsKey() const
    {
        const int before = m_cue - 1;
        if (m_ranking.key == when() && s[before].is(Kind::Column) && s.schema.isDate(*s.term(before)))
            return true;
        return m_word.term && !m_ranking.subject && s.isQuantity(before) && s.term(before)->op != Op::Count
               && !s[before].verbal;
    }

    void findKey()
    {
        if (!m_ranking.key || byFrequency() || (m_word.term && m_word.term != when()))
            takeKeyAfterBy();
        if (followsItsKey())
            takeKey(m_cue - 1, *s.term(m_cue - 1));
        // "The 3 biggest by area, largest first".
        if (std::vector<Order>& order = s.draft.order;
            order.size() == 1 && s.schema.isQuantity(order[0].term)
            && order[0].descending == m_ranking.descending && m_ranking.count
            && (!m_ranking.key || (m_word.term && m_word.term != when() && m_ranking.key == m_word.term)))
            m_ranking.key = order[0].term;
        if (!m_ranking.key)
            takeKeyBefore();
        if (m_ranking.key || !mayCount())
            return;
        // "Who earned the most" is about money, even where none is named.
        if (s[m_cue - 1].is(Cue::Gains) && !s[m_cue + 1].isTerm()) {
            m_ranking.key = measureFor(s.lexicon, "money", -1);
            if (!m_ranking.key && s[m_cue - 1].is(Cue::Pays))
                m_ranking.key = measureFor(s.lexicon, "outlay", -1);
            if (!m_ranking.key)
                return s.reject();
            s.notes << Tr::tr("The ranking is by %1.").arg(describeExactly(s.schema, *m_ranking.key));
            return;
        }
        // "The most over budget" asks by how much.
        if (s[m_cue + 1].is(Kind::Compare) && !s.isNoun(m_cue + 2))
            return s.reject();
        m_ranking.key = aggregate(Op::Count, rowsOf(s[m_cue + 1].is(Cue::Verb) ? tableOfDeeds() : -1));
        // "Do they leave more?" ranks nothing.
        if (!m_ranking.subject && !s.asksWhich && !s[m_cue - 1].is(Cue::Have) && !s.back.continues)
            s.cost += 0.7;
    }

    /// "The most borrowed genre" counts what happens to books, and not the books.
    int tableOfDeeds() const
    {
        const int table = m_ranking.subject ? tableOf(*m_ranking.subject) : -1;
        return table < 0 || s.schema.holdsEvents(table) ? -1 : s.schema.graph().onlyChild(table).value_or(-1);
    }

    bool takeCountAt(int at)
    {
        const double count = s.isNumber(at) ? *numberIn(*s.term(at)) : 0;
        if (m_ranking.count || count < 1 || count > mostRanked || count != int(count) || s.term(at)->unit)
            return false;
        // "Which 2013 film" asks for one.
        if (yearIn(s.term(at)->label) > 1900 && int(count) % 100 != 0)
            return false;
        // "Days when sales top 1,400".
        s.cost += count > 200 && at > m_cue && (s.quantityBefore(m_cue) || !s[at + 1].plural) ? 1 : 0;
        m_ranking.count = int(count);
        erase(at);
        return true;
    }

    void erase(int at)
    {
        s.erase(at);
        m_cue -= at < m_cue ? 1 : 0;
    }

    void takeCount()
    {
        if (s[m_cue - 1].is(Cue::Ordinal)) {
            m_ranking.skip = int(*numberIn(*s[m_cue - 1].term)) - 1;
            m_ranking.count = 1;
            erase(m_cue - 1);
        }
        takeCountAt(m_cue + 1) || takeCountAt(m_cue - 1)
            || takeCountAt(s.findLast(
                [&](int at) { return s.isNumber(at) && s.isDimension(s.afterConditions(at + 1)); }, m_cue));
    }

    /// "Who spent the most? Top 3", "give me 5".
    void takeClosingCount()
    {
        const int last = s.before(s.size() - 1, Cue::Stop);
        if (last > m_cue + 2 && s[last - 1].is({Cue::Top, Cue::Show})
            && s[last - 2].is({Cue::Stop, Cue::Comma}) && (s[last - 1].is(Cue::Show) || m_ranking.descending)
            && takeCountAt(last))
            s.erase(last - 1);
    }

    /// In "the top 3 products with the lowest price", "top" gives only the count.
    void takeSecondCue()
    {
        const int second = s.find(superlatives, m_cue + 1);
        if (second < 0 || !m_word.is({Cue::Top, Cue::Bottom}) || m_word.term)
            return;
        s.erase(m_cue);
        m_cue = second - 1;
        takeWord();
        takeCountAt(m_cue + 1);
    }

    /// "Of the towns with ten shops, which has the most" asks for one.
    bool picksOneOf(int at) const
    {
        return s[s.before(at - 1, Cue::Skip)].is({Cue::Of, Cue::In}) && !s.nounBefore(at)
               && s.findIf([&](int i) { return s[i].is(Cue::Which) && s[i - 1].is(Cue::Comma); }, at) >= 0;
    }

    void setSubject(int at)
    {
        m_ranking.subject = *s.term(at);
        m_listed = s[at].plural && s[at - 1].is(Cue::Show);
        m_ranking.plural = s[at].plural
                           && (at > m_cue ? !s[m_cue - 1].is(Cue::Of) || m_word.is({Cue::Top, Cue::Bottom})
                                          : s.asksWhich && !s[0].is(Kind::When) && !picksOneOf(at));
    }

    void takeWhatFollows()
    {
        int next = s.afterConditions(s.after(m_cue + 1, {Cue::Of, Cue::Distinct, Cue::Sum, Cue::Verb}));
        if (s[next].is(Cue::Periodic)) {
            s.edit(next).cues = {};
            setSubject(next);
            s.draft.targets.push_back(*s.term(next));
            erase(next);
            next = s.afterConditions(s.after(next, {Cue::Sum, Cue::Verb}));
        }
        const bool thingBefore = s.asksWho || s.anyBefore(m_cue, [&](int at) {
            return s.isDimension(at) && !s[at - 1].is(grouping);
        });
        if (ranksValuesOf(next)) {
            s.draft.groups.push_back(*s.term(next));
            erase(next);
        } else if (s.isQuantity(next) && !byFrequency() && (!m_word.term || m_word.term == *s.term(next))) {
            // "The best paid nurse" is one of the rows.
            if (s[next].verbal && s[next + 1].isCondition() && !isPeriod(*s.term(next + 1))
                && !s.isNoun(s.afterConditions(next + 1)) && !thingBefore)
                m_ranking.subject = rowsOf(-1);
            // So are "the top 3 salaries".
            if (m_ranking.count && s[next].plural && s.isMeasure(next) && !thingBefore
                && s[next + 1].is({Cue::And, Cue::Comma})
                && s.schema.additivity(*s.term(next)) != Additivity::Rate && !s[next + 2].is(grouping))
                m_ranking.ofOneRow = true;
            takeKey(next, *s.term(next));
            takeNounAfterKey(s.afterConditions(next), thingBefore);
        } else if (s.isDimension(next) && mayCount() && (thingBefore || !s[m_cue + 1].is(Cue::Verb))) {
            const std::optional<Term> count = countOf(s.schema, s[next]);
            count ? takeKey(next, *count) : s.reject();
        } else if (thingBefore && !m_ranking.key && s.schema.isFlag(conditionColumn(m_cue + 1))
                   && !s.isNoun(next)
                   && (mayCount()
                       || (!s[m_cue + 1].plural && s[m_cue + 1].cost < 0.5 && !s.quantityBefore(s.size())))) {
            // "The most complaints" and "the highest churn", where each row has a flag for it.
            const Term flagged = *s.term(m_cue + 1);
            takeKey(m_cue + 1, mayCount() ? aggregate(Op::Count, rowsOf(tableOf(flagged)), {flagged})
                                          : rateOf(s.schema, flagged));
        } else if (thingBefore && isOrderedAttribute(next)) {
            takeKey(next, *s.term(next));
        } else if (s.isDimension(next) && s[next].plural && thingBefore && s.asksWhich && m_word.term
                   && s[m_cue - 1].is({Cue::Have, Cue::Verb}) && s.schema.isQuantity(*m_word.term)) {
            erase(next); // "Which team has the oldest players" ranks teams.
        } else if (s.isDimension(next)) {
            setSubject(next);
        }
    }

    Term conditionColumn(int at) const { return s[at].is(Kind::OneOf) ? s.term(at)->args[0] : Term(); }

    /// "The top 3 ages by income" ranks a measure's values, as "the commonest age" does.
    bool ranksValuesOf(int at) const
    {
        const bool byFigure = s[at].plural && s[at + 1].is(Cue::By) && s[at + 2].is(Kind::Aggregate);
        return s[at].is(Kind::Column) && s.isMeasure(at) && (byFrequency() || byFigure);
    }

    /// "With the highest level", "with the latest start date": no measure, but something that has an order.
    bool isOrderedAttribute(int at) const
    {
        const bool ordered =
            s[at].is(Kind::Column) && (s.schema.isNumber(*s.term(at)) || s.schema.isDate(*s.term(at)));
        const bool had = s[m_cue - 1].is(linking) && !s[m_cue - 1].is({Cue::Of, Cue::Is});
        return ordered && had && (!m_word.term || m_word.term == when()) && !byFrequency() && !mayCount();
    }

    /// It is the subject in "the highest rated film", and only a unit in "which class has the most enrolled
    /// pupils".
    void takeNounAfterKey(int at, bool thingBefore)
    {
        if (!s.isDimension(at))
            return;
        if (!thingBefore || !s.asksWhich)
            setSubject(at);
        else if (s[at].plural)
            erase(at);
    }

    void takeKey(int at, const Term& key)
    {
        m_ranking.key = key;
        erase(at);
    }

    void takeKeyAfterBy()
    {
        const auto opensKey = [&](int at) {
            const int key = s.afterConditions(at + 1);
            const bool counted =
                s[at].is(Cue::By) && (s[key].is(Kind::Rows) || (s.isDimension(key) && s[key].plural));
            return s[at].is({Cue::By, Cue::In, Cue::Have})
                   && (s.isQuantity(key) || counted
                       || (s[at].is(Cue::By) && s.term(key) && s.schema.isNumber(*s.term(key))));
        };
        int by = s.findIf([&](int at) { return s[at].is(Cue::By) && opensKey(at); }, m_cue);
        if (by < 0 && !m_word.term)
            by = s.findIf(opensKey, m_cue);
        if (by < 0)
            return;
        const int key = s.afterConditions(by + 1);
        const std::optional<Term> figure =
            s.isQuantity(key) || !s[key].plural ? *s.term(key) : countOf(s.schema, s[key]);
        // "By billing" is no number of bills.
        if (!figure || (figure->is(Kind::Rows) && !s[key].plural))
            return s.reject();
        takeKey(key, figure->is(Kind::Rows) ? aggregate(Op::Count, *figure) : *figure);
        erase(by);
    }

    /// "Where is the price highest", "who spent the most".
    void takeKeyBefore()
    {
        const int key = s.findLast([&](int at) { return s.isQuantity(at); }, m_cue);
        // "The average age of the top ten clients" does not say that they are the oldest.
        if (s[key].is(Kind::Aggregate) && s[key + 1].is(Cue::Of) && key + 2 == m_cue && m_ranking.count
            && s.term(key)->op != Op::Count && s.schema.additivity(s.term(key)->args[0]) >= Additivity::Level
            && !s.schema.isMoney(s.term(key)->args[0]))
            s.cost += 0.8;
        // "The total balance of the ten biggest accounts" is one figure.
        if (s[key].is(Kind::Aggregate) && s.term(key)->op != Op::Count && s[key + 1].is(Cue::Of)
            && key + 2 == m_cue && m_ranking.count && s[m_cue + 1].is(Kind::Rows))
            m_ranking.key = s.term(key)->args[0];
        else if (key >= 0)
            takeKey(key, *s.term(key));
    }

    void takeSubjectBefore()
    {
        const auto isThing = [&](int at) {
            return s.isDimension(at) && !s[at].verbal && !s[at - 1].is({Cue::Each, Cue::Per, Cue::Who});
        };
        int subject = s.findLast(isThing, m_cue);
        // "Which product of our suppliers sold most" ranks products.
        const int asked = s.findIf([&](int at) {
            return isThing(at)
                   && s[s.findLast([&](int i) { return !s[i].isCondition(); }, at)].is(Cue::Which);
        });
        if (asked >= 0 && asked < subject
            && (s[subject - 1].is({Cue::In, Cue::From}) || !s[subject].determined))
            subject = asked;
        if (subject >= 0)
            setSubject(subject);
    }

    Sentence& s;
    int m_cue;
    Phrase m_word;
    Ranking m_ranking;
    /// The subject is in the plural, and is itself what the question lists.
    bool m_listed = false;
    bool m_describesRow = false;
};

} // namespace

void readRanking(Sentence& s)
{
    const bool why = s.has(Cue::Why);
    const int cue = s.findIf([&](int at) {
        return s[at].is(superlatives) && !(why && s[at].is({Cue::Change, Cue::Fall}));
    });
    // "Make that the maximum" keeps the groups, and changes their figure.
    if (cue >= 0 && s[cue].is(Cue::Extreme) && s.converses && (s.back.continues || s.back.instead)
        && !s.asksWhich && s.findIf([&](int at) { return s[at].isTerm(); }) < 0) {
        s.back.aggregate = s[cue].is(Cue::High) ? Op::Max : Op::Min;
        return s.erase(cue);
    }
    // "Is Peru our biggest country?" asks which is.
    if (cue > 1 && s[0].is(Cue::Is) && s[1].is(Kind::OneOf) && s.before(cue - 1, linking) == 1
        && s.findIf([&](int at) { return s[at].term == s.term(1)->args[0]; }, cue) >= 0)
        s.edit(1) = {.cues = Cue::Skip};
    // "Is it getting better?" ranks nothing.
    if (cue >= 0 && s[cue].is(Cue::Comparative) && !s.asksWhich && s[cue + 1].is(Cue::Stop))
        s.reject();
    else if (cue >= 0)
        RankingReader(s, cue).read();
}

} // namespace querent::planner
