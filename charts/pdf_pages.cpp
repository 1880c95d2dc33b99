#include "charts/pdf_pages.h"

namespace querent::charts {

PdfPages::PdfPages(QIODevice& output, const QString& title, QSizeF pixels) : m_writer(&output)
{
    constexpr int pixelsAnInch = 96;
    m_writer.setTitle(title);
    m_writer.setCreator("Querent");
    m_writer.setResolution(pixelsAnInch);
    m_writer.setPageSize(QPageSize(pixels / pixelsAnInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
    m_writer.setPageMargins({});
    m_painter.begin(&m_writer);
}

} // namespace querent::charts
