#include "tests/engine/answer/example.h"

#include "engine/answer/chart_spec.h"

#include <QMap>

namespace querent::test {
namespace {

std::pair<ColumnMeaning, ValueType> exampleColumn(const QString& kind)
{
    using enum ColumnMeaning::Kind;
    static const QMap<QString, std::pair<ColumnMeaning, ValueType>> kinds{
        {"category", {{.kind = Category}, ValueType::Text}},
        {"band", {{.kind = Category, .bandWidth = 10}, ValueType::Real}},
        {"day", {{.kind = Time, .grain = TimeGrain::Day}, ValueType::Date}},
        {"month", {{.kind = Time, .grain = TimeGrain::Month}, ValueType::Date}},
        {"year", {{.kind = Time, .grain = TimeGrain::Year}, ValueType::Real}},
        {"weekday", {{.kind = Time, .grain = TimeGrain::DayOfWeek}, ValueType::Real}},
        {"sum", {{.kind = Measure, .additive = true}, ValueType::Real}},
        {"average", {{.kind = Measure}, ValueType::Real}},
        {"share", {{.kind = Measure, .unit = {Unit::Kind::Fraction, {}}}, ValueType::Real}},
        {"running", {{.kind = Measure, .derivation = Derivation::RunningTotal}, ValueType::Real}},
        {"part",
         {{.kind = Measure, .unit = {Unit::Kind::Fraction, {}}, .derivation = Derivation::Share},
          ValueType::Real}},
        {"percent",
         {{.kind = Measure, .unit = {Unit::Kind::Fraction, {}}, .derivation = Derivation::PercentChange},
          ValueType::Real}},
    };
    return kinds.value(kind, {{}, ValueType::Text});
}

Value exampleCell(const QString& text, ValueType type)
{
    if (text.isEmpty())
        return {};
    if (type == ValueType::Date)
        return QDate::fromString(QString(text + "-01").left(10), Qt::ISODate);
    return type == ValueType::Real ? Value(text.toDouble()) : Value(text);
}

} // namespace

Example::Example(const QString& text, const QString& traits)
{
    QStringList lines = text.split('|');
    for (const QString& header : lines.takeFirst().trimmed().split(',')) {
        auto [column, type] = exampleColumn(header.section(':', 1));
        column.label = header.section(':', 0, 0);
        table.columns.push_back({column.label, type, {}});
        meaning.columns.push_back(column);
    }
    for (const QString& line : lines) {
        QStringList cells = line.trimmed().split(',');
        for (ResultColumn& column : table.columns)
            column.values.push_back(exampleCell(cells.takeFirst(), column.type));
    }

    using enum ResultMeaning::Shape;
    static const QMap<QString, ResultMeaning::Shape> shapes{{"listing", Listing},
                                                            {"relation", Relation},
                                                            {"correlation", Correlation},
                                                            {"change", Change},
                                                            {"drivers", Drivers}};
    const QStringList words = traits.split(' ');
    meaning.shape = shapes.value(words.first(), Summary);
    meaning.ordered = words.contains("ordered");
    meaning.partial = words.contains("partial");
    if (words.contains("top") || words.contains("bottom")) {
        meaning.ordered = meaning.partial = true;
        meaning.highestFirst = words.contains("top");
    }
    meaning.lastDay = QDate::fromString(words.last(), Qt::ISODate);
    table.truncated = words.contains("truncated");
    for (const QString& word : words) {
        if (const auto type = fromKey<ChartType>(word))
            meaning.wantedChart = type;
    }
}

QString numberedRows(int count)
{
    QString rows;
    for (int row = 1; row <= count; ++row)
        rows += QString("| n%1,%1").arg(row);
    return rows;
}

QString gridOf(int across, int series)
{
    QString text = "a:category,b:category,n:sum";
    for (int a = 1; a <= across; ++a) {
        for (int b = 1; b <= series; ++b)
            text += QString("| a%1,b%2,%3").arg(a).arg(b).arg(a * b);
    }
    return text;
}

} // namespace querent::test
