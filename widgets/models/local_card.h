#pragma once

#include "widgets/models/model_parts.h"

namespace querent {

/// The models that Querent can download, and a way to pick a file of the user's own.
class LocalCard : public QFrame {
    Q_OBJECT

public:
    LocalCard();

signals:
    void chosen(const QString& model, querent::ModelUse use);
    void filesChanged();

private:
    void chooseFile();
    void useFile(const QString& path);

    ui::Banner* m_problem;
    Job m_reading;
};

} // namespace querent
