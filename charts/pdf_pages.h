#pragma once

#include <QPainter>
#include <QPdfWriter>

namespace querent::charts {

/// A PDF with no margins that is painted in the screen's pixels. It is complete once this is destroyed.
class PdfPages {
public:
    PdfPages(QIODevice& output, const QString& title, QSizeF pixels);

    QPainter& painter() { return m_painter; }
    void turnPage() { m_writer.newPage(); }

private:
    QPdfWriter m_writer;
    QPainter m_painter;
};

} // namespace querent::charts
