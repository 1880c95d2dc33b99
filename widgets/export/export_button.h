#pragma once

#include "engine/export/export.h"
#include "widgets/common/job.h"

#include <QPushButton>

namespace querent {

/// A menu that saves or copies an answer's rows, its chart, or all of it.
class ExportButton : public QPushButton {
    Q_OBJECT

public:
    ExportButton();

    void setAnswer(const Answer& answer);

signals:
    void succeeded(const QString& message);
    void failed(const QString& message);

private:
    void fillMenu();
    void addFileAction(const QString& text, const QString& ending,
                       void (ExportButton::*save)(const Answer&, const QString&));
    void saveRows(const Answer& answer, const QString& path);
    void saveChart(const Answer& answer, const QString& path);
    void copyChart();
    void copyMarkdown();
    void copyRichText();

    Answer m_answer;
    Job m_savingRows;
    Job m_savingChart;
    Job m_copying;
};

} // namespace querent
