#include "engine/planner/link/link.h"

#include "engine/core/words.h"
#include "engine/planner/link/written_date.h"
#include "engine/planner/words/vocabulary.h"

namespace querent::planner {
namespace {

bool saysBefore(const Lattice& lattice, int end, std::initializer_list<QStringView> words)
{
    return std::ranges::any_of(lattice.tokensOf(0, end), [&](const Token& token) {
        return std::ranges::find(words, token.word) != words.end();
    });
}

/// "Do all shops have..." and "where every shop has..." need each row to pass, and not just some.
bool demandsAll(const Lattice& lattice, int at)
{
    if (!lattice.isAnyOf(at, {u"all", u"every"}))
        return false;
    if (at == 1)
        return lattice.isAnyOf(0, {u"do", u"does", u"did", u"is", u"are", u"was", u"were", u"has", u"have"});
    return lattice.word(at - 1) == u"where" || lattice.words(at - 2, at) == u"in which";
}

/// "Around 20" is not 20.
bool loosensNumber(const Lattice& lattice, int at)
{
    const int next = lattice.isAnyOf(at + 1, {u"$", u"€", u"£"}) ? at + 2 : at + 1;
    return lattice.isAnyOf(at, {u"around", u"roughly", u"approximately", u"about"}) && next < lattice.size()
           && lattice.tokens[next].type == Token::Type::Number && yearIn(lattice.word(next)) == 0
           && !lattice.isAnyOf(at - 1, {u"what", u"how"});
}

/// "In euros", of amounts that are all in dollars.
bool namesOtherCurrency(const Schema& schema, const Lattice& lattice, int at)
{
    static const QHash<QString, QStringList> signs{{"dollar", {"$", "USD"}},
                                                   {"usd", {"$", "USD"}},
                                                   {"euro", {"€", "EUR"}},
                                                   {"eur", {"€", "EUR"}},
                                                   {"gbp", {"£", "GBP"}}};
    const QStringList wanted = signs.value(singular(lattice.word(at)));
    const auto isIn = [&](const Phrase& amount, bool same) {
        const QString sign = amount.is(Kind::Column) ? schema.unit(*amount.term).currency : QString();
        return !sign.isEmpty() && (sign.contains(wanted[0]) || sign == wanted[1]) == same;
    };
    return lattice.word(at - 1) == u"in" && !wanted.isEmpty()
           && lattice.any([&](const Phrase& amount) { return isIn(amount, false); })
           && !lattice.any([&](const Phrase& amount) { return isIn(amount, true); });
}

/// A status tells what is active now, and not what was active in March.
bool datesPresentState(const Schema& schema, const Lattice& lattice, int at)
{
    const auto isStatus = [&](const Phrase& state) {
        return state.begin == at && state.isCondition() && tableOf(*state.term) >= 0
               && schema.dates(tableOf(*state.term)).size() > 1;
    };
    const auto isThen = [&](const Phrase& period) {
        return period.begin == at + 2 && period.is(Kind::Within);
    };
    return lattice.isAnyOf(at, {u"active", u"open", u"employed"})
           && lattice.isAnyOf(at - 1, {u"was", u"were"}) && lattice.any(isStatus) && lattice.any(isThen);
}

/// With nothing to differ from, a variance is the statistic.
bool namesVariance(const Lattice& lattice, int at)
{
    return lattice.words(at, at + 2) == u"variance of" && !lattice.any([&](const Phrase& joiner) {
        return joiner.begin > at && joiner.is({Cue::And, Cue::Versus, Cue::To, Cue::From, Cue::Between});
    });
}

bool changesQuestion(const Schema& schema, const Lattice& lattice, int at)
{
    const bool instant = lattice.isAnyOf(at, {u"start", u"beginning"})
                         && lattice.words(at - 2, at) == u"at the" && lattice.word(at + 1) == u"of";
    const bool ceases = lattice.word(at) == u"stopped" && lattice.word(at + 1).endsWith(u"ing");
    const bool mostly = lattice.word(at) == u"mainly" && saysBefore(lattice, at, {u"who", u"that"});
    const bool repeats = lattice.word(at) == u"again" && lattice.any([at](const Phrase& verb) {
        return verb.end == at && verb.is(Cue::Verb) && !verb.is(Cue::Skip);
    });
    const bool returns = lattice.word(at) == u"back" && lattice.isAnyOf(at - 1, {u"came", u"come"})
                         && lattice.isAnyOf(at + 1, {u"", u"?", u".", u",", u"in", u"within", u"after"});
    const bool succeeds = lattice.word(at) == u"through" && lattice.isAnyOf(at - 1, {u"go", u"went", u"gone"})
                          && lattice.isAnyOf(at + 1, {u"", u"?", u".", u",", u"in", u"on", u"last", u"this"});
    const bool streak =
        lattice.words(at - 2, at + 1) == u"in a row"
        || (lattice.word(at) == u"running" && Vocabulary::instance().grains.contains(lattice.word(at - 1))
            && lattice.isAnyOf(at + 1, {u"", u"?", u"."}));
    // With no figure for it, no row is known to be out of stock.
    const bool unstocked =
        lattice.words(at, at + 3) == u"out of stock" && !lattice.any([at](const Phrase& state) {
            return state.begin == at && state.end == at + 3 && state.namesData();
        });
    return unstocked || streak || succeeds || instant || returns || repeats || ceases || mostly
           || demandsAll(lattice, at) || loosensNumber(lattice, at) || namesOtherCurrency(schema, lattice, at)
           || datesPresentState(schema, lattice, at) || namesVariance(lattice, at);
}

} // namespace

void linkUnsupported(const Schema& schema, Lattice& lattice)
{
    for (int at = 0; at < lattice.size(); ++at) {
        if (!changesQuestion(schema, lattice, at))
            continue;
        std::erase_if(lattice.phrases, [at](const Phrase& cue) {
            const bool names = cue.is(Kind::Column) || (cue.is(Kind::Rows) && cue.namesData())
                               || (cue.isTerm() && cue.length() > 1);
            return !names && cue.begin <= at && at < cue.end;
        });
        lattice.add({.begin = at, .end = at + 1, .cues = Cue::Unsupported, .cost = 1});
    }
}

} // namespace querent::planner
