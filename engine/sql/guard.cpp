#include "engine/sql/guard.h"

#include "engine/core/tr.h"
#include "engine/core/words.h"
#include "engine/sql/dialect.h"

#include <map>

namespace querent::sql {
namespace {

constexpr qsizetype longestStatement = 1'000'000;
constexpr qsizetype mostNamesListed = 12;

QStringList quotedNames(QStringList names)
{
    for (QString& name : names)
        name = quoteName(name);
    return names;
}

Verdict unknownName(const QString& complaint, const QString& name, QStringList known)
{
    known.removeDuplicates();
    QString reason = complaint.arg(quoteName(name));
    if (const QStringList near = nearNames(name, known); !near.isEmpty())
        reason += ' ' + Tr::tr("Did you mean %1?").arg(quotedNames(near).join(Tr::tr(" or ")));
    else if (known.size() > mostNamesListed)
        reason +=
            ' ' + Tr::tr("Some that exist: %1.").arg(quotedNames(known.first(mostNamesListed)).join(", "));
    else if (!known.isEmpty())
        reason += ' ' + Tr::tr("Those that exist: %1.").arg(quotedNames(known).join(", "));
    return {.kind = Verdict::Kind::Invalid, .reason = reason, .name = name};
}

} // namespace

std::optional<Verdict> refuseUnparsable(const QString& text)
{
    if (text.size() > longestStatement)
        return Verdict{Verdict::Kind::Invalid,
                       Tr::tr("The SQL is longer than %L1 characters.").arg(longestStatement)};
    // The engines stop reading at a NUL, so what follows it would go unseen.
    if (text.contains(QChar::Null))
        return Verdict{Verdict::Kind::Invalid, Tr::tr("The SQL holds a NUL character.")};
    return std::nullopt;
}

qsizetype afterCharacters(const QString& text, qsizetype count)
{
    qsizetype index = 0;
    for (; count > 0 && index < text.size(); --count)
        index += text[index].isHighSurrogate() ? 2 : 1;
    return index;
}

Verdict unreadable(const QString& complaint)
{
    return {Verdict::Kind::Invalid, Tr::tr("The SQL cannot be read: %1.").arg(complaint)};
}

Verdict holdsPlaceholder()
{
    return {Verdict::Kind::Invalid, Tr::tr("The SQL holds a placeholder; write the value in its place.")};
}

Verdict noStatement()
{
    return {Verdict::Kind::Invalid, Tr::tr("There is no SQL statement to run.")};
}

Verdict severalStatements()
{
    return {Verdict::Kind::Blocked, Tr::tr("Only one statement can be run at a time.")};
}

Verdict notAQuery()
{
    return {Verdict::Kind::Blocked, Tr::tr("Querent only reads: the SQL must be a single SELECT statement.")};
}

Verdict reachesOutside(const QString& name)
{
    return {.kind = Verdict::Kind::Blocked,
            .reason = Tr::tr("%1 reaches outside the open data, which is not allowed.").arg(quoteName(name)),
            .name = name};
}

Verdict unknownTable(const QString& name, const QStringList& known)
{
    return unknownName(Tr::tr("There is no table %1."), name, known);
}

Verdict unknownColumn(const QString& name, const QStringList& known)
{
    return unknownName(Tr::tr("There is no column %1."), name, known);
}

QStringList nearNames(const QString& name, const QStringList& known)
{
    const QString wanted = singular(foldText(name));
    const int most = allowedTypos(wanted.size()) + (wanted.size() > 2 ? 1 : 0);
    std::multimap<int, QString> byDistance;
    for (const QString& candidate : known) {
        const QString folded = singular(foldText(candidate));
        const int distance = editDistance(wanted, folded, most);
        const bool isPart = std::min(wanted.size(), folded.size()) > 2
                            && (folded.contains(wanted) || wanted.contains(folded));
        // The name itself is known where it was only looked for in the wrong place.
        if (candidate != name && (distance <= most || isPart))
            byDistance.emplace(distance, candidate);
    }
    QStringList near;
    for (const auto& [distance, candidate] : byDistance)
        near << candidate;
    return near.mid(0, 3);
}

} // namespace querent::sql
