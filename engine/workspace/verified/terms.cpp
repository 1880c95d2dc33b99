#include "engine/workspace/verified/terms.h"

#include "engine/core/tr.h"
#include "engine/core/words.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace querent::verified {
namespace {

using TextMap = QMap<QString, QString>;

/// Coarser than a type, because next month's file may well turn integers into decimals.
QString kindOf(const Column& column)
{
    return isNumeric(column.type) ? "number" : isCalendar(column.type) ? "date" : "text";
}

QString plainWords(const QString& text)
{
    QString words = " ";
    for (const QString& word : splitName(text))
        words += singular(word) + ' ';
    return words;
}

TextMap columnsNamed(const Catalog& catalog, const QString& sql, const QStringList& tablesRead)
{
    const QString words = plainWords(sql);
    TextMap columns;
    for (const Table& table : catalog.tables) {
        if (!tablesRead.contains(table.name))
            continue;
        for (const Column& column : table.columns) {
            if (words.contains(plainWords(column.name)) && sql.contains(column.name, Qt::CaseInsensitive))
                columns.insert(table.name + '.' + column.name, kindOf(column));
        }
    }
    return columns;
}

const Column* columnCalled(const Catalog& catalog, const QString& name)
{
    for (const Table& table : catalog.tables) {
        const int found = name.startsWith(table.name + '.', Qt::CaseInsensitive)
                              ? indexOfName(table.columns, QStringView(name).mid(table.name.size() + 1))
                              : -1;
        if (found >= 0)
            return &table.columns[found];
    }
    return nullptr;
}

/// The terms of the question, and those that their meanings use in turn.
TextMap definitionsFor(const Glossary& glossary, const QString& question)
{
    TextMap definitions;
    QString words = plainWords(question);
    for (qsizetype known = -1; std::exchange(known, definitions.size()) != definitions.size();) {
        for (const Term& term : glossary.terms) {
            if (!definitions.contains(term.phrase) && words.contains(plainWords(term.phrase))) {
                definitions.insert(term.phrase, term.meaning);
                words += '|' + plainWords(term.meaning);
            }
        }
    }
    if (words.contains(u" fiscal ") || words.contains(u" financial ") || words.contains(u" fy "))
        definitions.insert("fiscal year", QString::number(glossary.fiscalYearStartMonth));
    return definitions;
}

QJsonObject objectOf(const TextMap& map)
{
    QJsonObject object;
    for (const auto& [key, text] : map.asKeyValueRange())
        object.insert(key, text);
    return object;
}

TextMap mapOf(const QJsonObject& object)
{
    TextMap map;
    for (const QString& key : object.keys())
        map.insert(key, object[key].toString());
    return map;
}

} // namespace

Terms Terms::of(const Request& request, const QString& sql, const QStringList& tablesRead)
{
    const Catalog& catalog = *request.dataset->catalog;
    Terms terms{.occasion = occasionOf(request), .columns = columnsNamed(catalog, sql, tablesRead)};
    terms.asked = terms.occasion.standsAlone
                      ? request.text
                      : (request.earlierQuestions + QStringList(request.text)).join('\n');
    terms.dated = freezesADate(terms.asked, sql, request.options.today);
    terms.definitions = definitionsFor(catalog.glossary, terms.asked);
    return terms;
}

Terms Terms::fromJson(const QByteArray& json)
{
    const QJsonObject object = QJsonDocument::fromJson(json).object();
    return {.occasion = {.standsAlone = object["stands_alone"].toBool(),
                         .context = object["context"].toString(),
                         .reading = object["reading"].toString(),
                         .day = QDate::fromString(object["day"].toString(), Qt::ISODate),
                         .sourceState = object["source_state"].toString()},
            .asked = object["asked"].toString(),
            .dated = object["dated"].toBool(),
            .columns = mapOf(object["columns"].toObject()),
            .definitions = mapOf(object["definitions"].toObject())};
}

QByteArray Terms::json() const
{
    return QJsonDocument({{"stands_alone", occasion.standsAlone},
                          {"context", occasion.context},
                          {"reading", occasion.reading},
                          {"day", occasion.day.toString(Qt::ISODate)},
                          {"source_state", occasion.sourceState},
                          {"asked", asked},
                          {"dated", dated},
                          {"columns", objectOf(columns)},
                          {"definitions", objectOf(definitions)}})
        .toJson(QJsonDocument::Compact);
}

bool Terms::holdOn(const Occasion& now) const
{
    const bool readAlike = !now.reading.isEmpty() && now.reading == occasion.reading;
    const bool followsAlike =
        now.context == occasion.context || readAlike || (now.standsAlone && occasion.standsAlone);
    // The reading vouches for the dates only if it holds them itself.
    const bool coversSameDays = !dated || (readAlike && namesAYear(now.reading))
                                || (now.day == occasion.day && now.sourceState == occasion.sourceState);
    return followsAlike && coversSameDays;
}

QString Terms::outgrownBy(const Catalog& catalog) const
{
    for (const auto& [name, kind] : columns.asKeyValueRange()) {
        const Column* column = columnCalled(catalog, name);
        if (!column)
            return Tr::tr("The column %1 is gone.").arg(name);
        if (kindOf(*column) != kind)
            return Tr::tr("The column %1 now holds another kind of value.").arg(name);
    }
    const TextMap now = definitionsFor(catalog.glossary, asked);
    for (const QString& phrase : now.keys() + definitions.keys()) {
        if (definitions.value(phrase) != now.value(phrase))
            return Tr::tr("The glossary's meaning of “%1” has changed.").arg(phrase);
    }
    return {};
}

} // namespace querent::verified
