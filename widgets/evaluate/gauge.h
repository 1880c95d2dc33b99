#pragma once

#include "engine/eval/scorecard.h"

#include <QWidget>

namespace querent {

/// A metric as an arc, with a mark at its gate.
class Gauge : public QWidget {
public:
    explicit Gauge(const eval::Reading& reading);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    eval::Reading m_reading;
};

} // namespace querent
