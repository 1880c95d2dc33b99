#pragma once

#include "engine/catalog/column.h"

#include <QStringList>

#include <memory>

namespace querent {

struct ValueMatch {
    /// Best first.
    enum class Kind {
        Exact,  ///< the same but for letter case
        Folded, ///< the same but for accents, spaces and punctuation
        Typo,
        Part, ///< whole words of a longer value
    };

    ColumnId column;
    /// As stored.
    QString value;
    Kind kind = Kind::Exact;
};

/// Finds stored text values from the words people type. Cheap to copy; any thread may read it.
/// Keys, and any text with a digit in it, are never matched through a typo.
class ValueIndex {
public:
    struct Data;

    ValueIndex() = default;
    explicit ValueIndex(std::shared_ptr<const Data> data) : m_data(std::move(data)) {}

    /// Exact and Folded matches, in every column. Takes about a microsecond.
    std::vector<ValueMatch> find(QStringView phrase) const;
    /// The values fewest typos away, if any is within allowedTypos().
    std::vector<ValueMatch> findNear(QStringView phrase) const;
    /// Values that hold the phrase as whole words.
    std::vector<ValueMatch> findContaining(QStringView phrase, std::size_t most) const;
    /// Values that start with the text, for completion.
    std::vector<ValueMatch> findStarting(QStringView prefix, std::size_t most) const;
    /// Some of a column's values, commonest first.
    QStringList examples(ColumnId column, std::size_t most) const;

private:
    std::shared_ptr<const Data> m_data;
};

} // namespace querent
