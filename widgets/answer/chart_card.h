#pragma once

#include "engine/answer/chart_spec.h"
#include "widgets/common/job.h"

#include <QFrame>

namespace querent {

class ChartView;

/// The chart, with a button that saves it as an image.
class ChartCard : public QFrame {
    Q_OBJECT

public:
    ChartCard();

    /// False if the spec has nothing to draw.
    bool showChart(const ChartSpec& spec);

signals:
    void failed(const QString& message);

private:
    void chooseFile();
    void save(const ChartSpec& spec, const QString& path);

    ChartView* m_view;
    Job m_saving;
};

} // namespace querent
