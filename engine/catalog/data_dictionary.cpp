#include "engine/catalog/glossary.h"
#include "engine/catalog/name.h"
#include "engine/core/tr.h"
#include "engine/core/words.h"
#include "engine/import/open_source.h"
#include "engine/sources/results.h"

#include <QRegularExpression>

namespace querent {
namespace {

/// One row's cell under the first heading that is in a word list; empty where there is none.
QString dictionaryCell(const ResultTable& rows, std::size_t row, const char* list)
{
    for (const ResultColumn& column : rows.columns) {
        if (catalog::isListed(list, foldText(column.name)))
            return toText(column.values[row]).simplified();
    }
    return {};
}

/// From "1=Spring; 2=Summer". One pair alone is more likely prose.
std::vector<Term> codedTerms(const QString& codes, const QString& subject)
{
    static const QRegularExpression pair(R"((?:^|[;,|(:])\s*(-?[\w.]+)\s*[=:]\s*([^;,|()=:]+)(?=[;,|)]|$))");
    std::vector<Term> terms;
    for (const QRegularExpressionMatch& match : pair.globalMatch(codes))
        terms.push_back(
            {match.captured(2).trimmed().toLower(), QString("[%1] is %2").arg(subject, match.captured(1))});
    return terms.size() > 1 ? terms : std::vector<Term>();
}

void addDictionaryRow(Glossary& glossary, const ResultTable& rows, std::size_t row)
{
    const QString column = dictionaryCell(rows, row, "columnHeading");
    if (column.isEmpty())
        return;
    const QString table = dictionaryCell(rows, row, "tableHeading");
    const QString subject = table.isEmpty() ? column : table + '.' + column;
    const QString description = dictionaryCell(rows, row, "descriptionHeading");
    if (!description.isEmpty())
        glossary.descriptions.push_back({subject, description});
    static const QRegularExpression separator(R"(\s*[;,|]\s*)");
    for (const QString& synonym :
         dictionaryCell(rows, row, "synonymsHeading").split(separator, Qt::SkipEmptyParts))
        glossary.terms.push_back({synonym, '[' + subject + ']'});
    const QString codes = dictionaryCell(rows, row, "codesHeading");
    std::ranges::move(codedTerms(codes.isEmpty() ? description : codes, subject),
                      std::back_inserter(glossary.terms));
}

} // namespace

Result<Glossary> readDataDictionary(const QString& csvPath)
{
    const auto opened = openSource({csvPath});
    if (!opened)
        return opened.error();
    const auto rows = opened->source->run(
        "SELECT * FROM " + sql::quoteName(opened->source->tables().front().name), noLimits, {});
    if (!rows)
        return rows.error();
    Glossary glossary;
    for (std::size_t row = 0; row < rows->rowCount(); ++row)
        addDictionaryRow(glossary, *rows, row);
    // A word that stands for codes in several columns, such as "yes", would pick one of them at random.
    QHash<QString, int> uses;
    for (const Term& term : glossary.terms)
        ++uses[term.phrase.toLower()];
    std::erase_if(glossary.terms,
                  [&](const Term& term) { return term.phrase.isEmpty() || uses[term.phrase.toLower()] > 1; });
    if (glossary == Glossary())
        return Error{
            Tr::tr("%1 needs a column headed Column, and one headed Description, Synonyms or Values.")
                .arg(csvPath)};
    return glossary;
}

} // namespace querent
