#pragma once

#include "engine/models/hosted/services.h"
#include "widgets/models/model_parts.h"

class QComboBox;
class QLineEdit;

namespace querent {

/// A hosted service's address, key and models. Nothing is sent until a button is pressed.
class HostedCard : public QFrame {
    Q_OBJECT

public:
    HostedCard();

signals:
    void chosen(const QString& model, querent::ModelUse use);

private:
    const ModelService& service() const;
    QString modelName() const;
    void showService();
    void showConnection();
    void enableButtons();
    /// Stores the address and key if they were edited, and then goes on.
    void saveThen(const std::function<void()>& next);
    void afterStoring(const Status& stored, const std::function<void()>& next);
    void forgetKey();
    void listModels();

    QComboBox* m_service;
    QLineEdit* m_address;
    QLineEdit* m_key;
    QPushButton* m_forgetKey;
    QComboBox* m_model;
    QPushButton* m_list;
    QPushButton* m_test;
    QPushButton* m_use;
    ui::Banner* m_message;
    Job m_work;
};

} // namespace querent
