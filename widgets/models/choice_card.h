#pragma once

#include "engine/models/model_settings.h"
#include "widgets/models/model_parts.h"

class QComboBox;

namespace querent {

/// Which model writes SQL, which rewords summaries, and what is tried when they fail.
class ChoiceCard : public QFrame {
    Q_OBJECT

public:
    ChoiceCard();

    void use(const QString& model, ModelUse use);
    void refresh();

signals:
    void changed();

private:
    void change(const std::function<void(ModelSettings&)>& edit);
    void showFallbacks();
    void showWhatLeaves();
    QStringList modelsInUse() const;

    ModelSettings m_settings;
    QComboBox* m_sql;
    QComboBox* m_prose;
    QWidget* m_fallbacks;
    QLabel* m_whatLeaves;
    QPushButton* m_test;
    ui::Banner* m_message;
    Job m_testing;
};

} // namespace querent
