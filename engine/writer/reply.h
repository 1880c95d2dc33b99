#pragma once

#include "engine/core/result.h"
#include "engine/planner/meaning.h"

#include <QJsonObject>

namespace querent::writer {

struct SqlReply {
    /// Empty where the model finds that the data cannot answer.
    QString sql;
    QString whyNot;
    /// A line each for its tables, joins, filters and aggregations.
    QString plan;
    std::optional<ChartType> chart;
    /// Words of the question, each with the table or column that the model takes it to be a name for.
    QMap<QString, QString> synonyms;
};

/// The JSON object in a reply, whatever fence or sentence is around it; empty if there is none.
QJsonObject objectIn(const QString& reply);

Result<SqlReply> readSqlReply(const QString& reply);

/// The JSON schema of such a reply.
QByteArray sqlReplySchema(bool withPlan);

} // namespace querent::writer
