#include "widgets/evaluate/case_detail.h"

#include "engine/answer/format.h"
#include "engine/core/tr.h"
#include "widgets/common/code_editor.h"
#include "widgets/common/parts.h"
#include "widgets/traces/trace_view.h"

#include <QHeaderView>
#include <QScrollArea>
#include <QTabWidget>
#include <QTableWidget>

namespace querent {
namespace {

QString findingsOf(const eval::CaseResult& result)
{
    QStringList findings{Tr::tr("%1, line %2.").arg(result.id, QString::number(result.line)), result.reason,
                         result.relevanceNote};
    if (!result.missedTables.isEmpty())
        findings << Tr::tr("Tables not retrieved: %1.").arg(result.missedTables.join(", "));
    if (result.judgedEquivalent.value_or(false))
        findings << Tr::tr("The judge finds that it tells the same facts.");
    return findings.join(' ').simplified();
}

/// Enough digits to tell apart any two numbers that were found to differ.
QString shortCell(const QString& cell)
{
    bool isNumber = false;
    const double number = cell.toDouble(&isNumber);
    return isNumber && cell.section('.', 1).size() > 4 && std::abs(number) >= 0.001
               ? QString::number(qRound64(number * 1e4) / 1e4, 'g', 15)
               : cell;
}

QWidget* rowsSide(const QString& title, const char* name, const ResultPreview& preview)
{
    auto* table = ui::named(
        new QTableWidget(static_cast<int>(preview.rows.size()), static_cast<int>(preview.columns.size())),
        name, title);
    ui::dressTable(table);
    table->setHorizontalHeaderLabels(preview.columns);
    for (int row = 0; row < table->rowCount(); ++row) {
        for (int column = 0; column < table->columnCount(); ++column)
            table->setItem(row, column, new QTableWidgetItem(shortCell(preview.rows[row].value(column))));
    }
    table->horizontalHeader()->setMaximumSectionSize(132);
    table->horizontalHeader()->setTextElideMode(Qt::ElideRight);
    table->resizeColumnsToContents();
    const QString count =
        preview.rowCount > preview.rows.size()
            ? Tr::tr("the first %1 of %2 rows").arg(preview.rows.size()).arg(formatCount(preview.rowCount))
            : Tr::tr("rows: %1").arg(preview.rowCount);
    return ui::panel("", ui::column({ui::label(title + " · " + count, "section"), table}, 4));
}

QWidget* querySide(const QString& title, const char* name, const QString& sql)
{
    auto* editor = ui::named(new ui::CodeEditor(ui::CodeEditor::Language::Sql), name, title);
    editor->setText(sql);
    editor->setReadOnly(true);
    editor->setWrapMode(QsciScintilla::WrapWord);
    return ui::panel("", ui::column({ui::label(title, "section"), editor}, 4));
}

} // namespace

CaseDetail::CaseDetail(Workspace& workspace)
    : m_workspace(workspace), m_asked(ui::named(ui::paragraph({}, "strong"), "caseAsked")),
      m_findings(ui::named(ui::paragraph({}, "muted"), "caseFindings")),
      m_rows(ui::row({}, 12, {0, 8, 0, 0})), m_queries(ui::column({}, 8, {0, 8, 0, 0})),
      m_trace(new TraceView), m_tabs(ui::named(new QTabWidget, "caseTabs"))
{
    m_tabs->addTab(ui::panel("", m_rows), tr("Rows"));
    m_tabs->addTab(ui::panel("", m_queries), tr("SQL"));
    m_trace->setMinimumHeight(480);
    m_tabs->addTab(ui::scrolling(ui::column({m_trace})), tr("Trace"));
    QBoxLayout* layout = ui::column({m_asked, m_findings}, 4, {12, 0, 0, 0});
    layout->addWidget(m_tabs, 1);
    setLayout(layout);
    connect(m_tabs, &QTabWidget::currentChanged, this, &CaseDetail::showTrace);
}

void CaseDetail::showCase(const eval::CaseResult* result)
{
    m_asked->setText(result ? result->asked.left(400) : tr("No case passes the filter."));
    m_findings->setText(result ? findingsOf(*result).left(800) : QString());
    m_tabs->setVisible(result != nullptr);
    ui::clear(m_rows);
    ui::clear(m_queries);
    if (!result)
        return;
    m_rows->addWidget(rowsSide(tr("Expected"), "expectedRows", result->expected), 1);
    if (!result->actual.columns.isEmpty())
        m_rows->addWidget(rowsSide(tr("Actual"), "actualRows", result->actual), 1);
    m_queries->addWidget(querySide(tr("Expected"), "expectedSql", result->goldSql), 1);
    if (!result->sql.isEmpty())
        m_queries->addWidget(querySide(tr("Actual"), "actualSql", result->sql), 1);
    m_traceId = result->traceId;
    showTrace();
}

void CaseDetail::showTrace()
{
    m_loading.abandon();
    m_trace->showTrace(Trace());
    if (m_traceId.isEmpty() || !m_trace->isVisibleTo(this))
        return;
    m_loading.start([this, id = m_traceId](const Job::Run&) { return loadTrace(m_workspace, id); },
                    [this](const Result<StoredTrace>& trace) {
                        if (trace)
                            m_trace->showTrace(trace->steps, trace->circumstances.dialect);
                        else
                            emit failed(trace.error().message);
                    });
}

} // namespace querent
