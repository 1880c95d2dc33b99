#pragma once

#include "engine/core/result_table.h"
#include "engine/planner/meaning.h"

#include <QStringList>

namespace querent {

/// What tells rows apart: one column, or neighbours that form one name.
struct Dimension {
    std::size_t column = 0;
    std::size_t width = 1;
};

/// A row, and its figure for one measure.
struct Figure {
    std::size_t row = 0;
    double value = 0;
};

/// A result read through its meaning, so that the chart and the summary see the same thing in it.
/// The table must outlive the view.
class ResultView {
public:
    enum class Form {
        Empty,    ///< no rows, or one that holds only nulls
        Figures,  ///< one row with a few measures
        Ranking,  ///< a row for each thing
        Timeline, ///< a row for each period
        Grid,     ///< two dimensions crossed: the first runs along the axis, the second makes series
        Relation, ///< two measures, a point a row
        Drivers,
        Listing,
    };

    ResultView(const ResultTable& table, ResultMeaning meaning);

    Form form() const { return m_form; }
    const ResultTable& table() const { return *m_table; }
    const ResultMeaning& meaning() const { return m_meaning; }
    const ColumnMeaning& meaning(std::size_t column) const { return m_meaning.columns[column]; }
    std::size_t rowCount() const { return m_table->rowCount(); }
    const std::vector<Dimension>& dimensions() const { return m_dimensions; }
    const std::vector<std::size_t>& measures() const { return m_measures; }
    /// The measure that the question is about. There must be one.
    std::size_t mainMeasure() const { return m_mainMeasure; }

    std::optional<std::size_t> derivedMeasure(Derivation derivation) const;
    /// Of two measures in one unit, the one that is named as a target, a budget or the like.
    std::optional<std::size_t> target() const;

    /// The measures are the least value, the three quartiles and the greatest value of one quantity.
    bool holdsQuartiles() const;
    /// That quantity's name: "price", where the middle measure is "median price".
    QString spreadQuantity() const;

    /// The rows are in the order of this measure, one way or the other.
    bool isSortedBy(std::size_t measure) const;
    /// No row was cut off or left out.
    bool isWhole() const { return !m_table->truncated && !m_meaning.partial; }
    /// The measure's rows are all the parts of a total, and none is negative.
    bool isPartOfWhole(std::size_t measure) const;
    /// It holds dates or years, not days of the week or the like.
    bool isChronological(Dimension dimension) const;
    /// It is a time, or holds numbers.
    bool hasOwnOrder(Dimension dimension) const;

    /// Empty for a null or an infinity.
    std::optional<double> number(std::size_t column, std::size_t row) const;
    /// The rows that have a number, in the result's order.
    std::vector<Figure> figures(std::size_t column) const;
    /// Where a row lies along a dimension: a number, or milliseconds since 1970.
    std::optional<double> position(Dimension dimension, std::size_t row) const;
    /// Every row, earliest or smallest first.
    std::vector<std::size_t> rowsAlong(Dimension dimension) const;

    /// A cell as people read it, on one line and of a length that fits a label.
    QString text(std::size_t column, std::size_t row) const;
    QString name(Dimension dimension, std::size_t row) const;
    /// The row's names in every dimension.
    QString rowName(std::size_t row) const;
    std::size_t distinctCount(Dimension dimension) const;

private:
    void findColumns();
    std::size_t findMainMeasure() const;
    Form findForm();
    Form crossedForm();
    bool isTimeline() const;
    bool isEvenlySpaced(Dimension dimension) const;

    const ResultTable* m_table;
    ResultMeaning m_meaning;
    std::vector<Dimension> m_dimensions;
    std::vector<std::size_t> m_measures;
    std::size_t m_details = 0;
    std::size_t m_mainMeasure = 0;
    Form m_form = Form::Empty;
};

double totalOf(const std::vector<Figure>& figures);

} // namespace querent
