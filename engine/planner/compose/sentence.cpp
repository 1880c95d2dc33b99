#include "engine/planner/compose/sentence.h"

namespace querent::planner {

Sentence::Sentence(const Lexicon& lexicon, const Path& path) : lexicon(lexicon), schema(lexicon.schema)
{
    for (const Phrase* phrase : path.phrases)
        m_phrases.push_back(*phrase);
    hasWholeFigure =
        findIf([&](int at) {
            const Phrase& figure = m_phrases[at];
            const bool isSubject = figure.begin == (figure.determined ? 2 : 1);
            return isMeasure(at) && (isSubject || (figure.verbal && !figure.plural && !figure.determined));
        })
        >= 0;
    // A confirmed question must be read just as it was before.
    if (const int confirmed = find(Cue::Confirmed); confirmed >= 0)
        erase((*this)[confirmed - 1].is(Cue::Comma) ? confirmed - 1 : confirmed, confirmed);
}

const Phrase& Sentence::operator[](int at) const
{
    static const Phrase stop{.cues = Cue::Stop};
    return at >= 0 && at < size() ? m_phrases[at] : stop;
}

int Sentence::after(int at, const Cues& skipped) const
{
    while (at < size() && (*this)[at].is(skipped) && !(*this)[at].term)
        ++at;
    return at;
}

int Sentence::before(int at, const Cues& skipped) const
{
    while (at >= 0 && (*this)[at].is(skipped) && !(*this)[at].term)
        --at;
    return at;
}

int Sentence::afterConditions(int at) const
{
    while ((*this)[at].isCondition())
        ++at;
    return at;
}

int Sentence::find(const Cues& cues, int from) const
{
    return findIf([&](int at) { return m_phrases[at].is(cues); }, from);
}

int Sentence::findIf(const std::function<bool(int)>& test, int from) const
{
    for (int at = from; at < size(); ++at) {
        if (test(at))
            return at;
    }
    return -1;
}

int Sentence::findLast(const std::function<bool(int)>& test, int before) const
{
    int at = before - 1;
    while (at >= 0 && !test(at))
        --at;
    return at;
}

const Term* Sentence::ownerOfMany(int at, int table) const
{
    const Term* thing = term(at);
    if (thing && thing->is(Kind::Aggregate, Op::Count))
        thing = &thing->args[0];
    if (!thing || tableOf(*thing) < 0 || table < 0)
        return nullptr;
    const bool many = thing->is(Kind::Rows)
                          ? !schema.graph().leadsToOne(tableOf(*thing), table)
                          : thing->is(Kind::Column) && schema.isDimension(*thing) && !schema.isDate(*thing)
                                && !schema.hasOneRow(*thing, table);
    return many ? thing : nullptr;
}

void Sentence::fold(int first, int last, Term term)
{
    Phrase folded{.begin = m_phrases[first].begin,
                  .end = m_phrases[last].end,
                  .term = std::move(term),
                  .plural = m_phrases[last].plural};
    m_phrases[first] = std::move(folded);
    erase(first + 1, last);
}

int Sentence::foldCondition(int first, int last, Term condition)
{
    for (int at = first; at <= last; ++at)
        condition = m_phrases[at].is(Cue::Not) ? negate(condition) : condition;
    fold(first, last, std::move(condition));
    return first;
}

void Sentence::erase(int first, int last)
{
    if (first <= last)
        m_phrases.erase(m_phrases.begin() + first, m_phrases.begin() + last + 1);
}

bool Sentence::asksForFigure() const
{
    return std::ranges::any_of(draft.targets, [&](const Term& target) { return schema.isQuantity(target); });
}

void Sentence::moveToContext(int at)
{
    if (const int table = tableOf(*term(at)); table >= 0)
        addOnce(draft.context, table);
    erase(at);
}

} // namespace querent::planner
