#include "widgets/data/receipt_dialog.h"

#include "engine/answer/format.h"
#include "widgets/common/banner.h"
#include "widgets/common/parts.h"
#include "widgets/common/style.h"
#include "widgets/data/column_facts.h"
#include "widgets/data/table_tree.h"
#include "widgets/session/open_data.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QSpinBox>

#include <algorithm>

namespace querent {

ReceiptDialog::ReceiptDialog(OpenData& data, const QString& table, QWidget* parent)
    : QDialog(parent), m_data(data), m_receipt{.table = table}, m_summary(ui::paragraph({}, "muted")),
      m_notes(ui::named(new QListWidget, "notes", tr("What was set aside or assumed"))),
      m_headerRow(ui::named(new QSpinBox, "headerRow")), m_column(ui::named(new QComboBox, "column")),
      m_name(ui::named(new QLineEdit, "columnName")), m_type(ui::named(new QComboBox, "columnType")),
      m_dateOrder(ui::named(new QComboBox, "dateOrder")), m_outcome(new ui::Banner)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Receipt"));
    resize(620, 620);
    m_notes->setWordWrap(true);
    m_notes->setSelectionMode(QListWidget::NoSelection);
    m_notes->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    QWidget* form = makeForm();
    QPushButton* forget = ui::named(ui::button(tr("Forget my corrections"), "quiet"), "forget");
    QPushButton* done = ui::button(tr("Close"));
    setLayout(ui::column({ui::paragraph(tr("How %1 was read").arg(table), "title"), m_summary,
                          ui::panel("card", ui::column({m_notes}, 0, {6, 6, 6, 6})), form, m_outcome,
                          ui::row({forget, ui::Stretch{}, done})},
                         12, {24, 22, 24, 20}));

    connect(done, &QPushButton::clicked, this, &QDialog::accept);
    connect(forget, &QPushButton::clicked, this,
            [this] { m_data.reopenAfter([receipt = m_receipt] { return forgetCorrections(receipt); }); });
    connect(&data, &OpenData::busyChanged, this, [this, form] { form->setEnabled(!m_data.busy()); });
    connect(&data, &OpenData::failed, this, [this](const QString& message) { m_outcome->say(message); });
    connect(&data, &OpenData::reopened, this, [this] {
        m_outcome->say(tr("Remembered, and the table was read again."), ui::Banner::Tone::Note);
        showReceipt();
    });
    showReceipt();
}

QWidget* ReceiptDialog::makeForm()
{
    m_headerRow->setRange(0, 1'000'000);
    m_headerRow->setSpecialValueText(tr("No header"));
    m_column->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const ValueType type : {ValueType::Text, ValueType::Integer, ValueType::Decimal, ValueType::Real,
                                 ValueType::Date, ValueType::DateTime, ValueType::Time, ValueType::Boolean})
        m_type->addItem(typeTitle(type), static_cast<int>(type));
    m_dateOrder->addItem(tr("As it was read"));
    m_dateOrder->addItem(tr("Day first: 03/04 is 3 April"), static_cast<int>(DateOrder::DayFirst));
    m_dateOrder->addItem(tr("Month first: 03/04 is March 4"), static_cast<int>(DateOrder::MonthFirst));
    QPushButton* applyHeader = ui::named(ui::button(tr("Use this row"), "primary"), "applyHeader");
    QPushButton* applyColumn =
        ui::named(ui::button(tr("Read the column this way"), "primary"), "applyColumn");

    auto* form = new QFormLayout;
    form->setContentsMargins({});
    form->setHorizontalSpacing(16);
    form->setVerticalSpacing(8);
    form->addRow(ui::label(tr("Correct or confirm"), "section"));
    form->addRow(tr("Header row"), ui::row({m_headerRow, applyHeader, ui::Stretch{}}));
    form->addItem(new QSpacerItem(0, 6));
    form->addRow(tr("Column"), m_column);
    form->addRow(tr("Name"), m_name);
    form->addRow(tr("Type"), m_type);
    form->addRow(tr("Date order"), m_dateOrder);
    form->addRow(QString(" "), ui::row({applyColumn, ui::Stretch{}}));

    connect(m_column, &QComboBox::currentIndexChanged, this, &ReceiptDialog::showColumn);
    connect(m_type, &QComboBox::currentIndexChanged, this, [this] {
        m_dateOrder->setEnabled(isCalendar(static_cast<ValueType>(m_type->currentData().toInt())));
    });
    connect(applyHeader, &QPushButton::clicked, this,
            [this] { correct({.headerRow = m_headerRow->value()}); });
    connect(applyColumn, &QPushButton::clicked, this, [this] { correct(columnCorrection()); });
    m_dateOrder->setEnabled(false);
    return ui::panel("", form);
}

void ReceiptDialog::showReceipt()
{
    const Dataset& dataset = *m_data.dataset();
    const Receipt* receipt = receiptOf(dataset, m_receipt.table);
    const auto table = std::ranges::find(dataset.catalog->tables, m_receipt.table, &Table::name);
    if (!receipt || table == dataset.catalog->tables.end()) {
        accept();
        return;
    }
    m_receipt = *receipt;
    m_summary->setText(
        tr("%1\nRows read: %2  ·  Rows set aside: %3")
            .arg(m_receipt.file, formatCount(m_receipt.rowsRead), formatCount(m_receipt.rowsSetAside)));
    m_headerRow->setValue(m_receipt.headerRow);

    m_notes->clear();
    for (const ImportNote& note : m_receipt.notes)
        new QListWidgetItem(note.caution ? ui::icon("warning", colours().caution) : ui::icon("info"),
                            note.text, m_notes);
    if (m_receipt.notes.empty())
        new QListWidgetItem(ui::icon("check", colours().good), tr("Nothing was set aside or assumed."),
                            m_notes);

    int shown = m_column->currentIndex();
    m_column->clear();
    m_columns = table->columns;
    for (const Column& column : m_columns)
        m_column->addItem(ui::icon(columnIconName(column)), column.name);
    if (const auto doubt = std::ranges::find_if(m_receipt.notes, &ImportNote::caution);
        shown < 0 && doubt != m_receipt.notes.end())
        shown = m_column->findText(doubt->column);
    m_column->setCurrentIndex(shown < m_column->count() ? std::max(shown, 0) : 0);
}

void ReceiptDialog::showColumn()
{
    if (m_column->currentIndex() < 0)
        return;
    const Column& column = m_columns[m_column->currentIndex()];
    m_name->setText(column.name);
    m_type->setCurrentIndex(m_type->findData(static_cast<int>(column.type)));
    m_dateOrder->setCurrentIndex(0);
}

Correction ReceiptDialog::columnCorrection() const
{
    Correction correction{.column = m_column->currentText()};
    if (m_name->text().trimmed() != correction.column)
        correction.name = m_name->text().trimmed();
    if (m_dateOrder->isEnabled() && m_dateOrder->currentData().isValid())
        correction.dateOrder = static_cast<DateOrder>(m_dateOrder->currentData().toInt());
    // A type that was left alone is confirmed only when nothing else was meant.
    const auto type = static_cast<ValueType>(m_type->currentData().toInt());
    const bool changed = type != m_columns[m_column->currentIndex()].type;
    if (m_type->currentIndex() >= 0 && (changed || !(correction.name || correction.dateOrder)))
        correction.type = type;
    return correction;
}

void ReceiptDialog::correct(const Correction& correction)
{
    m_data.reopenAfter([receipt = m_receipt, correction] { return rememberCorrection(receipt, correction); });
}

} // namespace querent
