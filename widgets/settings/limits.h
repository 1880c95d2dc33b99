#pragma once

#include "engine/pipeline/ask.h"

#include <QDialog>

class QSpinBox;

namespace querent {

/// The limits that the user saved, except where `given` departs from the defaults.
AskOptions withSavedLimits(AskOptions given);

/// Sets the limits on rows, time and the tables in a prompt, and saves them when accepted.
class LimitsDialog : public QDialog {
    Q_OBJECT

public:
    LimitsDialog(const AskOptions& options, QWidget* parent);

    AskOptions options() const;
    void accept() override;

private:
    AskOptions m_options;
    QSpinBox* m_rows;
    QSpinBox* m_seconds;
    QSpinBox* m_tables;
};

} // namespace querent
