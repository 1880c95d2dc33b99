#pragma once

#include "engine/pipeline/ask.h"

#include <QJsonObject>
#include <QMap>

namespace querent::eval {

/// One line of a golden set: what to ask, and which replies are right.
struct Case {
    QString id;
    int line = 0;
    /// Absolute paths, or URLs.
    QStringList sources;
    Request::Kind kind = Request::Kind::Question;
    QString text;
    /// Questions to ask first, in the same conversation.
    QStringList context;
    /// The day on which it is asked; invalid for the present one.
    QDate today;
    std::optional<std::size_t> maxRows;
    QMap<QString, QString> environment;

    /// Accepted queries or else accepted tables. With neither, no answer may be given.
    QStringList gold;
    std::vector<ResultTable> expected;
    /// How `expected` was made.
    QString referenceSql;
    bool ordered = false;
    bool truncated = false;
    bool needsNotice = false;
    /// How a case that may get no answer must be refused.
    std::optional<Answer::Status> status;
    /// The keys of the chart types that fit.
    QStringList charts;

    /// Such as "risk:high". The case's `kind` is one too.
    QStringList tags;
    /// The line's own fields, from which variations are written.
    QJsonObject fields;

    bool isAnswerable() const { return !gold.isEmpty() || !expected.empty(); }
    QStringList conversation() const { return context + QStringList(text); }
    /// The SQL that says what the case means, if it has any.
    QString definingSql() const { return gold.value(0, referenceSql); }
};

struct GoldenSet {
    /// Absolute.
    QString path;
    std::vector<Case> cases;
};

/// An error names the line.
Result<GoldenSet> readGoldenSet(const QString& path);

/// For people: "insurance/golden.jsonl".
QString setTitle(const QString& path);

/// A case's fields as a line of a file that is kept in `folder`.
QByteArray caseLine(QJsonObject fields, const QStringList& sources, const QString& folder);

/// The cases that have all these tags; of more than `most`, that many at even steps.
std::vector<Case> selectCases(const std::vector<Case>& cases, const QStringList& tags, std::size_t most);

} // namespace querent::eval
