#include "engine/planner/compose/compose.h"

#include "engine/core/words.h"

namespace querent::planner {

namespace {

/// "Customer name" is one noun, unless the measure is one that each customer has many of.
void joinOwners(Sentence& s)
{
    for (int at = 0; at + 1 < s.size(); ++at) {
        // In a table that has everything in one row, a customer's name or id stands for the customer.
        const bool flatOwner =
            (s.term(at)
             && (s.schema.hasRole(*s.term(at), Role::Key) || s[at].cost > 0.2
                 || (s[at - 1].is(grouping) && s.schema.isNumber(*s.term(at)))
                 || (s[at - 1].is(Cue::By) && s[at + 2].is(Cue::Stop) && s[at + 1].is(Kind::Column)
                     && !Vocabulary::instance().anyIsA("classifying",
                                                       s.schema.words(s.term(at + 1)->column)))))
            && s.isDimension(at) && s[at].is(Kind::Column) && !s[at].plural && s[at + 1].is(Kind::Column)
            && s.isDimension(at + 1) && !s[at + 1].verbal && !s.isFlag(at) && !s.isFlag(at + 1);
        // So it does in "visits where the guest waited".
        const bool flatSubject = s.term(at) && s.schema.hasRole(*s.term(at), Role::Key) && s[at].determined
                                 && !s[at].plural && s[at - 1].is(Cue::That) && s[at + 1].verbal;
        if (flatOwner || flatSubject) {
            s.cost += 0.2;
            s.erase(at);
        }
        const int denial = s.findLast(
            [&](int i) {
                return s[i].is({Cue::Not, Cue::Never, Cue::Stop, Cue::And});
            },
            at);
        if (!s[at].is(Kind::Rows) || s[at + 1].verbal || (s[at + 1].determined && s[at - 1].is(Cue::Which))
            || s[denial].is({Cue::Not, Cue::Never}))
            continue;
        const int owner = s.tableAt(at);
        if (s[at + 1].is(Kind::Rows) && !s[at].plural) {
            s.cost += *s.term(at) == *s.term(at + 1) ? 0.1 : 0.4;
            s.moveToContext(at--);
        } else if ((s[at + 1].is(Kind::Column) || s.isMeasure(at + 1)) && !s[at].plural) {
            const int table = s.schema.finest(tablesOf(*s.term(at + 1)));
            // "Repair bills" are not the fares, which have nothing to do with repairs.
            if (owner >= 0 && table >= 0 && s.isMeasure(at + 1) && s[at + 1].cost > 0.37
                && !s.schema.graph().leadsToOne(table, owner) && !s.schema.graph().leadsToOne(owner, table)
                && s.schema.holdsEvents(owner))
                return s.reject();
            if (owner < 0 || table == owner || !s.schema.graph().leadsToOne(table, owner))
                s.moveToContext(at);
        }
    }
}

/// "Late payments", "a fraudulent order": before the rows that it describes, a flag is a condition on them.
void joinFlags(Sentence& s)
{
    for (int at = 0; at + 1 < s.size(); ++at) {
        if (s.isFlag(at) && s[at + 1].is(Kind::Rows) && !s[at - 1].is(grouping))
            s.edit(at).term = s.schema.isSet(*s.term(at));
        // "Which unpaid invoices" are those with something unpaid.
        const bool picks = s[at - 1].is({Cue::Which, Cue::Count}) && s.isMeasure(at) && s[at].cost > 0.37
                           && !s[at].plural && s[at + 1].is(Kind::Rows) && s[at + 1].plural
                           && !s[at - 1].is(Cue::Show);
        if (const std::optional<Term> present = picks ? presenceOf(s.schema, *s.term(at)) : std::nullopt)
            s.edit(at).term = present;
        // "Were by new members".
        if (s.isFlag(at + 1) && s[at].is(Cue::By) && s[at - 1].is(Cue::Is))
            s.edit(at + 1).term = s.schema.isSet(*s.term(at + 1));
    }
}

/// "Likely to cancel" is the rate of cancelling.
void joinLikelihoods(Sentence& s)
{
    const int at = s.find(Cue::Likely);
    if (at >= 0 && (s.isFlag(at + 1) || (s[at + 1].is(Kind::OneOf) && !isPeriod(*s.term(at + 1)))))
        s.fold(at, at + 1,
               rateOf(s.schema, s.isFlag(at + 1) ? s.schema.isSet(*s.term(at + 1)) : *s.term(at + 1)));
}

/// In "fuel sales by month" and "the largest state population", the first noun only describes the second.
void joinModifiers(Sentence& s)
{
    for (int at = 0; at + 1 < s.size(); ++at) {
        const bool describes = s[at].is(Kind::Column) && s.isDimension(at) && !s.isFlag(at) && !s[at].plural
                               && s.isMeasure(at + 1) && !s[at + 1].verbal && !s.schema.isDate(*s.term(at));
        const bool asked =
            s[s.before(at - 1, Cue::Of)].is(grouping | Cues{Cue::Which, Cue::Average, Cue::Median})
            || s[at - 1].isCondition() || (s[at - 1].is(superlatives) && s[at - 1].term && !s[at].classOnly);
        if (describes && !asked
            && (s.has(grouping | Cue::Periodic) || s[at - 1].is(Cue::Sum) || s[at].classOnly)) {
            s.cost += 0.2;
            s.erase(at);
        }
    }
}

/// "The age with the highest average claim", "which number of rooms is commonest": the measure's values are
/// the things.
void markCategories(Sentence& s)
{
    constexpr std::int64_t mostValues = 150;
    const int at = s.findIf([&](int i) { return s.isNoun(i); });
    if (!s[at].is(Kind::Column) || !s.isMeasure(at) || s[at].verbal
        || s.schema.columnIn(*s.term(at))->profile.distinct > mostValues)
        return;
    const int lead = at - (s[at - 1].is(Cue::Count) || s.isNumber(at - 1) ? 2 : 1);
    const int next = at + (s[at + 1].is(Cue::Count) ? 2 : 1);
    const bool opens =
        s[lead].is(Cue::Which)
        || (s[s.before(lead, Cue::Is)].is({Cue::Stop, Cue::Show}) && !s[at - 1].is(Cue::Count));
    const bool described =
        s[next].is({Cue::Have, Cue::That, Cue::Verb})
        && s.findIf(
               [&](int i) {
                   return s[i].is({Cue::Average, Cue::Sum})
                          || (s[i].is({Cue::Most, Cue::Least}) && s[i + 1].is(Kind::Rows))
                          || (s.isNumber(i) && s[i - 1].is(comparatives) && s[i + 1].is(Kind::Rows));
               },
               next)
               >= 0
        && s.find(superlatives | comparatives, next) >= 0;
    const bool listed = s[lead].is(Cue::Which) && s[at].plural && s[s.after(next, linking)].is(Cue::Stop)
                        && s[next].is(Cue::Is);
    // "Which grade has the highest default rate", "5 sectors with the most patents".
    const int extreme = s.find(superlatives, next);
    const Column& own = *s.schema.columnIn(*s.term(at));
    const bool ranked = (s[lead].is(Cue::Which) || s.isNumber(at - 1)) && s[next].is(Cue::Have)
                        && extreme == next + 1 && s.isNoun(s.afterConditions(extreme + 1))
                        && own.type == ValueType::Integer
                        && own.profile.distinct * 5 < s.schema.table(s.tableAt(at)).rowCount;
    // "At what age is pay highest?"
    const bool located = s[lead].is(Cue::Which) && s[lead - 1].is(Cue::In) && s[next].is(Cue::Is)
                         && s.find(superlatives, next) >= 0;
    if (!opens
        || !(described || ranked || listed || located
             || (s[next].is(Cue::Is) && s[next + 1].is({Cue::Common, Cue::Rare}))))
        return;
    s.edit(at).term->use = Term::Use::Category;
    s.edit(at).plural = s[at].plural && !s[at - 1].is(Cue::Count);
    s.erase(at + 1, next - 1);
    if (s[at - 1].is(Cue::Count))
        s.erase(at - 1);
}

/// "Played" may name the date of play, but does so only beside a period.
void dropVerbsOfDates(Sentence& s)
{
    const auto sharesPeriod = [&](int at) {
        return s[at].is({Cue::Own, Cue::Distinct}) && s[at + 1].is(Kind::TimePart);
    };
    if (s.findIf([&](int at) { return s[at].is(Kind::When) || sharesPeriod(at); }) >= 0)
        return;
    for (int at = 1; at < s.size(); ++at) {
        const int next = s.after(
            at + 1, linking | Cues{Cue::Before, Cue::After, Cue::Since, Cue::Until, Cue::Between, Cue::Not});
        const bool dates =
            s[next].term && (s.schema.isDate(*s[next].term) || hasPart(*s[next].term, Kind::When));
        if (s[at].verbal && s[at].is(Kind::Column) && s.schema.isDate(*s.term(at)) && !dates
            && s.schema.dateFor(s.tableAt(at)) == s.term(at)->column
            && !mayLack(*s.schema.columnIn(*s.term(at)))
            && !s[at - 1].is({Cue::By, Cue::To, Cue::And, Cue::Between, Cue::From})
            && !s[at - 1].is(Kind::TimePart) && !s[at + 1].is({Cue::To, Cue::And}))
            s.edit(at) = {.begin = s[at].begin, .end = s[at].end, .cues = Cue::Verb};
    }
}

/// Every row was "contacted", though a column called contact says how.
void dropVerbsOfKinds(Sentence& s)
{
    for (int at = 1; at < s.size(); ++at) {
        if (s[at].verbal && s[at].is(Kind::Column) && s.schema.hasRole(*s.term(at), Role::Category)
            && !s.isFlag(at) && s[at - 1].is(Kind::Rows) && s[at + 1].is(grouping | Cues{Cue::Stop, Cue::In})
            && !s[at + 2].is(Kind::Constant) && !mayLack(*s.schema.columnIn(*s.term(at)))) {
            s.edit(at) = {.begin = s[at].begin, .end = s[at].end, .cues = Cue::Verb};
            s.cost += 0.2;
        }
    }
}

/// "Those who were called back" are only some rows, though no word of the clause names anything.
void rejectIdleClause(Sentence& s)
{
    const int clause = s.findIf([&](int at) {
        return s[at - 1].is(Kind::Rows) && s[at].is(Cue::That) && s[at + 1].is(Cue::Is)
               && s[at + 2].is(Cue::Verb) && s[at + 3].is({Cue::Comma, Cue::Stop});
    });
    if (clause >= 0 && s.schema.sourceTables().size() == 1)
        s.reject();
}

/// In "which takes longest to resolve", the verb only names the adjective's figure again.
void dropVerbsOfAdjectives(Sentence& s)
{
    for (int at = 0; at < s.size(); ++at) {
        const auto namesIt = [&](int i) { return s[i].term == s[at].term && !s[i].isTerm(); };
        if (s.isMeasure(at) && s[at].verbal && s[at].cost > 0.5 && s.findIf(namesIt) >= 0)
            s.edit(at) = {.begin = s[at].begin, .end = s[at].end, .cues = Cue::Verb};
    }
}

/// In "what share of the volume was traded in May", the verb only names the figure again.
void dropRepeatingVerbs(Sentence& s)
{
    for (int at = 2; at < s.size(); ++at) {
        if (s[at].verbal && s.isMeasure(at) && s[at - 1].is(Cue::Is) && s.isMeasure(at - 2)
            && !s[at - 2].verbal && *s.term(at) == *s.term(at - 2))
            s.edit(at) = {.begin = s[at].begin, .end = s[at].end, .cues = Cue::Verb};
    }
}

/// "Units sold", "dollars raised": the unit only makes a noun of the verb.
void joinUnitsToVerbs(Sentence& s)
{
    for (int at = 0; at + 1 < s.size(); ++at) {
        // "Packets sold" are not the packets in stock.
        if (s.isMeasure(at) && s.schema.additivity(*s.term(at)) == Additivity::Snapshot && s[at].cost > 0.3
            && s[at].plural && (s[at + 1].is(Cue::Trades) || (s[at + 1].verbal && s[at + 1].is(Kind::Rows))))
            return s.reject();
        if (s[at].is(Cue::Unit) && (s[at].term->label == u"money" || s[at].term->label == u"plain")
            && s.isMeasure(at + 1) && !s.isNumber(at - 1)
            && (s[at].term->label == u"money")
                   == (s.schema.unit(*s.term(at + 1)).kind == Unit::Kind::Money)) {
            s.edit(at + 1).verbal = false;
            s.erase(at);
        }
    }
}

/// Beside a quantity and a quantity returned, "returned units" are just the second.
void joinPartsToWholes(Sentence& s)
{
    const auto isPartOf = [&](int part, int whole) {
        if (!s[part].is(Kind::Column) || !s[whole].is(Kind::Column) || !s.isMeasure(part)
            || !s.isMeasure(whole)
            || (!s[part].verbal && !s.schema.words(s.term(part)->column).contains("per")))
            return false;
        const QStringList& name = s.schema.words(s.term(whole)->column);
        return name.size() == 1 && *s.term(part) != *s.term(whole)
               && s.schema.words(s.term(part)->column).contains(name[0]);
    };
    for (int at = 0; at + 1 < s.size(); ++at) {
        if (isPartOf(at, at + 1) || isPartOf(at + 1, at)) {
            s.erase(isPartOf(at, at + 1) ? at + 1 : at);
            s.edit(at).verbal = false;
            s.cost -= 0.3;
        }
    }
}

/// "The busiest days across all shops" leaves no shop out, and asks for none.
void dropAcrossAll(Sentence& s)
{
    for (int at = s.size() - 1; at > 0; --at) {
        if (s[at].is(Kind::Column) && s.isDimension(at) && s[at].universal && s[at].plural
            && s[at - 1].is(Cue::In) && s[at - 1].length() > 1 && s.dimensionBefore(at)
            && s.has(superlatives | comparatives))
            s.erase(at - 1, at);
    }
}

/// In "gas usage in therms", the last word says which figure the loose ones mean.
void joinFiguresInUnits(Sentence& s)
{
    const int at = s.findIf([&](int i) {
        return s.isMeasure(i) && s[i].cost > 0.5 && !s[i].verbal && s[i + 1].is(Cue::In) && s.isMeasure(i + 2)
               && s[i + 2].isExact();
    });
    if (at >= 0)
        s.erase(at, at + 1);
}

/// Two words for the same thing side by side, as in "sales revenue", are one.
void joinRepeats(Sentence& s)
{
    for (int at = s.size() - 1; at > 0; --at) {
        if (s.isNoun(at) && s.isNoun(at - 1) && *s.term(at) == *s.term(at - 1)) {
            s.edit(at).verbal = false;
            s.erase(at - 1);
        } else if (s.isMeasure(at) && s.isMeasure(at - 1) && s[at].cost > 0.37 && s[at - 1].cost < 0.45
                   && !s[at].verbal && !s[at - 1].verbal
                   && s.schema.additivity(*s.term(at)) == s.schema.additivity(*s.term(at - 1))) {
            // In "tax amount" the second word only says what kind of figure the first is, unlike in "ticket
            // revenue".
            const Column* first = s.schema.columnIn(*s.term(at - 1));
            const bool ofUnits = s.term(at)->use == Term::Use::Total && first
                                 && first->type == ValueType::Integer && first->unit.kind == Unit::Kind::Plain
                                 && singular(first->name.toLower()) != first->name.toLower();
            s.cost += 0.1;
            s.erase(ofUnits ? at - 1 : at);
        }
    }
}

} // namespace

void readNouns(Sentence& s)
{
    for (int at = 0; at < s.size(); ++at) {
        const int via =
            s[at].is(Kind::Column) ? s.schema.reference(s.term(at)->column).value_or(-1) : s[at].via;
        if (via >= 0)
            addOnce(s.draft.via, via);
    }
    dropAcrossAll(s);
    joinFiguresInUnits(s);
    dropVerbsOfDates(s);
    dropVerbsOfKinds(s);
    dropVerbsOfAdjectives(s);
    rejectIdleClause(s);
    dropRepeatingVerbs(s);
    joinUnitsToVerbs(s);
    joinLikelihoods(s);
    joinFlags(s);
    joinOwners(s);
    joinModifiers(s);
    joinPartsToWholes(s);
    joinRepeats(s);
    markCategories(s);
}

} // namespace querent::planner
