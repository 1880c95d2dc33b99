#include "engine/writer/sql_chat.h"

#include "engine/core/tr.h"
#include "engine/core/type_keys.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>

#include <array>

namespace querent {
namespace {

constexpr qsizetype mostEarlierQuestions = 5;

QString prompt(const QString& name)
{
    QFile file(":/prompts/" + name + ".txt");
    file.open(QIODevice::ReadOnly);
    return QString::fromUtf8(file.readAll()).trimmed();
}

QString columnLine(const Column& column)
{
    return "  " + sql::quoteName(column.name) + ' ' + typeKey(column.type)
           + (column.storedAsText ? " stored as text" : "");
}

QString joinLine(const Catalog& catalog, const Join& join)
{
    const auto fullName = [&](ColumnId id) -> QString {
        return sql::quoteName(catalog.tables[id.table].name) + '.' + sql::quoteName(catalog.column(id).name);
    };
    QStringList equalities;
    for (std::size_t at = 0; at < join.childColumns.size(); ++at)
        equalities << fullName({join.child, join.childColumns[at]}) + " = "
                          + fullName({join.parent, join.parentColumns[at]});
    return "JOIN " + equalities.join(" AND ") + (join.parentUnique ? " (many to one)" : " (many to many)");
}

QString schemaText(const Catalog& catalog)
{
    QStringList lines;
    for (const Table& table : catalog.tables) {
        lines << "TABLE " + sql::quoteName(table.name);
        for (const Column& column : table.columns)
            lines << columnLine(column);
    }
    for (const Join& join : catalog.joins)
        lines << joinLine(catalog, join);
    return lines.join('\n');
}

} // namespace

Chat openingChat(const Catalog& catalog, const QString& question, const QStringList& earlierQuestions,
                 QDate today)
{
    const QStringList recent = earlierQuestions.last(std::min(earlierQuestions.size(), mostEarlierQuestions));
    const QString context = recent.isEmpty() ? QString() : prompt("earlier_questions").arg(recent.join('\n'));
    return {
        {ChatMessage::Role::System,
         prompt("write_sql").arg(sql::dialectName(catalog.dialect), schemaText(catalog))},
        {ChatMessage::Role::User, prompt("question").arg(today.toString(Qt::ISODate), context, question)}};
}

ChatMessage repairRequest(const QString& fault)
{
    return {ChatMessage::Role::User, prompt("repair_sql").arg(fault)};
}

QString faultWithoutValues(const QString& engineError)
{
    static constexpr std::array<std::pair<QStringView, QStringView>, 6> faults{{
        {u"convert", u"a value could not be converted to the type asked for"},
        {u"parse", u"a text did not have the format asked for"},
        {u"overflow", u"a number overflowed its type"},
        {u"out of range", u"a value was out of range"},
        {u"more than one row", u"a subquery used as a value returned several rows"},
        {u"json", u"a value was not valid JSON"},
    }};
    for (const auto& [sign, words] : faults) {
        if (engineError.contains(sign, Qt::CaseInsensitive))
            return words.toString();
    }
    return "it met a value that it could not process";
}

Result<SqlReply> readSqlReply(const QString& reply)
{
    // Models like to put a fence or a sentence around the object.
    const qsizetype start = reply.indexOf('{');
    const QString json = start < 0 ? QString() : reply.mid(start, reply.lastIndexOf('}') - start + 1);
    const QJsonObject object = QJsonDocument::fromJson(json.toUtf8()).object();
    const SqlReply read{object["sql"].toString().trimmed(), object["cannot"].toString().trimmed()};
    if (read.sql.isEmpty() && read.whyNot.isEmpty())
        return Error{Tr::tr("The model's reply is malformed: it is not a JSON object with SQL in it.")};
    return read;
}

} // namespace querent
