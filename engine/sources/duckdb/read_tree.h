#pragma once

#include "engine/sql/tree.h"

#include <QJsonValue>

/// From the nodes of json_serialize_sql to Querent's tree.
namespace querent::duck {

sql::Select readSelect(const QJsonValue& node);
std::shared_ptr<const sql::Select> readShared(const QJsonValue& node);

sql::Expr readExpr(const QJsonValue& node);
std::optional<sql::Expr> readOptional(const QJsonValue& node);
std::vector<sql::Expr> readExprs(const QJsonValue& nodes);
std::vector<sql::Ordering> readOrderings(const QJsonValue& nodes);

sql::Expr operation(sql::Expr::Kind kind, const QString& name, std::vector<sql::Expr> args);

} // namespace querent::duck
