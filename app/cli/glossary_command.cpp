#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "engine/core/tr.h"

#include <QFileInfo>

namespace querent::cli {
namespace {

Result<Glossary> entriesToAdd(const Call& call)
{
    auto entries = call.dictionary.isEmpty() ? Glossary() : readDataDictionary(call.dictionary);
    if (!entries)
        return entries;
    for (const QString& definition : call.definitions) {
        const Term term{definition.section('=', 0, 0).simplified(), definition.section('=', 1).simplified()};
        if (term.phrase.isEmpty() || term.meaning.isEmpty())
            return Error{Tr::tr("--define needs “word = meaning”, not “%1”.").arg(definition)};
        entries->terms.push_back(term);
    }
    return entries;
}

Result<QString> updatedGlossary(const Call& call, const QString& path)
{
    for (const QString& source : call.sources) {
        if (!QFileInfo::exists(source))
            return Error{Tr::tr("%1 does not exist.").arg(source)};
    }
    const auto text = readGlossaryText(path);
    if (!text || (call.definitions.isEmpty() && call.dictionary.isEmpty()))
        return text;
    const auto entries = entriesToAdd(call);
    if (!entries)
        return entries.error();
    const QString updated = withEntries(*text, *entries);
    const Status saved = saveGlossaryText(path, updated);
    return saved ? Result<QString>(updated) : saved.error();
}

} // namespace

ExitStatus editGlossary(const Call& call)
{
    const QString path = glossaryPath(call.sources);
    const auto text = updatedGlossary(call, path);
    if (!text)
        return refuse(text.error());
    const QString place = QFileInfo::exists(path) ? Tr::tr("# Kept in %1") : Tr::tr("# Will be kept in %1");
    print(styled(place.arg(harmless(path)), Style::Faint) + '\n' + harmlessLines(text->trimmed()) + '\n');
    return Succeeded;
}

} // namespace querent::cli
