#include "engine/core/tr.h"
#include "engine/core/type_keys.h"
#include "engine/writer/prompt_file.h"
#include "engine/writer/schema_tools.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <array>

namespace querent {
namespace {

QJsonObject toolJson(const SharedRows& rows)
{
    return rows.json();
}

QJsonObject toolJson(const QString& schema)
{
    return {{"schema", schema}};
}

QJsonObject toolJson(const std::vector<JoinFact>& joins)
{
    QJsonArray all;
    for (const JoinFact& join : joins)
        all.append(QJsonObject{
            {"on", join.condition}, {"many_to_one", join.manyToOne}, {"declared", join.declared}});
    return {{"joins", all}};
}

QJsonObject toolJson(const ColumnFacts& facts)
{
    static constexpr std::array roles{"key", "label", "category", "flag", "measure", "time", "text"};
    QJsonObject json{{"name", facts.name},
                     {"type", typeKey(facts.type)},
                     {"role", roles.at(std::size_t(facts.role))},
                     {"description", facts.description},
                     {"unique", facts.unique},
                     {"has_missing", facts.hasMissing}};
    if (facts.profile) {
        json["distinct"] = qint64(facts.profile->distinct);
        json["min"] = writer::cellLiteral(facts.profile->min);
        json["max"] = writer::cellLiteral(facts.profile->max);
    }
    return json;
}

template <typename T>
Result<QJsonObject> toolResult(const Result<T>& result)
{
    if (!result)
        return result.error();
    return toolJson(*result);
}

Status checkToolArguments(const QString& name, const QJsonObject& arguments)
{
    const auto spec = std::ranges::find(schemaToolSpecs(), name, &ToolSpec::name);
    if (spec == schemaToolSpecs().end())
        return Error{Tr::tr("There is no tool “%1”.").arg(name)};
    for (const QJsonValue required : spec->parameters["required"].toArray()) {
        if (!arguments[required.toString()].isString())
            return Error{Tr::tr("%1 needs the text argument “%2”.").arg(name, required.toString())};
    }
    return Done{};
}

} // namespace

const std::vector<ToolSpec>& schemaToolSpecs()
{
    static const std::vector<ToolSpec> specs = [] {
        std::vector<ToolSpec> all;
        for (const QJsonValue tool :
             QJsonDocument::fromJson(writer::promptFile("tools.json").toUtf8()).array())
            all.push_back(
                {tool["name"].toString(),
                 tool["description"].toString(),
                 {{"type", "object"}, {"properties", tool["properties"]}, {"required", tool["required"]}}});
        return all;
    }();
    return specs;
}

Result<QJsonObject> callSchemaTool(const SchemaTools& tools, const QString& name,
                                   const QJsonObject& arguments)
{
    if (const Status checked = checkToolArguments(name, arguments); !checked)
        return checked.error();
    const auto text = [&](const char* key) { return arguments[QLatin1StringView(key)].toString(); };
    const ColumnName column{text("table"), text("column")};
    if (name == u"run_query")
        return toolResult(tools.runQuery(text("sql")));
    if (name == u"find_relevant_tables")
        return QJsonObject{{"tables", QJsonArray::fromStringList(tools.relevantTables(text("question")))}};
    if (name == u"find_join_path")
        return toolResult(tools.joinPath(text("from_table"), text("to_table")));
    if (name == u"get_schema")
        return toolResult(tools.schema(arguments["tables"].toVariant().toStringList()));
    if (name == u"get_distinct_values")
        return toolResult(tools.distinctValues(column, text("containing")));
    if (name == u"get_sample_rows")
        return toolResult(tools.sampleRows(column.table));
    if (name == u"get_foreign_keys")
        return toolResult(tools.foreignKeys(column.table));
    return toolResult(tools.columnDetails(column));
}

} // namespace querent
