#pragma once

#include "engine/core/result.h"
#include "widgets/common/job.h"

#include <QDialog>

class QLineEdit;

namespace querent::ui {

/// Asks for a name and saves something under it. It stays open, and says why, if that fails.
class NameDialog : public QDialog {
public:
    /// `save` runs off the UI thread.
    NameDialog(const QString& title, const QString& advice, const QString& name,
               const std::function<Status(const QString& name)>& save, QWidget* parent);

    QString name() const;

private:
    QLineEdit* m_name;
    Job m_saving;
};

} // namespace querent::ui
