#include "engine/catalog/join_hints.h"

#include "engine/core/words.h"

#include <numeric>

namespace querent::catalog {
namespace {

constexpr std::size_t fewParents = 100;

bool isKeyName(const Name& name)
{
    return name.identifies() || name.endsWith("code");
}

} // namespace

Hint nameHint(const Name& child, const Parent& parent, bool isText)
{
    const QString whole = child.joined();
    const QString key = parent.column.joined();
    const bool isBare =
        parent.column.words().size() == 1 && (isKeyName(parent.column) || parent.column.endsWith("name"));
    const bool isOwn = isBare || parent.table.isCalled(parent.column.stem()) || parent.table.isCalled(key);
    if (whole == key && !isBare && isOwn)
        return Hint::NamesTable;
    if (whole == key && (isText || (!isBare && isKeyName(child))))
        return isBare && !parent.column.endsWith("code") ? Hint::ValuesOnly : Hint::SameName;
    if (isOwn && (isText || isKeyName(parent.column))) {
        const QStringList subject =
            child.words().mid(0, child.words().size() - (isKeyName(child) || child.endsWith("name") ? 1 : 0));
        if (parent.table.isCalled(subject.join(QString()))
            && (isText || isKeyName(child) || whole == singular(parent.table.joined())))
            return Hint::NamesTable;
        if (subject.size() > 1 && isKeyName(child) && parent.table.isCalled(subject.last()))
            return Hint::Qualified;
    }
    return isText && parent.leads && isKeyName(parent.column) ? Hint::ValuesOnly : Hint::None;
}

Parents::Parents(std::vector<Parent> all) : m_all(std::move(all))
{
    for (std::size_t at = 0; m_all.size() > fewParents && at < m_all.size(); ++at) {
        const Parent& parent = m_all[at];
        for (const QString& ending : parent.table.endings())
            m_byName.insert(ending, at);
        if (parent.column.words().size() > 1)
            m_byName.insert(parent.column.joined(), at);
    }
}

const std::vector<const Parent*>& Parents::candidatesFor(const Name& child)
{
    const auto [known, isNew] = m_candidates.try_emplace(child.words());
    std::vector<const Parent*>& candidates = known->second;
    if (!isNew)
        return candidates;
    std::vector<std::size_t> places(m_all.size() <= fewParents ? m_all.size() : 0);
    std::iota(places.begin(), places.end(), 0);
    for (const QString& name :
         {child.joined(), child.stem(), child.words().value(child.words().size() - 2)}) {
        for (const std::size_t place : m_byName.values(name) + m_byName.values(singular(name)))
            places.push_back(place);
    }
    std::ranges::sort(places);
    places.erase(std::unique(places.begin(), places.end()), places.end());
    candidates.reserve(places.size());
    for (const std::size_t place : places)
        candidates.push_back(&m_all[place]);
    return candidates;
}

} // namespace querent::catalog
