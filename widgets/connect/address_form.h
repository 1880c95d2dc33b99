#pragma once

#include "engine/sources/server/address.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace querent {

/// The fields of a server's address. A URL pasted as the host fills them all.
class AddressForm : public QWidget {
    Q_OBJECT

public:
    AddressForm();

    void fillFrom(const QString& url);
    ServerAddress address() const;

    bool keepsPassword() const;
    void stopKeepingPassword();

signals:
    void edited();
    void tablesNamed(const QStringList& patterns);
    void unreadable(const QString& why);

private:
    void showHints();

    /// Holds the parts of a URL that have no field.
    ServerAddress m_filled;
    QComboBox* m_kind;
    QLineEdit* m_host;
    QLineEdit* m_port;
    QLineEdit* m_database;
    QLineEdit* m_schemas;
    QLineEdit* m_user;
    QLineEdit* m_password;
    QCheckBox* m_keep;
    QComboBox* m_tls;
    QLineEdit* m_authorities;
};

} // namespace querent
