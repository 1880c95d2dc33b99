#pragma once

#include <QStringList>

#include <vector>

namespace querent::writer {

/// A reason not to trust a model's SQL.
struct Doubt {
    enum class Kind {
        Unreadable,
        Literal,
        Join,
        Repetition,
        LeftOut,
        Altered,
        Added,
        Operation,
        NotInData,
    };

    Kind kind = Kind::Unreadable;
    /// Made of names and the question's own words, so that any model may be told.
    QString text;
    /// What it takes stored values to say. A model is told only where they are shared.
    QString detail;
    /// No repair could help, other than by answering another question.
    bool final = false;

    QString fullText() const { return (text + ' ' + detail).trimmed(); }
};

using Doubts = std::vector<Doubt>;

} // namespace querent::writer
