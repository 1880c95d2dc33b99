#pragma once

#include "engine/sources/schema.h"
#include "widgets/common/job.h"

#include <QDialog>

namespace querent {

class AddressForm;
class TablePicker;
struct ServerAddress;

namespace ui {
class Banner;
}

/// Asks where a database server is, tries it, and lets the user choose the tables in play.
class ConnectDialog : public QDialog {
    Q_OBJECT

public:
    /// `url` is an earlier connection to start from, if any.
    explicit ConnectDialog(QWidget* parent, const QString& url = {});

signals:
    /// The server has let the user in. The URL holds no password, yet this process can open it.
    void connected(const QString& url);

private:
    void test();
    void showTables(const Result<std::vector<TableSchema>>& tables);
    void connectNow();
    void finish(const ServerAddress& address);
    void showWaiting(bool waiting);

    AddressForm* m_form;
    TablePicker* m_tables;
    ui::Banner* m_outcome;
    QPushButton* m_test;
    QPushButton* m_connect;
    Job m_job;
};

} // namespace querent
