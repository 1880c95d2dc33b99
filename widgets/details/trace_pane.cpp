#include "widgets/details/trace_pane.h"

#include "charts/theme.h"
#include "widgets/common/parts.h"
#include "widgets/question/node_strip.h"

#include <QHeaderView>
#include <QTextEdit>
#include <QTreeWidget>

#include <algorithm>

namespace querent {
namespace {

void appendBlock(QTextCursor& cursor, const QString& text, const QFont& font, const QColor& colour,
                 int gapAbove)
{
    QTextBlockFormat block;
    block.setTopMargin(gapAbove);
    if (!cursor.atStart())
        cursor.insertBlock(block);
    QTextCharFormat format;
    format.setFont(font);
    format.setForeground(colour);
    cursor.insertText(QString(text).replace('\n', QChar::LineSeparator), format);
}

void appendFields(QTextCursor& cursor, const QString& heading, const std::vector<TraceField>& fields)
{
    if (!fields.empty())
        appendBlock(cursor, heading, themeFont(12, QFont::DemiBold), colours().accent, 12);
    for (const TraceField& field : fields) {
        appendBlock(cursor, field.name, themeFont(11), colours().muted, 4);
        appendBlock(cursor, field.text.isEmpty() ? QString(u'–') : field.text, themeFont(12), colours().ink,
                    0);
    }
}

} // namespace

TracePane::TracePane()
    : m_spans(ui::named(new QTreeWidget, "spans", tr("Steps"))),
      m_fields(ui::named(new QTextEdit, "spanFields", tr("Input and output")))
{
    m_spans->setColumnCount(2);
    m_spans->setHeaderHidden(true);
    m_spans->setRootIsDecorated(false);
    m_spans->header()->setStretchLastSection(false);
    m_spans->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_spans->setColumnWidth(1, 76);
    m_fields->setReadOnly(true);
    m_fields->setAcceptDrops(false);
    m_fields->document()->setDocumentMargin(12);
    setLayout(ui::column({m_spans, m_fields}, 0));
    connect(m_spans, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        m_fields->clear();
        if (item)
            showSpan(m_trace.spans[m_spans->indexOfTopLevelItem(item)]);
    });
}

void TracePane::showTrace(const Trace& trace)
{
    m_spans->clear();
    m_trace = trace;
    const std::vector<Span>& spans = m_trace.spans;
    if (spans.empty())
        return;
    for (const Span& span : spans) {
        auto* item = new QTreeWidgetItem(m_spans, {nodeTitle(span.node), durationText(span.duration)});
        item->setIcon(0, spanIcon(span.state));
        item->setForeground(1, colours().muted);
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
    m_spans->ensurePolished();
    m_spans->setMaximumHeight(m_spans->sizeHintForRow(0) * m_spans->topLevelItemCount() + 14);
    const auto failed = std::ranges::find(spans, Span::State::Failed, &Span::state);
    m_spans->setCurrentItem(m_spans->topLevelItem(failed == spans.end() ? 0 : failed - spans.begin()));
}

void TracePane::showSpan(const Span& span)
{
    QTextCursor cursor(m_fields->document());
    appendFields(cursor, tr("Input"), span.input);
    appendFields(cursor, tr("Output"), span.output);
    m_fields->moveCursor(QTextCursor::Start);
}

} // namespace querent
