#pragma once

#include "charts/plot.h"

namespace querent::charts {

class LineChart : public Plot {
public:
    explicit LineChart(ChartSpec spec);

protected:
    double bleed() const override { return 5; }
    void arrange(QRectF area, Frame& frame) override;
    /// A line shows change, so it starts at zero only where that costs little room.
    virtual Range valueRange() const;

private:
    Range positionRange() const;
};

} // namespace querent::charts
