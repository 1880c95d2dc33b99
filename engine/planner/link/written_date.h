#pragma once

#include "engine/planner/link/phrase.h"

namespace querent::planner {

/// A date or a part of one, as written: "15 Jan", "Q2 2024", "2019". What is not given is 0.
struct WrittenDate {
    int year = 0;
    int month = 0;
    int day = 0;
    /// How many months it covers, from `month` on: 3 for a quarter.
    int months = 1;
    /// The token after it.
    int end = 0;

    /// These need a year.
    QDate first() const { return {year, std::max(month, 1), std::max(day, 1)}; }
    QDate last() const;
    std::optional<TimeGrain> grain() const;
};

/// Each date that starts at this token, the longest last.
std::vector<WrittenDate> writtenDatesAt(const Lattice& lattice, int at);

/// These give 0 for a word that is none.
int yearIn(const QString& word);
int dayIn(const QString& word);

} // namespace querent::planner
