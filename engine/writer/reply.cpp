#include "engine/writer/reply.h"

#include "engine/answer/chart_spec.h"
#include "engine/core/enum_keys.h"
#include "engine/core/tr.h"
#include "engine/writer/prompt_file.h"

#include <QJsonDocument>

namespace querent::writer {
namespace {

constexpr qsizetype longestReason = 300;

QString planText(const QJsonValue& plan)
{
    QStringList lines;
    for (const char* part : {"tables", "joins", "filters", "aggregations"}) {
        if (const QStringList items = plan[QLatin1StringView(part)].toVariant().toStringList();
            !items.isEmpty())
            lines << part + (": " + items.join("; "));
    }
    return plan.toString(lines.join('\n'));
}

} // namespace

QJsonObject objectIn(const QString& reply)
{
    const QString said = reply.section("</think>", -1);
    const qsizetype start = said.indexOf('{');
    const QString json = start < 0 ? QString() : said.mid(start, said.lastIndexOf('}') - start + 1);
    return QJsonDocument::fromJson(json.toUtf8()).object();
}

Result<SqlReply> readSqlReply(const QString& reply)
{
    const QJsonObject object = objectIn(reply);
    SqlReply read{object["sql"].toString().trimmed(),
                  object["cannot"].toString().simplified().left(longestReason), planText(object["plan"]),
                  fromKey<ChartType>(object["chart"].toString())};
    if (!object["sql"].isString() && read.whyNot.isEmpty())
        return Error{Tr::tr("The model's reply is malformed: it is not a JSON object with SQL in it.")};
    const QJsonObject synonyms = object["synonyms"].toObject();
    for (const QString& word : synonyms.keys())
        read.synonyms[word] = synonyms[word].toString();
    return read;
}

QByteArray sqlReplySchema(bool withPlan)
{
    return promptFile(withPlan ? "planned_sql_reply.json" : "sql_reply.json").toUtf8();
}

} // namespace querent::writer
