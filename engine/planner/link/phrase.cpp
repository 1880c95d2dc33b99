#include "engine/planner/link/phrase.h"

namespace querent::planner {

Phrase widened(Phrase phrase, int before, int after, double cost)
{
    phrase.begin -= before;
    phrase.end += after;
    phrase.cost += cost;
    return phrase;
}

bool Lattice::isAnyOf(int at, std::initializer_list<QStringView> choices) const
{
    return std::ranges::find(choices, word(at)) != choices.end();
}

QString Lattice::words(int begin, int end) const
{
    QString joined = word(begin);
    for (int at = begin + 1; at < end; ++at)
        joined += ' ' + word(at);
    return joined;
}

QString Lattice::typed(int begin, int end) const
{
    if (end <= begin)
        return {};
    if (end == begin + 1)
        return tokens[begin].raw;
    return text.mid(tokens[begin].start, tokens[end - 1].end - tokens[begin].start);
}

bool Lattice::startsSentence(int at) const
{
    const QString before = word(at - 1);
    return at == 0 || before == u"." || before == u"?" || before == u"!";
}

bool Lattice::namesColumn(int begin, int end) const
{
    return std::ranges::any_of(phrases, [&](const Phrase& name) {
        return name.begin == begin && name.end == end && name.is(Kind::Column) && name.isExact();
    });
}

bool Lattice::namesGrain(int at) const
{
    return any([at](const Phrase& grain) {
        return grain.begin == at && grain.length() == 1 && grain.is(Kind::TimePart) && !grain.plural;
    });
}

std::vector<int> Lattice::namedTables() const
{
    std::vector<int> tables;
    for (const Phrase& rows : phrases) {
        const auto outdoes = [&](const Phrase& other) {
            return other.is(Kind::Rows) && other.covers(rows)
                   && (other.length() > rows.length() ? other.cost < 0.3 : other.cost < rows.cost);
        };
        if (rows.is(Kind::Rows) && rows.cost < 0.6 && tableOf(*rows.term) >= 0
            && std::ranges::none_of(phrases, outdoes))
            addOnce(tables, tableOf(*rows.term));
    }
    return tables;
}

bool Lattice::counts(int at) const
{
    return isAnyOf(at - 1, {u"many", u"most", u"fewest"}) || words(at - 2, at) == u"number of";
}

Lattice Lattice::upTo(int end) const
{
    Lattice part = *this;
    part.text.truncate(tokens[end].start);
    part.tokens.resize(end);
    std::erase_if(part.runs, [end](const Run& run) { return run.end > end; });
    std::erase_if(part.phrases, [end](const Phrase& phrase) { return phrase.end > end; });
    return part;
}

void Lattice::add(Phrase phrase)
{
    const auto same = std::ranges::find_if(phrases, [&](const Phrase& other) {
        return other.spansSame(phrase) && other.cues == phrase.cues && other.term == phrase.term;
    });
    if (same == phrases.end())
        phrases.push_back(std::move(phrase));
    else if (phrase.cost < same->cost)
        *same = std::move(phrase);
}

} // namespace querent::planner
