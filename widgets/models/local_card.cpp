#include "widgets/models/local_card.h"

#include "engine/models/local/offered_models.h"
#include "engine/models/model.h"
#include "engine/writer/embedding_files.h"
#include "widgets/models/download_row.h"

#include <QFileDialog>

namespace querent {

LocalCard::LocalCard() : m_problem(ui::named(new ui::Banner, "localProblem"))
{
    QBoxLayout* body = ui::column({}, 12);
    const auto addRow = [&](const QString& name, DownloadRow* row) {
        row->setObjectName(name);
        body->addWidget(row);
        connect(row, &DownloadRow::failed, this, [this](const QString& message) { m_problem->say(message); });
        connect(row, &DownloadRow::filesChanged, this, &LocalCard::filesChanged);
        connect(this, &LocalCard::filesChanged, row, &DownloadRow::refresh);
    };
    for (const OfferedModel& model : offeredModels()) {
        const DownloadRow::Offer offer{model.title,
                                       model.description + " · " + model.licence,
                                       {model.file},
                                       embeddingFiles(),
                                       &model == &offeredModels().front()};
        const auto use = [this, &model](ModelUse purpose) { emit chosen("local:" + model.name, purpose); };
        addRow(model.name, new DownloadRow(offer, useButton(use)));
    }
    addRow("search",
           new DownloadRow({tr("Schema search"), tr("Finds tables by meaning; comes with each model above"),
                            embeddingFiles()},
                           nullptr));
    QPushButton* ownFile = ui::named(ui::button(tr("Use a GGUF file of your own…")), "ownModelFile");
    body->addLayout(ui::row({ownFile, ui::Stretch{}}));
    body->addWidget(m_problem);
    fillModelCard(this, tr("On this computer"),
                  tr("Downloaded once from Hugging Face, then run by Querent itself, offline."), body);
    connect(ownFile, &QPushButton::clicked, this, &LocalCard::chooseFile);
}

void LocalCard::chooseFile()
{
    auto* dialog = new QFileDialog(this, tr("Choose a model"), {}, tr("Models (*.gguf)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &LocalCard::useFile);
    dialog->open();
}

void LocalCard::useFile(const QString& path)
{
    m_reading.start([path](const Job::Run&) { return modelNamed("local:" + path); },
                    [this](const Result<std::shared_ptr<const Model>>& model) {
                        m_problem->say(model ? QString() : model.error().message);
                        if (model)
                            emit chosen((*model)->traits().name, ModelUse::Sql);
                    });
}

} // namespace querent
