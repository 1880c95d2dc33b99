#pragma once

#include "engine/workspace/verified/occasion.h"

#include <QMap>

namespace querent::verified {

/// The terms on which SQL that was verified for a question may answer it again.
struct Terms {
    Occasion occasion;
    /// The question, after those that it builds on.
    QString asked;
    bool dated = false;
    /// The kind of value in each "table.column" that the SQL names.
    QMap<QString, QString> columns;
    /// The meaning of each entry of the glossary that bears on the question.
    QMap<QString, QString> definitions;

    static Terms of(const Request& request, const QString& sql, const QStringList& tablesRead);
    static Terms fromJson(const QByteArray& json);
    QByteArray json() const;

    /// Whether the same words mean the same on this occasion.
    bool holdOn(const Occasion& now) const;
    /// How the schema or the glossary has changed under the answer; empty if they have not.
    QString outgrownBy(const Catalog& catalog) const;
};

} // namespace querent::verified
