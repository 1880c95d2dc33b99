#pragma once

#include "engine/catalog/catalog.h"
#include "engine/import/correction.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QSpinBox;

namespace querent {

class OpenData;
namespace ui {
class Banner;
}

/// How a table was read from its file, and where the user corrects or confirms that.
class ReceiptDialog : public QDialog {
    Q_OBJECT

public:
    ReceiptDialog(OpenData& data, const QString& table, QWidget* parent);

private:
    QWidget* makeForm();
    void showReceipt();
    void showColumn();
    Correction columnCorrection() const;
    void correct(const Correction& correction);

    OpenData& m_data;
    Receipt m_receipt;
    std::vector<Column> m_columns;

    QLabel* m_summary;
    QListWidget* m_notes;
    QSpinBox* m_headerRow;
    QComboBox* m_column;
    QLineEdit* m_name;
    QComboBox* m_type;
    QComboBox* m_dateOrder;
    ui::Banner* m_outcome;
};

} // namespace querent
