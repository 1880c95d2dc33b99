#pragma once

#include "engine/explore/sql_help.h"
#include "widgets/common/code_editor.h"
#include "widgets/common/job.h"

namespace querent {

class OpenData;

/// An editor that completes names from the open data, and underlines what the guard would refuse.
class SqlEditor : public ui::CodeEditor {
    Q_OBJECT

public:
    explicit SqlEditor(const OpenData& data);

    /// The selection, or else all of the text.
    QString statement() const { return hasSelection() ? selectedText() : text(); }
    /// hasSelectedText() stays true once a selection has been typed over.
    bool hasSelection() const { return SendScintilla(SCI_GETSELECTIONEMPTY) == 0; }
    void format();
    void check();
    void dropCompletions();

signals:
    /// Empty where nothing is wrong.
    void faultFound(const QString& message);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void findCompletions();
    void complete(const QString& word);
    void showFault(const std::optional<SqlFault>& fault);
    /// Scintilla counts in bytes.
    long positionOf(qsizetype index) const { return text().left(index).toUtf8().size(); }
    qsizetype cursorIndex() const;

    const OpenData& m_data;
    int m_underline;
    qsizetype m_completingFrom = 0;
    Job m_completing;
    Job m_checking;
};

} // namespace querent
