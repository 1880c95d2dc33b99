#include "widgets/glossary/glossary_dialog.h"

#include "widgets/common/banner.h"
#include "widgets/common/code_editor.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/parts.h"

#include <QShortcut>

namespace querent {

GlossaryDialog::GlossaryDialog(QString path, QWidget* parent)
    : QDialog(parent), m_path(std::move(path)),
      m_editor(
          ui::named(new ui::CodeEditor(ui::CodeEditor::Language::Settings), "glossaryText", tr("Glossary"))),
      m_problem(ui::named(new ui::Banner, "glossaryProblem")),
      m_fill(ui::named(ui::button(tr("Fill from a data dictionary…")), "fillGlossary")),
      m_save(ui::named(ui::button(tr("Save"), "primary"), "saveGlossary"))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Glossary"));
    resize(820, 620);
    QPushButton* cancel = ui::button(tr("Cancel"));
    QFrame* page = ui::panel("card", ui::column({m_editor}, 0, {4, 8, 4, 4}));
    QBoxLayout* layout = ui::column(
        {ui::label(tr("Glossary"), "title"),
         ui::paragraph(
             tr("Your own words for this data: synonyms, measures, named filters and joins.\n%1").arg(m_path),
             "muted"),
         page, m_problem, ui::row({m_fill, ui::Stretch{}, cancel, m_save})},
        12, {24, 22, 24, 20});
    layout->setStretchFactor(page, 1);
    setLayout(layout);

    connect(m_editor, &QsciScintilla::textChanged, this, &GlossaryDialog::check);
    connect(m_fill, &QPushButton::clicked, this, [this] {
        ui::chooseFile(this, tr("Choose a data dictionary"), tr("CSV files (*.csv *.tsv *.txt)"),
                       [this](const QString& path) { fillFrom(path); });
    });
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    // The editor would swallow the key.
    new QShortcut(QKeySequence::Cancel, this, cancel, &QPushButton::click);
    connect(m_save, &QPushButton::clicked, this, &GlossaryDialog::save);
    // Until the file has been read, saving would replace it with nothing.
    for (QWidget* widget : std::initializer_list<QWidget*>{m_editor, m_fill, m_save})
        widget->setEnabled(false);
    load();
}

void GlossaryDialog::reject()
{
    if (m_editor->isModified() && !std::exchange(m_warnedOfLoss, true))
        m_problem->say(tr("Your changes are not saved. Cancel again to discard them."),
                       ui::Banner::Tone::Caution);
    else
        QDialog::reject();
}

void GlossaryDialog::load()
{
    m_files.start([path = m_path](const Job::Run&) { return readGlossaryText(path); },
                  [this](const Result<QString>& text) {
                      if (!text) {
                          m_problem->say(text.error().message);
                          return;
                      }
                      m_fill->setEnabled(true);
                      m_editor->setEnabled(true);
                      m_editor->setText(*text);
                      m_editor->setModified(false);
                      m_editor->setFocus();
                  });
}

void GlossaryDialog::check()
{
    m_warnedOfLoss = false;
    m_checking.start([text = m_editor->text()](const Job::Run&) { return parseGlossary(text); },
                     [this](const Result<Glossary>& parsed) {
                         m_problem->say(parsed ? QString() : parsed.error().message);
                         m_save->setEnabled(static_cast<bool>(parsed));
                     });
}

void GlossaryDialog::fillFrom(const QString& csvPath)
{
    m_files.start([csvPath](const Job::Run&) { return readDataDictionary(csvPath); },
                  [this](const Result<Glossary>& entries) {
                      if (entries)
                          m_editor->replaceAll(withEntries(m_editor->text(), *entries));
                      else
                          m_problem->say(entries.error().message);
                  });
}

void GlossaryDialog::save()
{
    m_files.start(
        [path = m_path, text = m_editor->text()](const Job::Run&) { return saveGlossaryText(path, text); },
        [this](const Status& saved) {
            if (saved)
                accept();
            else
                m_problem->say(saved.error().message);
        });
}

} // namespace querent
