#include "engine/planner/words/vocabulary.h"

#include "engine/core/words.h"
#include "engine/planner/words/tokens.h"
#include "engine/planner/words/vocabulary_file.h"

#include <algorithm>
#include <array>

namespace querent::planner {
namespace {

bool takeMark(QString& phrase, QChar mark)
{
    const bool marked = phrase.endsWith(mark);
    if (marked)
        phrase.chop(1);
    return marked;
}

/// A phrase may stand on several lines, one for each of its meanings.
void readMeanings(const QString& name, QHash<QString, QList<QStringList>>& meanings)
{
    for (const VocabularyLine& line : readLines(name)) {
        for (const QString& phrase : line.left)
            meanings[phraseKey(phrase)] << line.right;
    }
}

void readCues(Vocabulary& vocabulary)
{
    for (const VocabularyLine& line : readLines("cues")) {
        for (const QString& phrase : line.right)
            vocabulary.cues[phraseKey(phrase)] << cueNamed(line.left[0]);
    }
    vocabulary.cues[","] << Cue::Comma;
}

void readCharts(Vocabulary& vocabulary)
{
    const QHash<QString, ChartType> types{
        {"bar", ChartType::Bar},
        {"hbar", ChartType::HorizontalBar},
        {"line", ChartType::Line},
        {"area", ChartType::Area},
        {"pie", ChartType::Pie},
        {"scatter", ChartType::Scatter},
        {"histogram", ChartType::Histogram},
        {"box", ChartType::Box},
        {"heatmap", ChartType::Heatmap},
        {"table", ChartType::Table},
    };
    for (const VocabularyLine& line : readLines("charts")) {
        for (QString phrase : line.right) {
            if (!takeMark(phrase, '*'))
                vocabulary.charts[phrase] = types[line.left[0]];
            for (const char* noun : {" chart", " graph", " plot"})
                vocabulary.charts[phrase + noun] = types[line.left[0]];
        }
    }
}

void readGrains(Vocabulary& vocabulary)
{
    const QHash<QString, TimeGrain> grains{
        {"day", TimeGrain::Day},
        {"week", TimeGrain::Week},
        {"month", TimeGrain::Month},
        {"quarter", TimeGrain::Quarter},
        {"year", TimeGrain::Year},
        {"fiscal_year", TimeGrain::Year},
        {"hour_of_day", TimeGrain::HourOfDay},
        {"day_of_week", TimeGrain::DayOfWeek},
        {"day_of_month", TimeGrain::DayOfMonth},
        {"month_of_year", TimeGrain::MonthOfYear},
        {"quarter_of_year", TimeGrain::QuarterOfYear},
    };
    for (const VocabularyLine& line : readLines("grains")) {
        for (QString phrase : line.right) {
            const Cue cue = takeMark(phrase, '*')   ? Cue::Periodic
                            : takeMark(phrase, '+') ? Cue::OverPeriod
                                                    : Cue::None;
            vocabulary.grains[phrase] = {grains[line.left[0]], cue, line.left[0] == u"fiscal_year"};
        }
    }
}

void readScales(Vocabulary& vocabulary)
{
    constexpr std::array forms{Cue::High, Cue::Low, Cue::Greater, Cue::Less, Cue::None};
    for (const VocabularyLine& line : readLines("scales")) {
        for (const QString& adjective : line.left) {
            const QStringList spelled = adjective.split('/');
            for (qsizetype form = 0; form < spelled.size(); ++form) {
                if (!spelled[form].isEmpty())
                    vocabulary.scales[spelled[form]] << Scale{forms.at(form), line.right};
            }
        }
    }
}

/// Each phrase on the left gets the list on the right.
void readDefinitions(const QString& file, QHash<QString, QStringList>& definitions)
{
    for (const VocabularyLine& line : readLines(file)) {
        for (const QString& phrase : line.left)
            definitions[phrase] << line.right;
    }
}

/// Each phrase on the right gets all those beside it.
void readGroups(const QString& file, QHash<QString, QStringList>& groups)
{
    for (const VocabularyLine& line : readLines(file)) {
        for (const QString& phrase : line.right)
            groups[phrase] << line.right;
    }
}

} // namespace

double multiplier(const QString& word)
{
    static const QHash<QString, double> sizes{{"hundred", 1e2}, {"k", 1e3},       {"thousand", 1e3},
                                              {"grand", 1e3},   {"m", 1e6},       {"million", 1e6},
                                              {"bn", 1e9},      {"billion", 1e9}, {"trillion", 1e12}};
    return sizes.value(word, 1);
}

const Vocabulary& Vocabulary::instance()
{
    static const Vocabulary vocabulary;
    return vocabulary;
}

Vocabulary::Vocabulary()
{
    readCues(*this);
    readCharts(*this);
    readGrains(*this);
    readScales(*this);
    readGroups("synonyms", synonyms);
    readGroups("values", valueSpellings);
    readDefinitions("abbreviations", abbreviations);
    readMeanings("rows", rowEvidence);
    readMeanings("concepts", concepts);
    readDefinitions("states", stateCodes);
    offered = readLines("offered").front().right;
    for (const VocabularyLine& line : readLines("units")) {
        for (const QString& name : line.left)
            units[name] = {line.right[0], line.right[1].toDouble()};
    }
    for (const VocabularyLine& line : readLines("numbers")) {
        for (QString name : line.left) {
            const bool ordinal = takeMark(name, '*');
            numbers[name] = {line.right[0].toDouble(), ordinal};
        }
    }
    for (const VocabularyLine& line : readLines("names")) {
        for (const QString& word : line.right)
            m_classes[word] << line.left[0].toLatin1();
    }
    for (const QString& phrase : cues.keys() + charts.keys() + grains.keys() + scales.keys() + concepts.keys()
                                     + synonyms.keys() + abbreviations.keys() + rowEvidence.keys()
                                     + units.keys()) {
        for (const QString& word : phrase.split(' '))
            words << word;
    }
}

QString Vocabulary::unitName(const UnitWord& unit) const
{
    return plural(std::ranges::max(units.keys(unit), {},
                                   [](const QString& name) { return std::pair(name.size(), name); }));
}

bool Vocabulary::isA(const char* wordClass, const QString& word) const
{
    const auto classes = m_classes.constFind(word);
    return classes != m_classes.constEnd() && classes->contains(QByteArrayView(wordClass));
}

bool Vocabulary::anyIsA(const char* wordClass, const QStringList& list) const
{
    return std::ranges::any_of(list, [&](const QString& word) { return isA(wordClass, word); });
}

} // namespace querent::planner
