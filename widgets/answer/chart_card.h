#pragma once

#include "engine/answer/chart_spec.h"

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

    ChartView* m_view;
};

} // namespace querent
