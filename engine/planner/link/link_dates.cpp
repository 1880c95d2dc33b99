#include "engine/planner/link/link.h"

#include "engine/core/tr.h"
#include "engine/core/words.h"
#include "engine/planner/link/written_date.h"
#include "engine/planner/words/calendar.h"
#include "engine/planner/words/vocabulary.h"

#include <QLocale>
#include <QRegularExpression>

namespace querent::planner {
namespace {

class DateLinker {
public:
    DateLinker(const Schema& schema, Lattice& lattice) : m_schema(schema), m_lattice(lattice) {}

    void linkAt(int at)
    {
        for (const WrittenDate& date : writtenDatesAt(m_lattice, at)) {
            linkDate(at, date);
            linkRange(at, date, {u"to", u"-", u"–", u"through", u"thru", u"until", u"till"});
        }
        if (word(at) == u"between") {
            for (const WrittenDate& date : writtenDatesAt(m_lattice, at + 1))
                linkRange(at, date, {u"and"});
        }
        linkDaysOfMonth(at);
        linkWeekdays(at);
        linkDecade(at);
        linkRelative(at);
        linkAgo(at);
        linkToDate(at);
        linkFiscalYear(at);
        linkHalfOfMonth(at);
        linkEdgeOfPeriod(at);
    }

private:
    QString word(int at) const { return m_lattice.word(at); }
    QDate lastDay() const { return m_schema.lastDay().isValid() ? m_schema.lastDay() : m_lattice.today; }
    bool hasOnlyYears() const
    {
        return m_schema.sourceTables().size() == 1 && m_schema.dateFor(0)
               && m_schema.isYear(columnTerm(*m_schema.dateFor(0)));
    }
    int fiscalStart() const { return m_schema.catalog().glossary.fiscalYearStartMonth; }

    void add(int begin, int end, Term period, double cost = 0.05)
    {
        m_lattice.add({.begin = begin, .end = end, .term = std::move(period), .cost = cost});
    }

    void addDays(int begin, int end, QDate first, QDate last, std::optional<TimeGrain> grain, bool assumed)
    {
        if (!first.isValid() || !last.isValid() || first > last)
            return;
        Phrase phrase{.begin = begin, .end = end, .term = within(first, last, grain), .cost = 0.05};
        if (assumed)
            phrase.note = Tr::tr("“%1” was taken to mean %2.")
                              .arg(m_lattice.typed(begin, end), describeDays(first, last));
        m_lattice.add(phrase);
    }

    /// The last year in which the data reaches this date.
    int likelyYear(WrittenDate date) const
    {
        date.year = lastDay().year();
        return date.first() > lastDay() ? date.year - 1 : date.year;
    }

    /// "On 4 July each year" is no one day.
    bool spansYears() const
    {
        return m_lattice.any([&](const Phrase& years) {
            return years.term && years.term->is(Kind::TimePart) && years.term->grain == TimeGrain::Year
                   && (years.is(Cue::Periodic)
                       || m_lattice.isAnyOf(years.begin - 1, {u"each", u"every", u"by", u"per", u"which"}));
        });
    }

    /// In "June and July 2023" the year is June's too.
    int sharedYear(int at) const
    {
        while (m_lattice.isAnyOf(
            at, {u",", u"and", u"or", u"vs", u"versus", u"against", u"compared", u"with", u"to"}))
            ++at;
        const std::vector<WrittenDate> next = writtenDatesAt(m_lattice, at);
        if (next.empty() || next.back().month == 0)
            return 0;
        return next.back().year > 0 ? next.back().year : sharedYear(next.back().end);
    }

    void addMonths(int begin, int end, int firstMonth, int count, bool quarter)
    {
        Term period = oneOf(timePart(quarter ? TimeGrain::QuarterOfYear : TimeGrain::MonthOfYear), {});
        const int step = quarter ? 3 : 1;
        for (int i = 0; i < count; i += step)
            period.values.emplace_back(std::int64_t((firstMonth - 1 + i) % 12 / step + 1));
        add(begin, end, period, 0.3);
        // A file may hold months by their numbers, with no date.
        for (const ColumnId id :
             m_schema.sourceTables().size() != 1
                     || (m_schema.dateFor(0) && !m_schema.isYear(columnTerm(*m_schema.dateFor(0))))
                 ? std::vector<ColumnId>()
                 : m_schema.columnsOf(0)) {
            if (m_schema.words(id) == QStringList{quarter ? "quarter" : "month"}
                && m_schema.isNumber(columnTerm(id)) && toNumber(m_schema.column(id).profile.max) <= 12)
                add(begin, end, oneOf(columnTerm(id), period.values), 0.2);
        }
    }

    void linkDate(int begin, WrittenDate date)
    {
        if (date.year == 0)
            date.year = sharedYear(date.end);
        const bool assumed = date.year == 0;
        if (assumed && date.day == 0)
            return addMonths(begin, date.end, date.month, date.months,
                             date.months == 3 && date.month % 3 == 1);
        if (assumed && spansYears())
            return add(begin, date.end,
                       conjunction({oneOf(timePart(TimeGrain::MonthOfYear), {std::int64_t(date.month)}),
                                    oneOf(timePart(TimeGrain::DayOfMonth), {std::int64_t(date.day)})}));
        if (assumed)
            date.year = likelyYear(date);
        // "More than 2000 cases" is no year.
        const bool counts = date.end == begin + 1 && date.month == 0
                            && m_lattice.isAnyOf(begin - 1, {u"than", u"least", u"above", u"below", u"under"})
                            && date.end < m_lattice.size()
                            && m_lattice.tokens[date.end].type == Token::Type::Word
                            && !Vocabulary::instance().cues.contains(word(date.end));
        if (counts)
            add(begin, date.end, within(date.first(), date.last(), date.grain()), 0.6);
        else
            addDays(begin, date.end, date.first(), date.last(), date.grain(), assumed);
    }

    void linkRange(int begin, WrittenDate from, std::initializer_list<QStringView> connectors)
    {
        if (!m_lattice.isAnyOf(from.end, connectors))
            return;
        const bool toItsEnd = m_lattice.words(from.end + 1, from.end + 4) == u"the end of";
        std::vector<WrittenDate> ends = writtenDatesAt(m_lattice, from.end + (toItsEnd ? 4 : 1));
        if (const int day = dayIn(word(from.end + 1)); ends.empty() && day > 0 && from.day > 0) {
            const int yearAt = from.end + (word(from.end + 2) == u"," ? 3 : 2);
            const int year = yearIn(word(yearAt));
            ends.push_back({year, from.month, day, 1, year > 0 ? yearAt + 1 : from.end + 2});
        }
        if (ends.empty())
            return;
        WrittenDate to = ends.back();
        const bool assumed = from.year == 0 && to.year == 0;
        if (assumed && from.day == 0 && to.day == 0)
            return addMonths(begin, to.end, from.month, (to.month + to.months - from.month + 11) % 12 + 1,
                             from.months == 3 && to.months == 3);
        const int wraps = to.month < from.month ? 1 : 0;
        if (to.year == 0)
            to.year = assumed ? likelyYear(to) : from.year + wraps;
        if (from.year == 0)
            from.year = to.year - wraps;
        addDays(begin, to.end, from.first(), to.last(),
                from.grain() == to.grain() ? from.grain() : std::nullopt, assumed);
    }

    /// "1 to 14 October", "between 24 and 27 November".
    void linkDaysOfMonth(int at)
    {
        const bool between = word(at) == u"between";
        const int from = between ? at + 1 : at;
        const std::vector<WrittenDate> ends = writtenDatesAt(m_lattice, from + 2);
        if (dayIn(word(from)) == 0 || ends.empty() || dayIn(word(from + 2)) == 0)
            return;
        const WrittenDate first{.month = ends.back().month, .day = dayIn(word(from)), .end = from + 1};
        between ? linkRange(at, first, {u"and"}) : linkRange(at, first, {u"to", u"-", u"–", u"through"});
    }

    void linkWeekdays(int at)
    {
        const QString one = singular(word(at));
        Term days = oneOf(timePart(TimeGrain::DayOfWeek), {});
        for (std::int64_t day = 1; day <= 7; ++day) {
            if (one == QLocale::c().dayName(int(day)).toLower() || one == (day > 5 ? u"weekend" : u"weekday"))
                days.values.emplace_back(day);
        }
        if (!days.values.empty())
            add(at, at + 1, labelled(days, days.values.size() > 1 ? plural(one) : QString()),
                (word(at) == u"weekday" ? 0.4 : 0.2) + (hasOnlyYears() ? 1 : 0));
    }

    void linkDecade(int at)
    {
        if (singular(word(at)) == u"decade")
            add(at, at + 1,
                labelled(
                    {.kind = Kind::Band, .values = number(10).values, .args = {timePart(TimeGrain::Year)}},
                    Tr::tr("decade")),
                0.3);
        const int year = word(at).endsWith('s') ? yearIn(word(at).chopped(1)) : 0;
        if (year > 0 && year % 10 == 0)
            addDays(at, at + 1, QDate(year, 1, 1), QDate(year + 9, 12, 31), TimeGrain::Year, false);
    }

    std::optional<TimeGrain> grainAt(int at) const
    {
        const auto found = Vocabulary::instance().grains.find(word(at));
        const bool period = found != Vocabulary::instance().grains.end() && found->cue == Cue::None
                            && isPeriodGrain(found->grain);
        return period && singular(word(at)) != u"date" ? std::optional(found->grain) : std::nullopt;
    }

    /// Where "of the data" or "on record" ends, if it starts here; else 0.
    int endOfData(int at) const
    {
        const int noun = at + (m_lattice.isAnyOf(at + 1, {u"the", u"this", u"our"}) ? 2 : 1);
        return m_lattice.isAnyOf(at, {u"of", u"in", u"on"})
                       && m_lattice.isAnyOf(noun, {u"data", u"file", u"dataset", u"record"})
                   ? noun + 1
                   : 0;
    }

    void linkRelative(int at)
    {
        const QDate today = m_lattice.today;
        if (m_lattice.isAnyOf(at, {u"today", u"yesterday"})) {
            const QDate day = today.addDays(word(at) == u"today" ? 0 : -1);
            return addDays(at, at + 1, day, day, TimeGrain::Day, true);
        }
        const bool mostRecent = word(at) == u"most" && word(at + 1) == u"recent";
        const int countAt = at + (mostRecent ? 2 : 1);
        const std::optional<int> count = wholeNumberAt(m_lattice, countAt);
        const int grainWord = countAt + (count ? 1 : 0);
        const std::optional<TimeGrain> grain = grainAt(grainWord);
        // "The last year with a loss" is not last year.
        if (!grain || count > 10'000
            || (word(at - 1) == u"the" && !count
                && m_lattice.isAnyOf(grainWord + 1, {u"with", u"when", u"that", u"where"})))
            return;
        const QDate current = periodStart(today, *grain);
        if (const int end = endOfData(grainWord + 1);
            end > 0 && m_lattice.isAnyOf(at, {u"last", u"final", u"latest"})) {
            const QDate last = periodStart(lastDay(), *grain);
            addDays(at, end, addPeriods(last, *grain, 1 - count.value_or(1)), periodEnd(last, *grain), grain,
                    true);
        } else if ((mostRecent || word(at) == u"latest") && !count)
            add(at, grainWord + 1, oneOf(timePart(*grain), {}));
        else if (m_lattice.isAnyOf(at, {u"this", u"current"}) && !count)
            addDays(at, grainWord + 1, current, periodEnd(today, *grain), grain, true);
        else if (m_lattice.isAnyOf(at, {u"last", u"past", u"previous", u"prior", u"trailing"}))
            addDays(at, grainWord + 1, addPeriods(current, *grain, -count.value_or(1)), current.addDays(-1),
                    grain, true);
    }

    /// "Two months ago" is that month, whole.
    void linkAgo(int at)
    {
        const std::optional<int> count = word(at) == u"a" ? 1 : wholeNumberAt(m_lattice, at);
        const std::optional<TimeGrain> grain = grainAt(at + 1);
        // "Over a year ago" is measured from today, and "against a year ago" from the other period.
        const bool bounded = m_lattice.isAnyOf(at - 1, {u"than", u"over", u"under", u"least", u"most", u"vs",
                                                        u"versus", u"against", u"with", u"to", u"from"});
        if (!count || *count > 10'000 || !grain || word(at + 2) != u"ago" || bounded)
            return;
        const QDate first = addPeriods(periodStart(m_lattice.today, *grain), *grain, -*count);
        addDays(at, at + 3, first, periodEnd(first, *grain), grain, true);
    }

    void linkToDate(int at)
    {
        static const QHash<QString, TimeGrain> brief{
            {"ytd", TimeGrain::Year}, {"qtd", TimeGrain::Quarter}, {"mtd", TimeGrain::Month}};
        const bool spelled = grainAt(at) && word(at + 1) == u"to" && word(at + 2) == u"date";
        if (spelled || brief.contains(word(at))) {
            const QDate first = periodStart(m_lattice.today, spelled ? *grainAt(at) : brief[word(at)]);
            addDays(at, at + (spelled ? 3 : 1), first, m_lattice.today, {}, true);
        }
    }

    std::optional<Term> fiscalYearColumn() const
    {
        for (const ColumnId id :
             m_schema.sourceTables().size() == 1 ? m_schema.dates(0) : std::vector<ColumnId>()) {
            const QStringList& name = m_schema.words(id);
            if (m_schema.isYear(columnTerm(id)) && (name.contains("fiscal") || name.contains("fy")))
                return columnTerm(id);
        }
        return std::nullopt;
    }

    void linkFiscalYear(int at)
    {
        static const QRegularExpression named(R"(^(?:fy|fiscal|fiscal year|financial year) ?(\d\d|\d{4})$)");
        static const QRegularExpression relative(
            R"(^(this|current|last|previous) (?:fy|fiscal year|financial year)$)");
        const int shift = fiscalStart() > 1 ? 1 : 0;
        for (int end = at + 1; end <= std::min(at + 3, m_lattice.size()); ++end) {
            const QString words = m_lattice.words(at, end);
            int year = 0;
            if (const QRegularExpressionMatch match = named.match(words); match.hasMatch())
                year = match.captured(1).toInt() + (match.capturedLength(1) == 2 ? 2000 : 0);
            else if (relative.match(words).hasMatch())
                year = m_lattice.today.addMonths(1 - fiscalStart()).year() + shift
                       - (m_lattice.isAnyOf(at, {u"last", u"previous"}) ? 1 : 0);
            if (const std::optional<Term> own = year > 0 ? fiscalYearColumn() : std::nullopt) {
                add(at, end, dated(within(QDate(year, 1, 1), QDate(year, 12, 31), TimeGrain::Year), *own));
                continue;
            }
            const QDate first(year - shift, fiscalStart(), 1);
            if (year > 0)
                addDays(at, end, first, first.addYears(1).addDays(-1),
                        shift ? std::nullopt : std::optional(TimeGrain::Year), true);
        }
    }

    /// The halves of a month part after its 15th.
    void linkHalfOfMonth(int at)
    {
        const std::vector<WrittenDate> periods = writtenDatesAt(m_lattice, at + 3);
        if (!m_lattice.isAnyOf(at, {u"first", u"second", u"last"})
            || m_lattice.words(at + 1, at + 3) != u"half of" || periods.empty() || periods.back().month == 0)
            return;
        WrittenDate month = periods.back();
        if (month.year == 0)
            month.year = likelyYear(month);
        const QDate middle = month.first().addDays(15);
        if (word(at) == u"first")
            addDays(at, month.end, month.first(), middle.addDays(-1), {}, true);
        else
            addDays(at, month.end, middle, month.last(), {}, true);
    }

    /// "The first ten days of March", "the last week of 2024".
    void linkEdgeOfPeriod(int at)
    {
        const std::optional<int> count = wholeNumberAt(m_lattice, at + 1);
        const int grainWord = at + (count ? 2 : 1);
        const std::optional<TimeGrain> grain = grainAt(grainWord);
        const std::vector<WrittenDate> periods = writtenDatesAt(m_lattice, grainWord + 2);
        const NumberWord ordinal = Vocabulary::instance().numbers.value(word(at));
        const int skipped = ordinal.ordinal && !count ? int(ordinal.value) - 1 : 0;
        if ((skipped == 0 && !m_lattice.isAnyOf(at, {u"first", u"last", u"final"})) || !grain
            || periods.empty() || !m_lattice.isAnyOf(grainWord + 1, {u"of", u"in"}))
            return;
        WrittenDate period = periods.back();
        if (period.year == 0)
            period.year = likelyYear(period);
        const QDate after = period.last().addDays(1);
        const bool opening = word(at) == u"first" || skipped > 0;
        const QDate first = opening ? addPeriods(period.first(), *grain, skipped)
                                    : addPeriods(after, *grain, -count.value_or(1));
        const QDate last =
            opening ? std::min(period.last(), addPeriods(first, *grain, count.value_or(1)).addDays(-1))
                    : period.last();
        // "(1st to 7th)" may say it again.
        const bool restated = m_lattice.isAnyOf(period.end, {u"(", u","})
                              && dayIn(word(period.end + 1)) == first.day()
                              && dayIn(word(period.end + 3)) == last.day();
        addDays(at, period.end + (restated ? 4 : 0), first, last, {}, true);
    }

    const Schema& m_schema;
    Lattice& m_lattice;
};

} // namespace

void linkDates(const Lexicon& lexicon, Lattice& lattice)
{
    DateLinker linker(lexicon.schema, lattice);
    for (int at = 0; at < lattice.size(); ++at)
        linker.linkAt(at);
}

} // namespace querent::planner
