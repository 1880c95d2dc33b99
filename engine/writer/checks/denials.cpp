#include "engine/core/tr.h"
#include "engine/writer/checks/checks.h"

namespace querent::writer {
namespace {

/// A zero stands for "none", except in `> 0`.
bool testsForNone(const Evidence& evidence)
{
    return std::ranges::any_of(evidence.conditions, [](const Condition& condition) {
        const auto number = toNumber(condition.values[0]);
        return (number == 0 && condition.op != Condition::Op::Greater)
               || (number == 1 && condition.op == Condition::Op::Less);
    });
}

/// "Not over 5" is `<= 5`, and "not delivered" may be any other status.
bool testsTheOpposite(const Evidence& evidence)
{
    const bool compares = evidence.mentions.has({Cue::Greater, Cue::AtLeast, Cue::Less, Cue::AtMost,
                                                 Cue::Than, Cue::Between, Cue::Before, Cue::After, Cue::Since,
                                                 Cue::Until, Cue::OrMore, Cue::OrLess, Cue::Multiple});
    const auto isFlag = [&](ColumnId id) { return evidence.catalog().column(id).role == Role::Flag; };
    const bool outsidePeriod = evidence.uses({u"or", u"max", u"min"});
    return ((compares || outsidePeriod) && evidence.uses({u"<", u">", u"<=", u">="}))
           || std::ranges::any_of(evidence.conditions,
                                  [&](const Condition& condition) {
                                      return condition.column && condition.op <= Condition::Op::Like
                                             && !evidence.isGiven(condition.values[0])
                                             && evidence.catalog().column(*condition.column).role
                                                    != Role::Time;
                                  })
           || std::ranges::any_of(evidence.columns, isFlag);
}

} // namespace

Doubts checkDenials(const Evidence& evidence)
{
    if (evidence.uses({u"not", u"except", u"<>", u"!=", u"null", u"isnull", u"case", u"false", u"anti", u"-"})
        || testsForNone(evidence) || testsTheOpposite(evidence))
        return {};
    const Mentions& mentions = evidence.mentions;
    for (const Mention& mention : mentions.all) {
        const Mention& before = mentions.beside(mention, -1);
        // "Whether or not" denies nothing, and neither does the "no" of "room no".
        const bool idle = before.is(Cue::Or) || evidence.nameWords.contains(mention.words.toLower())
                          || mentions.beside(mention, 1).is({Cue::Only, Cue::Of});
        if (mention.is({Cue::Not, Cue::Never}) && !idle)
            return {{Doubt::Kind::Altered,
                     Tr::tr("The question's condition “%1” is left out.")
                         .arg((mention.words + ' ' + mentions.beside(mention, 1).words).trimmed())}};
    }
    return {};
}

} // namespace querent::writer
