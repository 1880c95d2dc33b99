#pragma once

#include "engine/answer/chart_options.h"
#include "engine/pipeline/answer.h"
#include "widgets/common/job.h"

#include <QPointer>
#include <QPushButton>

namespace querent {

/// Opens the fields that change an answer's chart without asking again.
class ChartButton : public QPushButton {
    Q_OBJECT

public:
    ChartButton();

    void setAnswer(const Answer& answer);

signals:
    /// The same answer, with another chart.
    void changed(const querent::Answer& answer);

private:
    void prepareForm();
    void openForm(const ChartOptions& options);

    Answer m_answer;
    QPointer<QWidget> m_popup;
    Job m_job;
};

} // namespace querent
