#pragma once

#include "engine/pipeline/trace.h"

#include <QWidget>

class QTextEdit;
class QTreeWidget;

namespace querent {

/// Each node's time, and the input and output of the one that is chosen.
class TracePane : public QWidget {
    Q_OBJECT

public:
    TracePane();

    void showTrace(const Trace& trace);

private:
    void showSpan(const Span& span);

    Trace m_trace;
    QTreeWidget* m_spans;
    QTextEdit* m_fields;
};

} // namespace querent
