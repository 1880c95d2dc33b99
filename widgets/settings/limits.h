#pragma once

#include "engine/sources/source.h"

#include <QDialog>

class QSpinBox;

namespace querent {

/// The limits that the user saved, except where `given` departs from the defaults.
QueryLimits savedLimitsUnless(QueryLimits given);

/// Sets the row and time limits, and saves them when accepted.
class LimitsDialog : public QDialog {
    Q_OBJECT

public:
    LimitsDialog(const QueryLimits& limits, QWidget* parent);

    QueryLimits limits() const;
    void accept() override;

private:
    QSpinBox* m_rows;
    QSpinBox* m_seconds;
};

} // namespace querent
