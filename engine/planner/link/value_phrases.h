#pragma once

#include "engine/planner/link/phrase.h"
#include "engine/planner/schema/schema.h"

namespace querent::planner {

/// Above this, a column holds so many values that an ordinary word may match one by chance.
constexpr std::int64_t manyValues = 150;

/// Turns stored values that some words match into phrases, each priced by how likely it is to be meant.
class ValuePhrases {
public:
    ValuePhrases(const Schema& schema, Lattice& lattice);

    /// `distance` is the cost of how far the words are from the value; above 0, the user is told.
    void add(int begin, int end, const std::vector<ValueMatch>& matches, double distance);

    /// Whether the words look like a name: quoted, or with a capital that no sentence needs.
    bool marked(int begin, int end) const;
    /// The word has a meaning other than a value.
    bool understood(int at) const { return m_understood[at]; }
    /// The word is part of a likely value.
    bool matched(int at) const { return m_matched[at]; }
    /// The word by itself is some value, likely or not.
    bool stored(int at) const { return m_stored[at]; }
    const std::vector<ValueMatch>& matches() const { return m_matches; }

private:
    double wordsCost(int begin, int end, const Column& column) const;
    double columnCost(int begin, ColumnId id, const std::vector<ValueMatch>& rivals) const;
    double directionCost(int begin, const QStringList& name) const;
    bool namesItsRows(ColumnId id) const;
    void addInRoles(const Phrase& value);

    const Schema& m_schema;
    Lattice& m_lattice;
    std::vector<bool> m_understood;
    std::vector<bool> m_matched;
    std::vector<bool> m_stored;
    std::vector<ValueMatch> m_matches;
};

} // namespace querent::planner
