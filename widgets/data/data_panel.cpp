#include "widgets/data/data_panel.h"

#include "widgets/common/parts.h"
#include "widgets/common/style.h"
#include "widgets/data/receipt_dialog.h"
#include "widgets/data/table_tree.h"
#include "widgets/session/open_data.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QProgressBar>

namespace querent {

QString dataTitle(const OpenData& data)
{
    if (data.isSample())
        return DataPanel::tr("Shop sample");
    const QStringList& paths = data.dataset()->paths;
    const QString first = QDir(paths.value(0)).dirName();
    return paths.size() == 1 ? first
                             : DataPanel::tr("%1 and %n more file(s)", nullptr, paths.size() - 1).arg(first);
}

DataPanel::DataPanel(OpenData& data) : m_data(data)
{
    auto* tree = new TableTree;
    setLayout(ui::column(
        {ui::row({ui::label(tr("Data"), "section"), ui::Stretch{}, makeOpenButton()}, 8, {8, 0, 0, 0}),
         makeProgress(), tree, makeLeftOutNote()},
        6));

    connect(&data, &OpenData::datasetChanged, this, [this, tree] { tree->showDataset(m_data.dataset()); });
    connect(tree, &TableTree::columnChosen, this, &DataPanel::columnChosen);
    connect(tree, &TableTree::receiptWanted, this,
            [this](const QString& table) { (new ReceiptDialog(m_data, table, window()))->open(); });
}

void DataPanel::chooseFiles()
{
    choose(false, &OpenData::open);
}

QWidget* DataPanel::makeOpenButton()
{
    auto* menu = new QMenu(this);
    menu->addAction(tr("Open files…"), QKeySequence::Open, this, &DataPanel::chooseFiles);
    menu->addAction(tr("Open a folder…"), this, [this] { choose(true, &OpenData::open); });
    menu->addAction(tr("Add files to these…"), QKeySequence(tr("Ctrl+Shift+O")), this,
                    [this] { choose(false, &OpenData::add); });
    menu->addAction(tr("Paste cells"), QKeySequence(tr("Ctrl+Shift+V")), this,
                    [this] { m_data.openCells(QGuiApplication::clipboard()->text()); });
    menu->addSeparator();
    menu->addAction(tr("Shop sample"), &m_data, &OpenData::openSample);
    addActions(menu->actions());

    QPushButton* open = ui::button(tr("Open"), "menu", ui::icon("folder"));
    open->setMenu(menu);
    return open;
}

QWidget* DataPanel::makeProgress()
{
    constexpr int steps = 1'000;
    QLabel* step = ui::paragraph({}, "muted");
    auto* bar = new QProgressBar;
    bar->setRange(0, steps);
    bar->setTextVisible(false);
    QPushButton* cancel = ui::iconButton("close", tr("Stop opening"));
    cancel->setObjectName("cancelOpening");
    QFrame* progress = ui::panel("card", ui::column({ui::row({step, cancel}), bar}, 4, {10, 6, 8, 10}));

    connect(cancel, &QPushButton::clicked, &m_data, &OpenData::cancel);
    connect(&m_data, &OpenData::busyChanged, progress,
            [this, progress] { progress->setVisible(m_data.busy()); });
    connect(&m_data, &OpenData::progressed, progress, [step, bar](const QString& text, double fraction) {
        step->setText(text);
        bar->setValue(static_cast<int>(fraction * steps));
    });
    return progress;
}

QWidget* DataPanel::makeLeftOutNote()
{
    QLabel* note = ui::paragraph({}, "muted");
    note->setObjectName("leftOut");
    note->hide();
    connect(&m_data, &OpenData::datasetChanged, note, [this, note] {
        const DatasetHandle& dataset = m_data.dataset();
        note->setText(dataset ? dataset->opened.source->leftOut().join('\n') : QString());
        note->setVisible(!note->text().isEmpty());
    });
    return note;
}

void DataPanel::choose(bool folder, void (OpenData::*use)(const QStringList&))
{
    auto* dialog = new QFileDialog(window(), folder ? tr("Choose a folder") : tr("Choose files"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(folder ? QFileDialog::Directory : QFileDialog::ExistingFiles);
    if (!folder) {
        dialog->setNameFilters({tr("Data files (%1)")
                                    .arg("*.csv *.tsv *.txt *.gz *.xlsx *.xls *.parquet *.json "
                                         "*.jsonl *.ndjson *.sqlite *.sqlite3 *.db"),
                                tr("All files (*)")});
    }
    connect(dialog, &QFileDialog::filesSelected, &m_data, use);
    dialog->open();
}

} // namespace querent
