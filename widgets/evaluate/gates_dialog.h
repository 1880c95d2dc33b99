#pragma once

#include "engine/eval/evaluate.h"

#include <QDialog>

namespace querent {

/// The gates of the runs to come, and how those are made.
class GatesDialog : public QDialog {
    Q_OBJECT

public:
    /// `options` is changed when the dialog is accepted, and must outlive it. An empty judge stands for the
    /// model that answers.
    GatesDialog(eval::RunOptions& options, QWidget* parent);
};

} // namespace querent
