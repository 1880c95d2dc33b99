#include "tests/engine/planner/outfitter.h"

namespace querent::test {
namespace {

QString dataText(const QString& name)
{
    return projectText("tests/engine/planner/data/" + name);
}

/// The fixture's files hold no quoted cells.
QString insertStatement(const QString& table, const QString& csv)
{
    QStringList rows;
    for (const QString& line : csv.split('\n', Qt::SkipEmptyParts).mid(1)) {
        QStringList cells;
        for (const QString& cell : line.split(','))
            cells << (cell.isEmpty() ? QString("NULL") : sql::quoteText(cell));
        rows << '(' + cells.join(',') + ')';
    }
    return QString("INSERT INTO %1 VALUES %2;\n").arg(table, rows.join(','));
}

DatasetHandle mustOpen(const QString& path)
{
    const Result<DatasetHandle> dataset = openDataset({path});
    if (!dataset)
        qFatal("%s", qPrintable(dataset.error().message));
    return *dataset;
}

} // namespace

const Outfitter& Outfitter::shared()
{
    static const Outfitter outfitter;
    return outfitter;
}

Outfitter::Outfitter()
{
    QString script = dataText("schema.sql");
    for (const QFileInfo& file :
         QDir(projectPath("tests/engine/planner/data/tables")).entryInfoList({"*.csv"})) {
        const QString csv = dataText("tables/" + file.fileName());
        m_scratch.write("tables/" + file.fileName(), csv.toUtf8());
        script += insertStatement(file.baseName(), csv);
    }
    for (const char* name : {"tables/querent.glossary", "outfitter.glossary"})
        m_scratch.write(name, dataText("tables/querent.glossary").toUtf8());
    m_datasets = {mustOpen(m_scratch.path("tables")), mustOpen(m_scratch.sqlite("outfitter.db", script))};
    m_reference = mustOpen(m_scratch.sqlite("reference.db", script + dataText("views.sql")));
}

Result<ResultTable> Outfitter::reference(const QString& sql) const
{
    return m_reference->opened.source->run(sql, {}, {});
}

Answer askPlanner(const DatasetHandle& dataset, const QString& question, const PlanHandle& previous)
{
    return ask({.text = question,
                .dataset = dataset,
                .previous = previous,
                .options = {.today = Outfitter::today(), .suggest = false}});
}

QString transcript(const Answer& answer)
{
    const QString dialect = sql::dialectName(answer.dataset->opened.source->dialect());
    return QString("[%1] %2 | %3 | %4")
        .arg(dialect, answer.question, answer.sql.simplified(),
             (QStringList{answer.message, answer.headline} + answer.notices).join(' '));
}

QString projectText(const QString& relative)
{
    QFile file(projectPath(relative));
    if (!file.open(QIODevice::ReadOnly))
        qFatal("cannot read %s", qPrintable(relative));
    return QString::fromUtf8(file.readAll());
}

} // namespace querent::test
