#include "app/service/query.h"

#include "engine/core/tr.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>

namespace querent::service {
namespace {

bool hasType(const QJsonValue& value, const QString& type)
{
    if (type == u"integer")
        return value.isDouble() && std::trunc(value.toDouble()) == value.toDouble();
    return type == u"boolean" ? value.isBool() : type == u"array" ? value.isArray() : value.isString();
}

Status checkMember(const QString& name, const QJsonValue& value, const QJsonObject& schema)
{
    const QString type = schema["type"].toString();
    if (!hasType(value, type))
        return Error{Tr::tr("“%1” must be of type %2.").arg(name, type)};
    if (schema.contains("minimum") && value.toDouble() < schema["minimum"].toDouble())
        return Error{Tr::tr("“%1” must be at least %2.").arg(name).arg(schema["minimum"].toInt())};
    if (schema.contains("maximum") && value.toDouble() > schema["maximum"].toDouble())
        return Error{Tr::tr("“%1” must be at most %2.").arg(name).arg(schema["maximum"].toInt())};
    if (schema.contains("maxLength") && value.toString().size() > schema["maxLength"].toInt())
        return Error{
            Tr::tr("“%1” can hold at most %2 characters.").arg(name).arg(schema["maxLength"].toInt())};
    if (const QStringList choices = schema["enum"].toVariant().toStringList();
        !choices.isEmpty() && !choices.contains(value.toString()))
        return Error{Tr::tr("“%1” must be one of: %2.").arg(name, choices.join(", "))};
    for (const QJsonValue item : value.toArray()) {
        if (const Status fits = checkMember(name + "[]", item, schema["items"].toObject()); !fits)
            return fits;
    }
    return Done();
}

} // namespace

Status checkMembers(const QJsonObject& object, const QJsonObject& schema)
{
    const QJsonObject known = schema["properties"].toObject();
    for (const QString& name : object.keys()) {
        if (!known.contains(name))
            return Error{
                Tr::tr("“%1” is unknown here. Known are: %2.").arg(name.left(100), known.keys().join(", "))};
        if (const Status fits =
                object[name].isNull() ? Done() : checkMember(name, object[name], known[name].toObject());
            !fits)
            return fits;
    }
    for (const QString& name : schema["required"].toVariant().toStringList()) {
        if (!object.contains(name) || object[name].isNull())
            return Error{Tr::tr("“%1” is missing.").arg(name)};
    }
    return Done();
}

Result<Query> readQuery(const QJsonObject& members)
{
    const bool isSql = members["sql"].isString();
    if (isSql == members["question"].isString())
        return Error{Tr::tr("Give either “question” or “sql”.")};
    Query query{.kind = isSql ? Request::Kind::Sql : Request::Kind::Question,
                .text = members[isSql ? "sql" : "question"].toString(),
                .conversation = members["conversation"].toString()};
    if (query.text.trimmed().isEmpty())
        return Error{Tr::tr("The question or the SQL is empty.")};
    if (members["max_rows"].isDouble())
        query.maxRows = members["max_rows"].toInt(std::numeric_limits<int>::max());
    return query;
}

QJsonObject apiDescription(const QString& name)
{
    QFile file(":/api/" + name + ".json");
    file.open(QIODevice::ReadOnly);
    return QJsonDocument::fromJson(file.readAll()).object();
}

} // namespace querent::service
