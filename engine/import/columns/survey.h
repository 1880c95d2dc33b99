#pragma once

#include "engine/import/cells/moment.h"
#include "engine/import/cells/number.h"
#include "engine/import/layout/layout.h"

#include <array>

namespace querent::files {

/// Some cells that are spelled alike.
struct Seen {
    Cell cell;
    /// The first of them.
    std::size_t row = 0;
    std::size_t count = 1;
};

/// How many cells are of some sort, and the first of them.
struct Tally {
    std::size_t count = 0;
    std::size_t firstRow = 0;
    std::string firstText;
    Cell::Kind firstKind = Cell::Kind::Typed;

    Cell first() const { return {firstText, firstKind}; }

    Tally& operator+=(const Seen& cells)
    {
        if (cells.count > 0 && (count == 0 || cells.row < firstRow))
            *this = {count, cells.row, std::string(cells.cell.text), cells.cell.kind};
        count += cells.count;
        return *this;
    }
    Tally& operator+=(const Tally& other)
    {
        return *this += Seen{other.first(), other.firstRow, other.count};
    }
    explicit operator bool() const { return count > 0; }
};

struct NumberSurvey {
    /// What holds under one decimal mark.
    struct Reading {
        /// Cells that cannot be read under the other mark.
        Tally required;
        int leastScale = std::numeric_limits<int>::max();
        int mostScale = 0;
        /// Some value has tenths, where none has more decimals.
        bool tenths = false;
    };

    Tally all;
    std::array<Reading, 2> readings;
    Tally ambiguous;
    Tally codeLike;
    Tally mayBeCodes;
    Tally abbreviated;
    Tally debits;
    Tally credits;
    Tally rounded;
    Tally footnoted;
    Tally percent;
    /// Not a percentage, nor zero.
    Tally plain;
    std::size_t bare = 0;
    std::int64_t largestBare = 0;
    std::int64_t largestDigits = 0;
    std::string_view unit;
    Tally otherUnit;
    /// Like -999, and the least and the greatest of the rest.
    Tally nines;
    double least = 0;
    double most = 0;

    const Reading& under(DecimalMark mark) const { return readings[static_cast<std::size_t>(mark)]; }
    /// Counts some cells that are all spelled like the number, and no larger.
    void add(const WrittenNumber& number, const Seen& cells);
    void merge(const NumberSurvey& other);
    /// The mark that some cells need and none contradicts.
    std::optional<DecimalMark> shownMark() const;
};

struct MomentSurvey {
    Tally dates;
    Tally clocks;
    Tally needDayFirst;
    Tally needMonthFirst;
    Tally ambiguous;
    Tally shortYears;
    Tally mayBeYearFirst;
    Tally wholeMonths;
    /// Numbers that stand for dates; they count among the dates too.
    Tally fromNumbers;
    bool timed = false;
    bool dotted = false;
    bool quarters = false;
    /// A bit for each value that the first and the second part of an ambiguous date took.
    std::array<unsigned, 2> parts{};
    std::int32_t latestDay = std::numeric_limits<std::int32_t>::min();
    int leastOffset = std::numeric_limits<int>::max();
    int mostOffset = std::numeric_limits<int>::min();

    void add(const WrittenMoment& moment, const Seen& cells);
    void merge(const MomentSurvey& other);
    /// The order that some cells need and none contradicts.
    std::optional<DateOrder> shownOrder() const;
};

/// What all the cells of a column look like.
struct Survey {
    Tally filled;
    Tally markers;
    Tally alwaysMissing;
    Tally errors;
    Tally booleans;
    NumberSurvey numbers;
    MomentSurvey moments;
    /// The rest: without digits, with letters and digits in one word, with no letters, and any other.
    Tally words;
    Tally codes;
    Tally malformed;
    Tally phrases;
    /// A long run of different words showed it to be text, so that only `filled` and `alwaysMissing` are
    /// complete.
    bool prose = false;

    void merge(const Survey& other);
    std::size_t present() const { return filled.count - markers.count; }
    /// The cells that are neither missing nor of a type.
    Tally straysAmong(ValueType type) const;
};

/// What the survey of a column is told in advance.
struct SurveyHint {
    bool numbersMayBeDates = false;
    /// The user gave it a type, so it is surveyed to its end whatever it holds.
    bool exhaustive = false;
    /// That type is boolean.
    bool flags = false;
};

/// Looks at every cell of a table. The surveys point into its grid.
Result<std::vector<Survey>> surveyColumns(const TableLayout& table, const std::vector<SurveyHint>& hints,
                                          const Job& job);

} // namespace querent::files
