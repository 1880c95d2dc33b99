#pragma once

#include "engine/catalog/catalog.h"
#include "engine/models/model.h"

/// All that is said to a model. It learns names, types, joins and questions, and never a cell's value.
namespace querent {

Chat openingChat(const Catalog& catalog, const QString& question, const QStringList& earlierQuestions,
                 QDate today);

/// Asks for the last reply's SQL to be mended. `fault` must hold nothing that was read from the data.
ChatMessage repairRequest(const QString& fault);

/// The kind of a running query's failure, in fixed words: the engine's own text can quote cells.
QString faultWithoutValues(const QString& engineError);

struct SqlReply {
    /// Empty where the model finds that the data cannot answer.
    QString sql;
    QString whyNot;
};

Result<SqlReply> readSqlReply(const QString& reply);

} // namespace querent
