#include "engine/planner/compose/compose.h"

#include "engine/planner/link/written_date.h"

namespace querent::planner {
namespace {

const Cues widensYear{Cue::Before, Cue::After, Cue::Since,  Cue::Until, Cue::To,
                      Cue::And,    Cue::Or,    Cue::Versus, Cue::Than};

/// Where in the column's name a year stands, or -1.
qsizetype placeOfYear(const QStringList& name)
{
    const auto year = std::ranges::find_if(name, [&](const QString& word) {
        return yearIn(word) > 0
               || (word.size() == 2 && word[0].isDigit() && word[1].isDigit() && name.size() == 2);
    });
    return year == name.end() ? -1 : year - name.begin();
}

QStringList withoutYear(QStringList name)
{
    if (placeOfYear(name) >= 0)
        name.removeAt(placeOfYear(name));
    return name;
}

std::optional<Term> siblingFor(const Schema& schema, const Term& measure, int year)
{
    for (const ColumnId id : schema.columnsOf(tableOf(measure))) {
        const QStringList& name = schema.words(id);
        // Beside plain hits, the 18 of "hits 18" need not be a year.
        const bool isSure =
            placeOfYear(name) >= 0
            && (name[placeOfYear(name)].size() > 2 || placeOfYear(schema.words(measure.column)) >= 0);
        if (isSure && QString::number(year).endsWith(name[placeOfYear(name)])
            && withoutYear(name) == withoutYear(schema.words(measure.column)))
            return columnTerm(id);
    }
    return std::nullopt;
}

} // namespace

void readYearColumns(Sentence& s)
{
    const auto isYear = [&](int at) {
        return s[at].is(Kind::Within) && s[at].length() == 1 && s.term(at)->grain == TimeGrain::Year;
    };
    const int year = s.findIf(isYear);
    if (year < 0 || s.findIf(isYear, year + 1) >= 0 || s[s.before(year - 1, Cue::In)].is(widensYear)
        || s[year + 1].is(widensYear))
        return;
    bool picked = false;
    for (int at = 0; at < s.size(); ++at) {
        const std::optional<Term>& measure = s[at].term;
        if (!measure || !s.schema.hasRole(*measure, Role::Measure))
            continue;
        const bool hasYear = placeOfYear(s.schema.words(measure->column)) >= 0;
        // Beside a date, the year picks a column only where it stands near the figure.
        if (s.schema.dateFor(tableOf(*measure)) && (!hasYear || std::abs(at - year) > 3))
            continue;
        const std::optional<Term> sibling =
            siblingFor(s.schema, *measure, toDate(s.term(year)->values[0]).year());
        if (hasYear && (!sibling || (sibling != measure && s[at].isExact())))
            return;
        if (!sibling)
            continue;
        s.edit(at).term = sibling;
        picked = true;
    }
    if (!picked)
        return;
    s.cost += 0.3;
    s.erase(s[year - 1].is({Cue::In, Cue::Of}) ? year - 1 : year, year);
}

} // namespace querent::planner
