#pragma once

#include "engine/answer/chart_pick.h"
#include "engine/pipeline/answer.h"
#include "widgets/common/job.h"

#include <QFrame>

namespace querent {

class ChartView;

/// An answer's chart. A click on a part of it offers to narrow the question to that part, or to show its
/// rows.
class ChartCard : public QFrame {
    Q_OBJECT

public:
    ChartCard();

    /// False if the answer has nothing to draw.
    bool showAnswer(const Answer& answer);

signals:
    /// A follow-up to the answer on show.
    void askWanted(const QString& question);
    void sqlWanted(const QString& sql);

private:
    void lookAt(const ChartPick& pick, QPoint position);
    void offer(const CloserLook& look, QPoint position);

    ChartView* m_view;
    Answer m_answer;
    Job m_looking;
};

} // namespace querent
