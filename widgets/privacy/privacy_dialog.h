#pragma once

#include "engine/pipeline/dataset.h"
#include "engine/writer/privacy.h"
#include "widgets/common/job.h"

#include <QDialog>

class QCheckBox;
class QListWidget;

namespace querent {

namespace ui {
class Banner;
}

/// Chooses what models may learn of the open sources. It is accepted once the choices are saved.
class PrivacyDialog : public QDialog {
    Q_OBJECT

public:
    PrivacyDialog(DatasetHandle dataset, QWidget* parent);

private:
    void showChoices(const Result<Privacy>& privacy);
    void save();

    DatasetHandle m_dataset;
    QCheckBox* m_share;
    QListWidget* m_list;
    ui::Banner* m_problem;
    QPushButton* m_save;
    /// One for each row of the list.
    std::vector<ColumnName> m_columns;
    Job m_files;
};

} // namespace querent
