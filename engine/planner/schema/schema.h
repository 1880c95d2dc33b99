#pragma once

#include "engine/planner/schema/composed_dates.h"
#include "engine/planner/schema/join_graph.h"
#include "engine/planner/term.h"
#include "engine/planner/words/vocabulary.h"

#include <QSet>

#include <map>
#include <span>

namespace querent::planner {

/// What adding a measure's values gives.
enum class Additivity {
    Flow,     ///< a true total
    Snapshot, ///< a total at one time, but not across time
    Level,    ///< rarely what is meant: prices, ages
    Rate,     ///< nonsense
};

/// The catalog, with what the planner reads into its names and shape.
class Schema {
public:
    explicit Schema(Catalog catalog);

    const Catalog& catalog() const { return m_catalog; }
    const JoinGraph& graph() const { return m_graph; }
    const Table& table(int table) const { return m_catalog.tables[table]; }
    const Column& column(ColumnId id) const { return m_catalog.column(id); }
    /// For a table that stands for a role, such as "manager", the one that it is a copy of; else itself.
    int original(int table) const { return m_originals[table]; }
    /// The tables without the roles.
    std::span<const Table> sourceTables() const;
    std::vector<int> rolesOf(int table) const;
    std::vector<ColumnId> columnsOf(int table) const;
    /// The column, if that is all the term is.
    const Column* columnIn(const Term& term) const;
    bool hasRole(const Term& term, Role role) const;

    const QStringList& words(int table) const { return m_tableWords[table]; }
    const QStringList& words(ColumnId id) const { return m_columnWords[id.table][id.column]; }

    /// Yes or no, perhaps with a third value for "does not apply".
    bool isFlag(const Term& term) const;
    /// The rows where a flag is set.
    Term isSet(const Term& flag) const;

    /// A quantity of one row.
    bool isMeasure(const Term& term) const;
    bool isQuantity(const Term& term) const
    {
        return isMeasure(term) || (!term.isCondition() && isAggregated(term));
    }
    /// Something to list or group by.
    bool isDimension(const Term& term) const;
    bool isNumber(const Term& term) const;
    bool isDate(const Term& term) const;
    bool isYear(const Term& term) const;
    /// A target, budget or forecast.
    bool isPlanned(const Term& term) const;
    /// The one measure that is named like the target: hours, for budgeted hours.
    std::optional<Term> outturnOf(const Term& planned) const;
    /// A price or cost of one unit.
    bool isPerUnit(const Term& term) const;
    /// A length of time.
    bool isDuration(const Term& term) const;
    /// Its name does not settle whether its total or its average is the usual figure.
    bool mayAddUp(const Term& term) const;
    /// A whole number of things, and no amount of money or time.
    bool isCount(const Term& term) const;
    /// By its name alone, since money is often kept in whole numbers with no currency.
    bool mayBeMoney(const Term& measure) const;
    /// By its unit, or as an amount or a total with cents.
    bool isMoney(const Term& term) const;
    std::optional<Term> largestAmount(int table) const;
    /// Where the amount is in different currencies from row to row, the column that says which.
    std::optional<Term> currencyOf(const Term& amount) const;
    /// For such an amount, a column that has it in one currency.
    std::optional<Term> converted(const Term& amount) const;
    /// Signed both ways beside a balance, as on a bank statement.
    bool isSignedAmount(const Term& amount) const;
    /// One account's balance after each entry, with several entries on some days.
    bool isRunningBalance(const Term& measure) const;
    /// A fee or a tax that is small beside another amount of its row.
    bool isIncidental(const Term& amount) const;
    /// For a stored rate such as the cost per click, the two columns that it is the quotient of.
    std::optional<Term> formulaOf(const Term& rate) const;
    /// Less of it is better.
    bool isUnwelcome(const Term& figure) const;
    /// More of it is better. Many figures are neither.
    bool isWelcome(const Term& figure) const;
    /// Where each row stands for many cases, the column that counts them, or its only figure.
    std::optional<Term> tally(int table) const;
    /// What a question that names no figure must be about: a lone table's tally, or its only measure.
    std::optional<Term> mainFigure() const;
    /// In a table with a row for each thing and time, the column of the things.
    std::optional<Term> panelThing(int table) const;
    Additivity additivity(const Term& term) const;
    Unit unit(const Term& term) const;
    /// The unit that the measure's name gives.
    std::optional<UnitWord> ownUnit(const Term& measure) const;

    /// Its rows are things that happened, such as journeys, and not things that are, such as staff or cars.
    bool holdsEvents(int table) const;
    /// Each row sums up many cases, such as a month's visitors from one country, so nobody counts the rows.
    bool holdsTotals(int table) const;
    bool holdsPeople(int table) const;
    /// Its values are the codes of American states, whatever it is called.
    bool holdsStateCodes(ColumnId id) const;
    /// The table's own dates and years, the one that says when its rows happened first.
    const std::vector<ColumnId>& dates(int table) const { return m_dates[table]; }
    /// The main date of the table, or of the nearest table that it refers to.
    std::optional<ColumnId> dateFor(int table) const;
    /// The longest period that the column's dates all start: Month where each is the 1st.
    TimeGrain grainOf(ColumnId date) const;
    /// It has one date in each week, whichever day that is.
    bool isWeekly(ColumnId date) const;
    std::optional<ColumnId> clock(int table) const;
    /// For a date that the source holds only as a year and a month, those columns.
    std::optional<DateParts> partsOf(ColumnId date) const;
    /// The last day in the main dates of all tables.
    QDate lastDay() const { return m_lastDay; }
    std::pair<QDate, QDate> span(ColumnId date) const;

    /// The join by which this column alone refers to another row.
    std::optional<int> reference(ColumnId id) const;
    /// What tells the things apart: a table's key, or the dimension itself.
    Terms identity(const Term& thing) const;
    /// What names them for people.
    Terms names(const Term& thing) const;
    /// In a lone table with no key and no date, a column that hardly ever repeats names the row itself.
    bool namesEachRow(ColumnId id) const;
    /// For a town or a county that seldom repeats, the larger place that tells it from its namesakes.
    std::optional<Term> surroundingPlace(const Term& place) const;
    /// Each value has as many rows as any other, so counting them says nothing.
    bool repeatsEvenly(ColumnId id) const;
    /// The table that has one row for each of the things, or -1.
    int tableOfThing(const Term& thing) const;
    /// Whether each of the things has at most one row of the table.
    bool hasOneRow(const Term& thing, int table) const;
    /// The table whose rows a quantity is measured on.
    int home(const Term& quantity) const { return finest(tablesOf(quantity)); }
    /// Of the tables, one that leads to a single row of each of the others; else the first.
    int finest(const std::vector<int>& tables) const;
    /// A part of a stacked table, a named view, a second view of a table or a role is unlikely to be meant
    /// unless it is named.
    double standInCost(int table) const;

private:
    Additivity columnAdditivity(ColumnId id) const;

    void findNumberedThings();
    void composeDate(int table);
    /// It is called a year, a period or the like, and not after something that happened.
    bool namesPeriod(ColumnId date) const;
    std::vector<ColumnId> findDates(int table) const;

    Catalog m_catalog;
    std::vector<int> m_originals;
    std::size_t m_sourceTableCount;
    /// The tables that are parts of a stacked one.
    QSet<int> m_stackedParts;
    JoinGraph m_graph;
    std::vector<QStringList> m_tableWords;
    std::vector<std::vector<QStringList>> m_columnWords;
    std::vector<std::vector<ColumnId>> m_dates;
    QDate m_lastDay;
    std::map<ColumnId, DateParts> m_dateParts;
};

} // namespace querent::planner
